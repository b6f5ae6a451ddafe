import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { keyVariableOf } from '@shellbrake/review/reviewer';
import writeFileAtomic from 'write-file-atomic';
import manifest from '../../package.json' with { type: 'json' };
import { withOwnPathsResolved } from '../config/folders.ts';
import { stampOf } from '../config/stamp.ts';
import { entryNamed } from '../hook.ts';
import { type Address, addressFileIn, formatAddress, ownView, readAddress } from './address.ts';
import { createAnswerers, USUAL_VARIABLES } from './answerers.ts';
import { logError } from './error-log.ts';
import { startingFileIn } from './launch.ts';
import { removeLeftovers } from './leftovers.ts';
import { listenOnPipes } from './pipe-server.ts';
import type { HookCall, Reply, SocketRequest } from './protocol.ts';
import { callService } from './socket-client.ts';
import { listenOnSocket } from './socket-server.ts';
import { warmUp } from './warm-up.ts';

const DECLINED = { declined: true } as const;
const TICK_MS = 500;
const SOCKET_FOLDER_PREFIX = 'shellbrake-';
const IS_WINDOWS = process.platform === 'win32';

function secret(): string {
  return randomBytes(16).toString('hex');
}

function removeSocket({ socket }: Address): void {
  if (IS_WINDOWS || !basename(dirname(socket)).startsWith(SOCKET_FOLDER_PREFIX)) return;
  rmSync(dirname(socket), { recursive: true, force: true });
}

class Service {
  readonly #runFolder: string;
  readonly #entry: string;
  readonly #entryStamp: string;
  readonly #answerers = createAnswerers((error) => logError(dirname(this.#runFolder), 'A call failed', error));
  readonly #startedAt = new Date().toISOString();
  #address: Address;
  #requests = 0;
  #busy = 0;
  #leaveAt = Date.now() + 60_000;
  #leaving = false;

  constructor(runFolder: string, entry: string) {
    this.#runFolder = runFolder;
    this.#entry = entry;
    this.#entryStamp = stampOf(entry);
    // A socket's path may be only about a hundred bytes long, which a state folder's can exceed.
    const socket = IS_WINDOWS
      ? `\\\\.\\pipe\\shellbrake-${secret()}`
      : join(mkdtempSync(join(tmpdir(), SOCKET_FOLDER_PREFIX)), 'socket');
    const generation = basename(mkdtempSync(join(runFolder, `pipes-${ownView()}-`)));
    this.#address = { generation, socket, clientSecret: secret(), serviceSecret: secret(), variables: USUAL_VARIABLES };
  }

  async start(): Promise<void> {
    process.on('exit', () => this.#cleanUp());
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => this.#leave());
    await listenOnSocket(this.#address, (request) => this.#serveSocket(request));
    if (!IS_WINDOWS) await listenOnPipes(join(this.#runFolder, this.#address.generation), (call) => this.#serve(call));
    const answerer = this.#answerers.for(
      Object.fromEntries(USUAL_VARIABLES.map((name) => [name, process.env[name] ?? ''])),
    );
    this.#leaveAt = Date.now() + (await answerer.userPolicy()).policy.serviceIdleMs;
    this.#publish();
    setInterval(() => this.#tick(), TICK_MS);
    void warmUp(answerer);
  }

  #publish(): void {
    writeFileAtomic.sync(addressFileIn(this.#runFolder), formatAddress(this.#address), {
      mode: 0o600,
      fsync: false,
    });
  }

  #isCurrent(): boolean {
    return readAddress(this.#runFolder)?.generation === this.#address.generation;
  }

  #tick(): void {
    if (Date.now() > this.#leaveAt || !this.#isCurrent() || this.#wasUpgraded()) this.#leave();
    if (this.#leaving && this.#busy === 0) void this.#answerers.close().then(() => process.exit(0));
  }

  #wasUpgraded(): boolean {
    return stampOf(this.#entry) !== this.#entryStamp;
  }

  /** Takes no new call; the next tick ends the process once the calls under way are answered. */
  #leave(): void {
    this.#leaving = true;
    if (this.#isCurrent()) rmSync(addressFileIn(this.#runFolder), { force: true });
  }

  #cleanUp(): void {
    this.#leave();
    rmSync(join(this.#runFolder, this.#address.generation), { recursive: true, force: true });
    removeSocket(this.#address);
  }

  async #serveSocket(request: SocketRequest): Promise<Reply> {
    if (typeof request === 'object') return this.#serve(request);
    if (request === 'stop') this.#leave();
    const { pid } = process;
    const residentBytes = process.memoryUsage.rss();
    return {
      facts: { pid, version: manifest.version, startedAt: this.#startedAt, requests: this.#requests, residentBytes },
    };
  }

  async #serve(call: HookCall): Promise<Reply> {
    this.#busy++;
    try {
      return await this.#answer({ ...call, environment: withOwnPathsResolved(call.environment) });
    } catch (error) {
      logError(dirname(this.#runFolder), 'A call was left to its client', error);
      return DECLINED;
    } finally {
      this.#busy--;
    }
  }

  async #answer({ host: name, payload, environment }: HookCall): Promise<Reply> {
    const entry = entryNamed(name);
    const answerer = this.#answerers.for(environment);
    const { policy } = await answerer.userPolicy();
    if (!policy.service || this.#wasUpgraded()) this.#leave();
    if (this.#leaving || entry === undefined) return DECLINED;
    // Clients send only the variables that are asked for, so the model's key travels only once a model is set up.
    const keyVariable = policy.model && keyVariableOf(policy.model);
    if (keyVariable && !(keyVariable in environment)) {
      this.#address = { ...this.#address, variables: [...new Set([...this.#address.variables, keyVariable])] };
      this.#publish();
      return DECLINED;
    }
    this.#requests++;
    this.#leaveAt = Date.now() + policy.serviceIdleMs;
    return { answer: await answerer.answer(entry, payload, environment, policy) };
  }
}

/** Becomes the service for a run folder, unless one answers there. It leaves when the file `entry` changes. */
export async function runService(runFolder: string, entry: string): Promise<void> {
  // It fails on a folder that another user owns.
  mkdirSync(runFolder, { recursive: true, mode: 0o700 });
  chmodSync(runFolder, 0o700);
  const previous = readAddress(runFolder);
  if (previous === undefined || (await callService(previous, 'status')) === undefined) {
    if (previous) removeSocket(previous);
    removeLeftovers(runFolder);
    await new Service(runFolder, entry).start();
  }
  rmSync(startingFileIn(runFolder), { force: true });
}
