import {
  type Context,
  DEFAULT_LIMITS,
  type Dialect,
  type Ir,
  LimitExceeded,
  lazy,
  Recorder,
  type ToolCall,
} from '@shellbrake/ir/internal';
import type { PowerShellParser, PrescanWord } from '@shellbrake/pwsh-analyzer';
import { bothReadings } from './both-readings.ts';
import { AnalysisRunner, type RunnerOptions } from './runner.ts';
import { type Parses, ShellAnalyzers } from './shell-analyzers.ts';
import { describeToolCall } from './tools/tool-call.ts';

export interface AnalyzerSettings {
  /** Called on the first need of a PowerShell parse. The default is the portable parser. */
  readonly powershell?: () => Promise<PowerShellParser>;
}

export interface AnalyzeOptions extends RunnerOptions {
  /** The programs that rules look at. When given, PowerShell that names nothing of interest is not even parsed. */
  readonly ruleWords?: readonly PrescanWord[];
  /** @internal Lets two analyses of one command ask PowerShell's parser once. */
  readonly parses?: Parses;
}

export interface CommandAnalyzer {
  /**
   * Never rejects: a failure or an exceeded limit becomes an Opaque node. For a tool's call, the IR's `command` is a
   * description of it that holds no file's content.
   */
  analyze(subject: string | ToolCall, dialect: Dialect, context: Context, options?: AnalyzeOptions): Promise<Ir>;
  /** Ends the PowerShell parser, if one was started. */
  close(): Promise<void>;
}

interface Reading {
  readonly ir: Ir;
  readonly runner: AnalysisRunner;
}

async function portableParser(): Promise<PowerShellParser> {
  const { createPortableParser } = await import('@shellbrake/pwsh-analyzer/portable');
  return createPortableParser();
}

/** For loading grammars and starting PowerShell, which is slow on a busy machine and no fault of the command. */
const START_LIMIT_MS = 20_000;

async function before(deadline: number, work: Promise<unknown>, timeoutMs: number): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    const error = new LimitExceeded(`the analysis passed its deadline of ${timeoutMs} ms`);
    if (Date.now() > deadline) reject(error);
    else timer = setTimeout(reject, deadline - Date.now(), error);
  });
  try {
    await Promise.race([late, work]);
  } finally {
    clearTimeout(timer);
  }
}

export function createAnalyzer({ powershell = portableParser }: AnalyzerSettings = {}): CommandAnalyzer {
  let started: Promise<PowerShellParser> | undefined;
  const startParser = (): Promise<PowerShellParser> => {
    started = powershell();
    return started;
  };
  let parser = lazy(startParser);

  return {
    async analyze(subject, dialect, context, options = {}): Promise<Ir> {
      const command = typeof subject === 'string' ? subject : describeToolCall(subject);
      const timeoutMs = options.analyzeTimeoutMs ?? DEFAULT_LIMITS.analyzeTimeoutMs;
      let deadline = Date.now() + timeoutMs;
      const shells = new ShellAnalyzers(parser, options.parses);
      let analyzeTimeoutMs = timeoutMs;
      const readIn = (place: Context, shell: Dialect): Reading => {
        const runner = new AnalysisRunner(place, { ...options, analyzeTimeoutMs }, shells.run);
        const ir = runner.record(command, shell, (script) => {
          if (typeof subject !== 'string') runner.startTool(subject, script);
          else if (!shells.clears(script, options.ruleWords, runner)) runner.start(script);
        });
        return { ir, runner };
      };
      // An unknown folder alone would hide the scripts and files in the one where the command most likely runs.
      const read = (shell: Dialect): Reading => {
        const likely = readIn(context.cwdMayDiffer ? { ...context, cwdMayDiffer: false } : context, shell);
        if (!context.cwdMayDiffer || likely.runner.needs.size > 0) return likely;
        const other = readIn(context, shell);
        return { ir: bothReadings(likely.ir, other.ir), runner: other.runner };
      };
      // The analyzers are synchronous. A pass notes what it lacked, and is repeated once that has been loaded.
      for (;;) {
        let { ir, runner } = read(dialect);
        if (context.shellMayDiffer && runner.dependsOnShell && runner.needs.size === 0) {
          analyzeTimeoutMs = Math.max(0, deadline - Date.now());
          const other = read(dialect === 'zsh' ? 'bash' : 'zsh');
          ir = bothReadings(ir, other.ir);
          runner = other.runner;
        }
        if (runner.needs.size === 0) return ir;
        try {
          const pausedAt = Date.now();
          const startLimitMs = Math.max(timeoutMs, START_LIMIT_MS);
          await before(pausedAt + startLimitMs, shells.prepare(runner.needs), startLimitMs);
          deadline += Date.now() - pausedAt;
          await before(deadline, Promise.all([...runner.needs].map((need) => need.load())), timeoutMs);
        } catch (error) {
          const failed = new Recorder(context, options).record(command, dialect, () => {
            throw error;
          });
          // Text that lacked its grammar did not parse, which says nothing about the text.
          const seen = ir.nodes.filter((node) => node.kind !== 'opaque' || node.reason !== 'parse-error');
          return { ...ir, nodes: [...seen, ...failed.nodes] };
        }
        analyzeTimeoutMs = Math.max(0, deadline - Date.now());
      }
    },
    async close(): Promise<void> {
      const running = await started?.catch(() => undefined);
      started = undefined;
      parser = lazy(startParser);
      await running?.close();
    },
  };
}
