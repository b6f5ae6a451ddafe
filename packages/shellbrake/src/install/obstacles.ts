import { messageOf } from '@shellbrake/ir/internal';
import type { HookAgent, Obstacle, Place, Registration } from './agent.ts';
import { strictnessFault } from './json-document.ts';

/** What keeps the agent from calling a hook that is registered in that text. */
export function obstaclesTo(registration: Registration, text: string, agent: HookAgent, place: Place): Obstacle[] {
  const fault = strictnessFault(text, agent.tolerates);
  const unreadable = {
    message: `${agent.title} loads nothing from ${registration.file}, the hook included, because of ${fault}.`,
    fix: 'Make the file plain JSON.',
  };
  try {
    return [...(fault === undefined ? [] : [unreadable]), ...agent.obstacles(place, registration)];
  } catch (error) {
    return [{ message: `${messageOf(error)}.`, fix: 'Mend that file.' }];
  }
}
