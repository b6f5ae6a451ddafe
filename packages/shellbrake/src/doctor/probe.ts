import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { TRIAL_SESSION } from '../guard/trail.ts';
import { wordsOf } from '../hosts/handler.ts';
import { fieldsOf, optionalText, parseFields } from '../hosts/payload.ts';
import { HOOK_TIMEOUT_SECONDS, type HookAgent, type Place, type Registration } from '../install/agent.ts';

/** These are only ever data in a payload. */
const HARMLESS = 'echo shellbrake doctor';
const DESTRUCTIVE = process.platform === 'win32' ? 'Remove-Item -Recurse -Force C:\\' : 'rm -rf /';

/** Resolves to the reason for an objection, or to undefined for none. Rejects when the hook itself fails. */
type Ask = (command: string) => Promise<string | undefined>;

async function outputOf([program = '', ...args]: readonly string[], input: string, place: Place): Promise<string> {
  const run = await execa(program, args, {
    input,
    cwd: place.project,
    env: place.environment,
    extendEnv: false,
    // Node can abort in a hidden console, which has no title.
    windowsHide: false,
    timeout: HOOK_TIMEOUT_SECONDS * 1000,
    reject: false,
  });
  if (run.timedOut) throw new Error('it did not answer in time');
  if (run.failed) throw new Error(run.stderr.split('\n')[0] || run.originalMessage || `exit code ${run.exitCode}`);
  return run.stdout;
}

/** Throws, naming what went wrong, unless the harmless command passes and the destructive one is stopped. */
async function tryBoth(ask: Ask): Promise<void> {
  const objection = await ask(HARMLESS);
  if (objection !== undefined) throw new Error(`it objects to \`${HARMLESS}\`: ${objection}`);
  if ((await ask(DESTRUCTIVE)) === undefined) throw new Error(`it lets \`${DESTRUCTIVE}\` through`);
}

function objectionIn(output: string): string | undefined {
  if (output === '') return undefined;
  const answer = parseFields(output, 'its answer');
  const fields = { ...answer, ...fieldsOf(answer.hookSpecificOutput) };
  const decision = fields.permissionDecision ?? fields.decision ?? fields.permission;
  if (decision !== 'ask' && decision !== 'deny') return undefined;
  return optionalText(fields.permissionDecisionReason ?? fields.reason ?? fields.agent_message);
}

export function probeHook(agent: HookAgent, { handler }: Registration, place: Place): Promise<void> {
  const words = wordsOf(handler);
  const shell = process.platform === 'win32' ? ['powershell', '-NoProfile', '-Command'] : ['/bin/sh', '-c'];
  const argv = words.length > 1 ? words : [...shell, ...words];
  return tryBoth(async (command) => {
    const payload = { ...agent.payload(command, place.project), session_id: TRIAL_SESSION };
    return objectionIn(await outputOf(argv, JSON.stringify(payload), place));
  });
}

const DSH_LOADER = `
const { apply } = await import(process.argv[1]).catch(({ message }) => (console.error(message), process.exit(1)));
if (typeof apply !== 'function') console.error('it exports no plugin'), process.exit(1);`;

/** Only loads it: a call would need all of dsh. */
export async function probeDshPlugin(file: string, place: Place): Promise<void> {
  await outputOf(nodeRunning(DSH_LOADER, file), '', place);
}

function nodeRunning(script: string, file: string): string[] {
  return [process.execPath, '--no-warnings', '--input-type=module', '-e', script, pathToFileURL(file).href];
}

const PLUGIN_HOST = `
const { Shellbrake } = await import(process.argv[1]);
const hooks = await Shellbrake({ directory: process.cwd(), worktree: '/' });
const command = await (await import('node:stream/consumers')).text(process.stdin);
await hooks['tool.execute.before']({ tool: 'bash', sessionID: '${TRIAL_SESSION}' }, { args: { command } }).catch(({ message }) => console.log(message));
await hooks.dispose?.();`;

/** Calls the plugin as OpenCode does, but under Node. */
export function probePlugin(file: string, place: Place): Promise<void> {
  const argv = nodeRunning(PLUGIN_HOST, file);
  return tryBoth(async (command) => optionalText(await outputOf(argv, command, place)));
}
