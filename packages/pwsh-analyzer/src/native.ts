import { DEFAULT_LIMITS } from '@shellbrake/ir';
import { messageOf } from '@shellbrake/ir/internal';
import { dryRunRequest, endsDryRun, type Removal, readDryRun } from './native/dry-run.ts';
import { type Environment, findPowerShell } from './native/find.ts';
import { Helper, NotInstalled } from './native/helper.ts';
import { exchangeFor } from './native/protocol.ts';
import { type Spawner, spawnHelper } from './native/spawn.ts';
import type { ParseResult, PowerShellParser } from './syntax.ts';

export type { Removal } from './native/dry-run.ts';
export { findPowerShell } from './native/find.ts';
export type { HelperEvents, HelperProcess, Spawner } from './native/spawn.ts';

export interface NativeParserOptions {
  /** Defaults to `pwsh` on the PATH. On Windows, then to where its installers put it, and last to Windows PowerShell. */
  readonly pwshPath?: string | undefined;
  /** Stands in for `process.env` in that search. */
  readonly environment?: Environment | undefined;
  /** How long one parse may take. */
  readonly timeoutMs?: number | undefined;
  /** How long a call waits for PowerShell to start: 15 seconds, or `timeoutMs` if that is longer. */
  readonly startTimeoutMs?: number | undefined;
  readonly spawn?: Spawner | undefined;
}

export interface NativePowerShell extends Required<PowerShellParser> {
  /** The paths that each removal would take, by `Remove-Item -WhatIf`. They reach PowerShell as data. */
  dryRun(removals: readonly Removal[], timeoutMs: number): Promise<string[][]>;
}

const START_TIMEOUT_MS = 15_000;
/** A helper that is still not ready after this long is replaced. */
const START_LIMIT_MS = 30_000;
/** How long a PowerShell that would not start is left alone. */
const RETRY_AFTER_MS = 60_000;

/** The timer also keeps Node running while an answer is awaited, which the helper does not. */
async function within<Result>(work: Promise<Result>, milliseconds: number, what: string): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    // An answer that came while this process was busy is read before the immediate runs.
    timer = setTimeout(
      () => setImmediate(reject, new Error(`PowerShell did not ${what} within ${milliseconds} ms`)),
      milliseconds,
    );
  });
  return Promise.race([work, deadline]).finally(() => clearTimeout(timer));
}

class NativeParser implements NativePowerShell {
  readonly #options: NativeParserOptions;
  readonly #startTimeoutMs: number;
  readonly #timeoutMs: number;
  readonly #spawn: Spawner;
  #helper: Helper | undefined;
  #spawnedAt = 0;
  #refusal: { readonly error: NotInstalled; readonly at: number } | undefined;
  #starting: Promise<Helper> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: NativeParserOptions) {
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? DEFAULT_LIMITS.analyzeTimeoutMs;
    this.#startTimeoutMs = options.startTimeoutMs ?? Math.max(this.#timeoutMs, START_TIMEOUT_MS);
    this.#spawn = options.spawn ?? spawnHelper;
  }

  async start(): Promise<void> {
    await this.#readyHelper().catch(() => undefined);
  }

  async parse(text: string): Promise<ParseResult> {
    try {
      return await this.#inTurn(async (helper) => {
        const exchange = exchangeFor(text);
        const answer = await within(helper.ask(exchange.request), this.#timeoutMs, 'answer');
        try {
          return exchange.read(answer);
        } catch (error) {
          throw new Error(`PowerShell's answer cannot be used (${error})`);
        }
      });
    } catch (error) {
      const message = messageOf(error);
      return { status: error instanceof NotInstalled ? 'not-installed' : 'failed', message };
    }
  }

  async dryRun(removals: readonly Removal[], timeoutMs: number): Promise<string[][]> {
    const request = dryRunRequest(removals);
    const answer = await this.#inTurn((helper) => within(helper.ask(request, endsDryRun), timeoutMs, 'answer'));
    return readDryRun(answer, removals.length);
  }

  async close(): Promise<void> {
    await this.#starting?.catch(() => undefined);
    await this.#queue;
    await this.#discard();
  }

  /** A helper with which the work fails is replaced. */
  async #inTurn<Result>(work: (helper: Helper) => Promise<Result>): Promise<Result> {
    // Callers wait for a start side by side, so that a slow one costs each of them a single timeout.
    await this.#readyHelper();
    const result = this.#queue.then(async () =>
      work(await this.#readyHelper()).catch((error) => {
        void this.#discard();
        throw error;
      }),
    );
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #readyHelper(): Promise<Helper> {
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  async #start(): Promise<Helper> {
    if (this.#helper?.hasFailed) void this.#discard();
    if (this.#helper === undefined) {
      this.#helper = new Helper(this.#program(), this.#spawn);
      this.#spawnedAt = Date.now();
    }
    const helper = this.#helper;
    try {
      if (!helper.isReady) await within(helper.started(), this.#startTimeoutMs, 'start');
      return helper;
    } catch (error) {
      if (error instanceof NotInstalled) this.#refusal = { error, at: Date.now() };
      // One that is only slow is left to finish, for the next call.
      if (helper.hasFailed || Date.now() - this.#spawnedAt > START_LIMIT_MS) void this.#discard();
      throw error;
    }
  }

  #program(): string {
    if (this.#refusal && Date.now() - this.#refusal.at < RETRY_AFTER_MS) throw this.#refusal.error;
    const { pwshPath, environment } = this.#options;
    const program = findPowerShell(pwshPath, environment);
    if (program === undefined) throw new NotInstalled(`${pwshPath ?? 'pwsh'} was not found`);
    return program;
  }

  async #discard(): Promise<void> {
    const helper = this.#helper;
    this.#helper = undefined;
    await helper?.stop();
  }
}

/** Parses with PowerShell's own parser, in a helper process that starts on first use and never runs the text. */
export function createNativeParser(options: NativeParserOptions = {}): NativePowerShell {
  return new NativeParser(options);
}
