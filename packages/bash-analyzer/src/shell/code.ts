import {
  display,
  hasUnknown,
  isDownloaded,
  isUnknown,
  isWhollyUnknown,
  LimitExceeded,
  nestedSource,
  type Span,
  type Value,
  withoutAssignments,
} from '@shellbrake/ir/internal';
import type { Program } from '../syntax/ast.ts';
import { displayTree } from '../syntax/display.ts';
import { parseText } from '../syntax/parse.ts';
import { type Attempt, explore } from './attempt.ts';
import { branching, type Frame, frameWith } from './frame.ts';
import { afterwards, join, joinFlows } from './join.ts';
import { EMPTY_TABLE, ending, type Flow, mapFlow, type State, stateWith, UNREACHED } from './state.ts';
import { keyOf, trimEnd } from './values.ts';

const LONGEST_QUOTATION = 80;

export function runProgram({ body, fault }: Program, state: State, frame: Frame): Flow {
  if (fault === undefined) return frame.shell.run(body, state, frame);
  explore(stateWith(state, { directories: state.directories.slice(0, 1) }), frame, (attempt) => {
    attempt.conceal(
      attempt.locate(fault),
      'parse-error',
      `the text is not valid ${frame.shell.script.dialect}: ${fault.message}`,
    );
    return UNREACHED;
  });
  // Bash runs the lines before a fault, and what they do may be worse than the fault.
  return joinFlows(frame.shell.run(body, state, branching(frame, true)), ending(state, false));
}

/**
 * Where either shell may be the one, text that the other understands is no mystery. This one would stop at the line
 * of the fault, so only the lines before it count.
 */
function runIfOtherShellParses({ body, fault }: Program, state: State, frame: Frame): Flow | undefined {
  const { shell, source } = frame;
  if (fault === undefined || shell.script.depth > 0 || !shell.runner.context.shellMayDiffer) return undefined;
  if (parseText(source.text, shell.grammar, () => !shell.isZsh()).fault !== undefined) return undefined;
  const lineStart = source.text.trimEnd().lastIndexOf('\n', fault.end - 1);
  const commands = body.commands.filter(({ end }) => end <= lineStart);
  return joinFlows(shell.run({ ...body, commands }, state, branching(frame, true)), ending(state, false));
}

/** Parses and runs the text of the frame's source. */
export function runSource(state: State, frame: Frame): Flow {
  const { shell, source, depth } = frame;
  const { runner, grammar } = shell;
  if (depth > runner.maxDepth) throw new LimitExceeded(`shells are nested more than ${runner.maxDepth} deep`);
  shell.spend(source.text.length);
  const program = parseText(source.text, grammar, shell.isZsh);
  for (const { start, end } of program.heredocs) runner.heredoc(source.locate(start, end));
  runner.showTree?.({
    dialect: shell.script.dialect,
    text: source.text,
    depth,
    root: displayTree(program.body, source),
  });
  if (source.text.includes('\\\r\n')) {
    // The text was read as its author meant it. Bash itself does not continue a line that ends in CRLF.
    const { body } = parseText(source.text.replaceAll('\\\r\n', '  \n'), grammar, shell.isZsh);
    inSubshell(state, branching(frame, true), (inner, innerFrame) => shell.run(body, inner, innerFrame));
  }
  return runIfOtherShellParses(program, state, frame) ?? runProgram(program, state, frame);
}

export function nestedFrame(code: Value, frame: Frame): Frame {
  return frameWith(frame, { source: nestedSource(code, frame.source.typed), depth: frame.depth + 1 });
}

/** Runs code in the current shell. What is not known of it is Opaque, and the rest is still stepped through. */
export function runCode(attempt: Attempt, given: Value, by: string, span: Span, frame = attempt.frame): Flow {
  const code = withoutAssignments(given);
  if (hasUnknown(given)) attempt.shell.runner.mayHaveSetAnything?.();
  if (isDownloaded(code)) attempt.conceal(span, 'downloaded-code', `${by} runs code that was downloaded`);
  else if (hasUnknown(code)) {
    const unseen = display({ parts: code.parts.filter(isUnknown).slice(0, 1) }).slice(0, LONGEST_QUOTATION);
    attempt.conceal(span, 'unknown-code', `${by} runs ${unseen}, whose text is not known`);
  }
  if (isWhollyUnknown(trimEnd(code, '\n'))) return ending(attempt.state, undefined);
  return runSource(attempt.state, nestedFrame(code, frame));
}

/** Runs a trap's handler. Whatever it does, the shell goes on to end as it would have. */
export function runTrap(code: Value, state: State, frame: Frame): State {
  const mark = frame.shell.jumps.length;
  const flow = explore(stateWith(state, { traps: EMPTY_TABLE }), frame, (attempt) =>
    runCode(attempt, code, 'trap', code.span),
  );
  const exited = frame.shell.catchJumps(mark, () => true);
  return afterwards(joinFlows(flow, exited)) ?? state;
}

/** Runs every handler that may be set, and returns what may have been printed after them. */
function runTraps(state: State, frame: Frame): State['output'] {
  const onExit = new Set(state.traps.get('EXIT')?.map((code) => code && keyOf(code)));
  const handlers = new Map([...state.traps.values()].flat().map((code) => [code && keyOf(code), code]));
  let last = onExit.size === 0 || onExit.has(undefined) ? state : undefined;
  for (const [key, code] of handlers) {
    const isCertain = onExit.size === 1 && onExit.has(key);
    if (code !== undefined) last = join(last, runTrap(code, state, branching(frame, !isCertain)));
  }
  return last?.output;
}

/** Runs something as a process of its own, traps included, and returns the states in which that process ends. */
export function inSubshell(state: State, frame: Frame, run: (state: State, frame: Frame) => Flow): Flow {
  const { shell } = frame;
  const mark = shell.jumps.length;
  const inner = frame.loops === 0 ? frame : frameWith(frame, { loops: 0 });
  const flow = run(state.traps.size === 0 ? state : stateWith(state, { traps: EMPTY_TABLE }), inner);
  if (shell.jumps.length === mark && !hasTraps(flow)) return flow;
  const untrapped = shell.catchJumps(mark, (jump) => !hasTraps(jump.flow));
  const exited = shell.catchJumps(mark, () => true);
  const trapped = hasTraps(flow) ? joinFlows(flow, exited) : exited;
  const last = afterwards(trapped);
  const output = last && runTraps(last, frame);
  const finished = mapFlow(trapped, (ended) => stateWith(ended, { output }));
  return joinFlows(hasTraps(flow) ? finished : joinFlows(flow, finished), untrapped);
}

function hasTraps({ ok, fail }: Flow): boolean {
  return (ok?.traps.size ?? 0) + (fail?.traps.size ?? 0) > 0;
}
