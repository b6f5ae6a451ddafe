import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@shellbrake/ir/internal';
import { createHookAnswerer, entryNamed } from './hook.ts';
import { finish, ownFolder } from './hook-io.ts';
import { failureAnswer, HOST_NAMES } from './hosts/index.ts';

/** Closing flushes what has been saved, and makes room. */
const LONGEST_CLOSE_MS = 3000;

/** A call that takes this long is going through a large workspace, and V8 would let its heap grow to twice the need. */
const LONG_CALL_MS = 200;

function keepHeapSmall(): void {
  process.getBuiltinModule('v8').setFlagsFromString('--heap-growing-percent=10 --semi-space-growth-factor=1');
}

/** What an installed client says of itself. */
export interface Caller {
  /** Where to start the service, for the calls to come. */
  readonly runFolder?: string;
  /** Confirms an answer. The default is 0. */
  readonly exitCode?: number;
}

async function startService(runFolder: string): Promise<void> {
  const { launchService } = await import('./service/launch.ts');
  await launchService(runFolder);
}

/** Answers one hook call in this process, whatever happens: most hosts run the command on a crash. */
export async function runHookProcess(
  name: string,
  reading: Promise<string>,
  { runFolder, exitCode }: Caller = {},
): Promise<never> {
  const entry = entryNamed(name);
  if (entry === undefined) {
    console.error(`error: no host is named ${JSON.stringify(name)}. There are: ${HOST_NAMES.join(', ')}.`);
    process.exit(64);
  }
  let payload = '';
  const fail = (error: unknown): never => finish(failureAnswer(entry.host, messageOf(error), payload), exitCode);
  process.on('uncaughtException', fail);
  try {
    payload = await reading;
    setTimeout(keepHeapSmall, LONG_CALL_MS).unref();
    const answerer = createHookAnswerer(process.env, {
      watch: false,
      isPasted: runFolder === undefined,
      calledAt: Date.now() - process.uptime() * 1000,
    });
    const { policy } = await answerer.userPolicy();
    const answer = await answerer.answer(entry, payload, { ...process.env, PWD: ownFolder() }, policy);
    if (runFolder && policy.service) await startService(runFolder).catch(() => undefined);
    await Promise.race([answerer.close(), sleep(LONGEST_CLOSE_MS)]).catch(() => undefined);
    return finish(answer, exitCode);
  } catch (error) {
    return fail(error);
  }
}
