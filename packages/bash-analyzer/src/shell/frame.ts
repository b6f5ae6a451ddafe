import {
  type Condition,
  LimitExceeded,
  type Place,
  type Runner,
  type Script,
  type Source,
  type Value,
} from '@shellbrake/ir/internal';
import type { Command, Pipeline } from '../syntax/ast.ts';
import type { Grammar } from '../syntax/grammar.ts';
import { joinFlows } from './join.ts';
import { type Flow, mapFlow, type ShellFunction, type State, UNREACHED } from './state.ts';

/** A path that has left the command it was in, and waits for the construct that it leaves. */
export interface Jump {
  readonly kind: 'exit' | 'return' | 'break' | 'continue';
  /** How many loops it leaves. */
  readonly levels: number;
  readonly flow: Flow;
}

/** Roughly, characters handled. It refuses the same commands on a slow machine as on a fast one. */
const MAX_WORK = 16_000_000;

/** One run of the analyzer. */
export class Shell {
  readonly script: Script;
  readonly runner: Runner;
  readonly grammar: Grammar;
  readonly run: (command: Command, state: State, frame: Frame) => Flow;
  readonly jumps: Jump[] = [];
  /** What each descriptor besides standard input was last opened to read. */
  readonly descriptors = new Map<string, Value | undefined>();
  /** `$_` changes with every command, so it is kept only for a script that uses it. */
  readonly mentionsLastWord: boolean;
  /** The variables read so far that stood for each of many paths. */
  readonly entriesRead: string[] = [];
  /** The variables that some branch so far has assigned. */
  readonly assigned = new Set<string>();
  /** Inputs whose first line, which may stand for several, a loop is about to read for the second time. */
  readonly rereadInputs = new Set<Value>();
  /** A number for each text that is too long to compare. */
  readonly longTexts = new Map<Value, number>();
  /** How many tests so far could have come out either way, other than tests of a path. */
  openTests = 0;
  /** Stays set once it is, since a wildcard is kept as a pattern for longer than the option may last. */
  wideGlobs: boolean;
  hasPassedOver = false;
  nesting = 0;
  processSubstitutions = 0;
  #work = 0;

  constructor(script: Script, runner: Runner, grammar: Grammar, run: Shell['run']) {
    this.script = script;
    this.runner = runner;
    this.grammar = grammar;
    this.run = run;
    this.wideGlobs = script.place.wideGlobs === true;
    this.mentionsLastWord = /\$\{?_\b/.test(script.source.text);
  }

  /**
   * Call this only once something is at hand that the two shells treat differently. The runner then knows that a
   * command for which it was never called means the same in both, and need not read it twice.
   */
  readonly isZsh = (): boolean => {
    if (this.script.depth === 0) this.runner.shellMatters?.();
    return this.script.dialect === 'zsh';
  };

  /** A script with many possibilities is followed less finely, so that its end is still reached. */
  get isShortOfBudget(): boolean {
    return this.#work >= MAX_WORK / 16;
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) throw new LimitExceeded('the command expands to more work than the limit allows');
  }

  /** Removes the jumps since `mark` that `wanted` picks, and returns where they lead. */
  catchJumps(mark: number, wanted: (jump: Jump) => boolean): Flow {
    let flow = UNREACHED;
    if (this.jumps.length === mark) return flow;
    for (const jump of this.jumps.splice(mark)) {
      if (wanted(jump)) flow = joinFlows(flow, jump.flow);
      else this.jumps.push(jump);
    }
    return flow;
  }

  changeJumps(mark: number, change: (jump: Jump) => Jump): void {
    if (this.jumps.length === mark) return;
    for (const jump of this.jumps.splice(mark)) this.jumps.push(change(jump));
  }

  /** Runs something, and applies `restore` on every way out of it. */
  scoped(run: () => Flow, restore: (state: State) => State): Flow {
    const mark = this.jumps.length;
    const flow = run();
    this.changeJumps(mark, (jump) => ({ ...jump, flow: mapFlow(jump.flow, restore) }));
    return mapFlow(flow, restore);
  }
}

/** A function that is running, with the frame in which it was called. */
export interface Activation {
  readonly definition: ShellFunction;
  readonly caller: Frame;
}

/** What surrounds a command. */
export interface Frame {
  readonly shell: Shell;
  readonly source: Source;
  /** Gives the launchers and the site. */
  readonly origin: Place;
  readonly depth: number;
  /** How many unsettled conditions lead here. */
  readonly branches: number;
  /** The conditions of the constructs around it. Those that last beyond a construct are in each `Directory`. */
  readonly conditions: readonly Condition[];
  /** How many pipelines and background jobs enclose it. */
  readonly forks: number;
  /** The innermost of those pipelines. */
  readonly pipeline: Pipeline | undefined;
  readonly loops: number;
  /** Its status is tested, so `set -e` does not act on it. */
  readonly tested: boolean;
  readonly calls: readonly Activation[];
  /** In a function or a sourced file. */
  readonly canReturn: boolean;
  readonly expandingAliases: readonly string[];
  /** In a loop that is stepped through until nothing changes: what has been reported, with what it printed. */
  readonly reported: Map<string, Value> | undefined;
}

/** See `stateWith`. */
export function frameWith(frame: Frame, changes: Partial<Frame>): Frame {
  const copy: Frame = {
    shell: frame.shell,
    source: frame.source,
    origin: frame.origin,
    depth: frame.depth,
    branches: frame.branches,
    conditions: frame.conditions,
    forks: frame.forks,
    pipeline: frame.pipeline,
    loops: frame.loops,
    tested: frame.tested,
    calls: frame.calls,
    canReturn: frame.canReturn,
    expandingAliases: frame.expandingAliases,
    reported: frame.reported,
  };
  return Object.assign(copy, changes);
}

export function branching(frame: Frame, unsettled: boolean, added: readonly Condition[] = [{ kind: 'other' }]): Frame {
  return unsettled
    ? frameWith(frame, { branches: frame.branches + 1, conditions: [...frame.conditions, ...added] })
    : frame;
}

export function testing(frame: Frame): Frame {
  return frame.tested ? frame : frameWith(frame, { tested: true });
}
