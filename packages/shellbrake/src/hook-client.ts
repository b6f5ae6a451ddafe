import { join } from 'node:path';
import { finish, ownFolder } from './hook-io.ts';
import type { Caller } from './hook-process.ts';
import { readAddress } from './service/address.ts';
import { readPayload, readPayloadAtOnce } from './service/payload.ts';

/** Every host takes this exit code as a refusal. */
const REFUSAL = 2;

async function askService(runFolder: string, host: string, payload: string): Promise<string | undefined> {
  const address = readAddress(runFolder);
  if (address === undefined) return undefined;
  const { callService } = await import('./service/socket-client.ts');
  const own = (name: string): string => (name === 'PWD' ? ownFolder() : (process.env[name] ?? ''));
  const environment = Object.fromEntries(address.variables.map((name) => [name, own(name)]));
  const reply = await callService(address, { host, payload, environment });
  return reply && 'answer' in reply ? reply.answer : undefined;
}

/** Answers in this process, and exits. */
export async function runHook(host: string, reading = readPayload(), caller: Caller = {}): Promise<void> {
  // Node also ends when it has nothing left to wait for, which must not pass for an answer.
  process.exitCode = REFUSAL;
  reading.catch(() => undefined);
  try {
    const { loadCachedBundle } = await import('./cached-bundle.ts');
    const { foldersOf } = await import('./config/folders.ts');
    const { packageFile } = await import('./package-files.ts');
    const cache = join(foldersOf(process.env).state, 'cache', 'hook.bin');
    const bundle = loadCachedBundle(packageFile('dist/hook-process.cjs'), cache) as typeof import('./hook-process.ts');
    await bundle.runHookProcess(host, reading, caller);
  } catch (error) {
    // What would word an answer did not load.
    console.error(`Shellbrake could not start, so this command was not checked: ${error}`);
    process.exit(REFUSAL);
  }
}

/**
 * The installed Node client. Its arguments are the host and, when the tiny client has tried the service,
 * `--direct=CODE` with the exit code that confirms an answer.
 */
export async function runClient(runFolder: string): Promise<void> {
  process.exitCode = REFUSAL;
  const [host = '', mode = ''] = process.argv.slice(2);
  const code = /^--direct=(\d+)$/.exec(mode)?.[1];
  const reading = readPayloadAtOnce();
  if (code) return runHook(host, reading, { runFolder, exitCode: Number(code) });
  const viaService = (payload: string): Promise<string | undefined> => askService(runFolder, host, payload);
  const answer = await reading.then(viaService).catch(() => undefined);
  if (answer === undefined) await runHook(host, reading, { runFolder });
  else finish(answer);
}
