import { dropPrefix, isUnknown, joinValues, prefixOf, type Span, textOf, type Value } from '@shellbrake/ir/internal';
import { integerOf } from '../expansion/subscripts.ts';
import type { Attempt } from '../shell/attempt.ts';
import { runCode, runTrap } from '../shell/code.ts';
import { branching, frameWith, type Jump } from '../shell/frame.ts';
import { runReturnable } from '../shell/functions.ts';
import { print } from '../shell/output.ts';
import { EMPTY_TABLE, ending, type Flow, stateWith, UNREACHED, withEntry } from '../shell/state.ts';
import { derivedFrom, EMPTY, trimEnd } from '../shell/values.ts';
import { afterUnreadCode } from '../shell/variables.ts';
import { type Builtin, namesIn, readOptions } from './builtin.ts';

export function leaving(kind: 'exit' | 'return'): Builtin {
  return (attempt, { args }) => {
    // Outside a function, bash refuses `return` and carries on.
    if (kind === 'return' && !attempt.frame.canReturn) return ending(attempt.state, false);
    const status = args[0] && textOf(args[0]);
    const success = status !== undefined && /^\d+$/.test(status) ? Number(status) % 256 === 0 : undefined;
    attempt.shell.jumps.push({ kind, levels: 0, flow: ending(attempt.state, success) });
    return UNREACHED;
  };
}

export function leavingLoop(kind: Jump['kind']): Builtin {
  return (attempt, { args }) => {
    const { frame, shell } = attempt;
    // In zsh, a function can leave the loop that called it.
    const outer = frame.calls.reduce((count, { caller }) => count + caller.loops, 0);
    const loops = frame.loops === 0 && outer > 0 && shell.isZsh() ? outer : frame.loops;
    if (loops === 0) return ending(attempt.state, true);
    const levels = (args[0] && integerOf(attempt, textOf(args[0]))) ?? 1;
    attempt.shell.jumps.push({ kind, levels: Math.min(Math.max(levels, 1), loops), flow: ending(attempt.state, true) });
    return UNREACHED;
  };
}

function runFile(attempt: Attempt, path: Value, args: readonly Value[] | undefined, by: string, span: Span): Flow {
  const { input } = attempt.state;
  const isInput = input !== undefined && /^\/dev\/(?:stdin|fd\/0)$/.test(textOf(path) ?? '');
  const found = isInput ? { code: input, place: attempt.place } : attempt.shell.runner.readCode(path, attempt.place);
  if (found === undefined || found.code.parts.length === 0) {
    attempt.shell.runner.mayHaveSetAnything?.();
    return ending(print(afterUnreadCode(attempt.state), derivedFrom([], by)), undefined);
  }
  const frame = frameWith(attempt.frame, { origin: found.place, canReturn: true });
  const flow = runReturnable(attempt, args, () => runCode(attempt, found.code, by, span, frame));
  return { ok: flow.ok, fail: flow.fail ?? flow.ok };
}

export const source: Builtin = (attempt, { args, span }) => {
  const [path, ...rest] = readOptions(args).operands;
  if (path === undefined) return ending(attempt.state, false);
  return runFile(attempt, path, rest.length > 0 ? rest : undefined, 'source', span);
};

export const evaluateCode: Builtin = (attempt, { args, span }) => {
  const code = joinValues(textOf(args[0] ?? EMPTY) === '--' ? args.slice(1) : args, ' ');
  const [only, second] = trimEnd(code, '\n').parts;
  // `eval "$(cat file)"` sources the file.
  if (second === undefined && only !== undefined && isUnknown(only) && only.origin.kind === 'file') {
    return runFile(attempt, only.origin.path, undefined, 'eval', span);
  }
  attempt.shell.runner.mayHaveSetAnything?.();
  return runCode(attempt, code, 'eval', span);
};

export const trap: Builtin = (attempt, { args }) => {
  const { options, operands } = readOptions(args);
  const [first, ...rest] = operands;
  if (first === undefined || options.size > 0) return ending(print(attempt.state, derivedFrom([], 'trap')), true);
  const handler = rest.length === 0 || textOf(first) === '-' || first.parts.length === 0 ? undefined : first;
  let { traps } = attempt.state;
  for (const operand of rest.length === 0 ? operands : rest) {
    const signal = (textOf(operand) ?? 'unknown').toUpperCase().replace(/^SIG/, '').replace(/^0$/, 'EXIT');
    // Handlers are stepped through as the shell ends. One that goes before then may have run already.
    for (const old of signal === 'EXIT' ? [] : (traps.get(signal) ?? [])) {
      if (old !== undefined) runTrap(old, attempt.state, branching(attempt.frame, true));
    }
    attempt.shell.spend(4 * traps.size);
    traps = withEntry(traps, signal, [handler]);
  }
  return ending(stateWith(attempt.state, { traps }), true);
};

export const alias: Builtin = (attempt, { args }) => {
  const aliases = new Map(attempt.state.aliases);
  for (const operand of readOptions(args).operands) {
    const equals = prefixOf(operand).indexOf('=');
    if (equals > 0) aliases.set(prefixOf(operand).slice(0, equals), [dropPrefix(operand, equals + 1)]);
  }
  return ending(stateWith(attempt.state, { aliases }), undefined);
};

export const unalias: Builtin = (attempt, { args }) => {
  const { options, operands } = readOptions(args);
  const aliases = new Map(options.has('a') ? EMPTY_TABLE : attempt.state.aliases);
  for (const name of namesIn(operands)) aliases.delete(name);
  return ending(stateWith(attempt.state, { aliases }), undefined);
};
