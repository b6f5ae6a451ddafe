import { type Content, dropPrefix, prefixOf, showing, textOf, type Value } from '@shellbrake/ir/internal';
import { integerOf } from '../expansion/subscripts.ts';
import { evaluateArithmetic, itemsOf } from '../expansion/words.ts';
import { type Assignment, applyAssignment } from '../shell/assignments.ts';
import type { Attempt } from '../shell/attempt.ts';
import { print } from '../shell/output.ts';
import {
  type Binding,
  dropItems,
  ending,
  type Flow,
  isExact,
  NO_ITEMS,
  NOT_SET,
  type State,
  scalar,
  stateWith,
  withEntry,
  withVariable,
} from '../shell/state.ts';
import { derivedFrom, EMPTY, plain } from '../shell/values.ts';
import { assign, makeLocal, readVariable } from '../shell/variables.ts';
import { type Builtin, namesIn, readOptions } from './builtin.ts';
import { setZshOption } from './zsh.ts';

const ENVIRONMENT: Content = { kind: 'environment' };
const DECLARED = /^([A-Za-z_]\w*)(?:(\+?=)|$)/;

function change(attempt: Attempt, name: string, changes: Partial<Binding>): void {
  const binding = { ...readVariable(attempt, name), inherited: false, ...changes };
  attempt.state = withVariable(attempt.state, name, [binding]);
}

function exportFunctions(state: State, names: readonly string[]): State {
  let { functions } = state;
  for (const name of names) {
    const definitions = functions.get(name)?.map((definition) => definition && { ...definition, exported: true });
    if (definitions !== undefined) functions = withEntry(functions, name, definitions);
  }
  return stateWith(state, { functions });
}

function declareOne(attempt: Attempt, name: string, assignment: Assignment | undefined, flags: string): void {
  if (flags.includes('n')) attempt.state = withVariable(attempt.state, name, [NO_ITEMS]);
  const makesArray = flags.includes('A') || (flags.includes('a') && assignment === undefined);
  if (makesArray && !attempt.state.variables.get(name)?.some((binding) => binding?.array) && attempt.shell.isZsh()) {
    assign(attempt, name, { ...NO_ITEMS, array: flags.includes('A') ? 'keyed' : 'indexed' });
  }
  if (assignment !== undefined) applyAssignment(attempt, assignment, flags.includes('x'));
  // These attributes also change what later assignments store.
  if (/[ilu]/.test(flags)) attempt.state = stateWith(attempt.state, { doubtful: true });
  if (assignment !== undefined && /[ilu]/.test(flags)) {
    assign(attempt, name, scalar(derivedFrom([assignment.value], name, false)));
  }
  if (assignment === undefined && flags.includes('x')) change(attempt, name, { exported: true });
  if (flags.includes('r')) change(attempt, name, { readOnly: true });
  if (flags.includes('n')) change(attempt, name, { reference: true });
}

/** `implied` holds the options that the builtin's name stands for. */
export function declaring(implied: string): Builtin {
  return (attempt, { args, assignments, span }) => {
    const { options, operands } = readOptions(args);
    const flags = implied + [...options.keys()].join('');
    if (flags.includes('f') && flags.includes('x')) {
      return ending(exportFunctions(attempt.state, namesIn(operands)), undefined);
    }
    if (/[fFp]/.test(flags) || operands.length === 0) {
      const variables = namesIn(operands).map((name): Content => ({ kind: 'variable', name }));
      const listed =
        operands.length > 0
          ? variables
          : /^(?:g?x|p)*$/.test(flags) && !attempt.frame.calls.length
            ? [ENVIRONMENT]
            : [];
      return ending(attempt.show(showing('declare', /[fF]/.test(flags) ? [] : listed, span), span), undefined);
    }
    // For `export`, `-n` takes the export away.
    const unexports = implied.includes('x') && flags.includes('n');
    for (const operand of operands) {
      attempt.shell.spend(8 * attempt.state.variables.size);
      const [whole = '', name, equals] = DECLARED.exec(prefixOf(operand)) ?? [];
      if (name === undefined || (equals === undefined && operand.parts.length > 1)) {
        attempt.shell.runner.mayHaveSetAnything?.();
        continue;
      }
      const written = equals && { name, append: equals === '+=', value: dropPrefix(operand, whole.length) };
      if (attempt.frame.calls.length > 0 && !flags.includes('g')) makeLocal(attempt, name);
      declareOne(attempt, name, assignments?.get(operand) ?? (written || undefined), unexports ? '' : flags);
      if (unexports) change(attempt, name, { exported: false });
    }
    return ending(attempt.state, true);
  };
}

export const local: Builtin = (attempt, call) =>
  attempt.frame.calls.length === 0 && !attempt.shell.isZsh()
    ? ending(attempt.state, false)
    : declaring('')(attempt, call);

export const unset: Builtin = (attempt, { args }) => {
  const { options, operands } = readOptions(args);
  for (const operand of operands) {
    const { state } = attempt;
    attempt.shell.spend(4 * state.variables.size);
    const [, name, subscript] = /^([^[]+)(\[)?/.exec(prefixOf(operand)) ?? [];
    if (name === undefined) continue;
    if (options.has('f') || (!options.has('v') && !state.variables.has(name) && state.functions.has(name))) {
      attempt.state = stateWith(state, { functions: withEntry(state.functions, name, NOT_SET) });
    } else if (options.has('n')) attempt.state = withVariable(state, name, [NO_ITEMS]);
    else assign(attempt, name, subscript ? { items: readVariable(attempt, name).items, certain: 0 } : NO_ITEMS);
  }
  return ending(attempt.state, true);
};

const SHELL_OPTIONS: ReadonlyMap<string, 'errexit' | 'nounset' | 'allexport'> = new Map([
  ['e', 'errexit'],
  ['errexit', 'errexit'],
  ['u', 'nounset'],
  ['nounset', 'nounset'],
  ['a', 'allexport'],
  ['allexport', 'allexport'],
]);

function setArguments(attempt: Attempt, args: readonly Value[]): Flow {
  return ending(withVariable(attempt.state, '@', [itemsOf(attempt, args)]), true);
}

function setShellOption(attempt: Attempt, name: Value, on: boolean): void {
  const text = textOf(name) ?? '';
  const option = SHELL_OPTIONS.get(text);
  if (option !== undefined) attempt.state = stateWith(attempt.state, { [option]: on });
  else if (text.length > 1 && text !== 'pipefail' && attempt.shell.isZsh()) setZshOption(attempt, name, on);
}

export const set: Builtin = (attempt, { args, span }) => {
  if (args.length === 0) return ending(attempt.show(showing('set', [ENVIRONMENT], span), span), true);
  for (let at = 0; at < args.length; at++) {
    const text = textOf(args[at] ?? EMPTY) ?? '';
    if (text === '--' || text === '-') return setArguments(attempt, args.slice(at + 1));
    if (!/^[-+]/.test(text)) return setArguments(attempt, args.slice(at));
    if (text === '-A' && attempt.shell.isZsh()) {
      assign(attempt, textOf(args[at + 1] ?? EMPTY) ?? '', itemsOf(attempt, args.slice(at + 2)));
      break;
    }
    for (const letter of text.slice(1)) {
      setShellOption(attempt, letter === 'o' ? (args[++at] ?? EMPTY) : plain(letter), text.startsWith('-'));
    }
  }
  return ending(attempt.state, true);
};

export const shopt: Builtin = ({ state }, { args }) => {
  const doubtful = state.doubtful || namesIn(args).some((name) => name === 'nocasematch' || name === 'lastpipe');
  return ending(print(stateWith(state, { doubtful }), args.length > 1 ? EMPTY : derivedFrom([], 'shopt')), undefined);
};

export const shift: Builtin = (attempt, { args }) => {
  const name = textOf(args.at(-1) ?? EMPTY) ?? '';
  // zsh can shift any array.
  if (attempt.state.variables.get(name)?.some((binding) => binding?.array) && attempt.shell.isZsh()) {
    const list = readVariable(attempt, name);
    const steps = args.length > 1 ? integerOf(attempt, textOf(args[0] ?? EMPTY)) : 1;
    if (steps !== undefined && steps > list.items.length && isExact(list)) return ending(attempt.state, false);
    assign(attempt, name, {
      ...(steps === undefined ? { ...list, certain: 0 } : dropItems(list, steps)),
      array: 'indexed',
    });
    return ending(attempt.state, undefined);
  }
  const count = args[0] === undefined ? 1 : integerOf(attempt, textOf(args[0]));
  const positional = readVariable(attempt, '@');
  attempt.shell.spend(positional.items.length);
  if (positional.inherited) {
    // What guards have told of `$1` no longer holds.
    const variables = new Map([...attempt.state.variables].filter(([name]) => !/^[1-9]/.test(name)));
    return ending(stateWith(attempt.state, { variables }), undefined);
  }
  const isSettled = count !== undefined && isExact(positional);
  if (isSettled && (count < 0 || count > positional.certain)) return ending(attempt.state, false);
  const rest = count === undefined ? { items: positional.items, certain: 0 } : dropItems(positional, count);
  return ending(withVariable(attempt.state, '@', [rest]), isSettled || undefined);
};

export const evaluate: Builtin = (attempt, { args }) => {
  for (const expression of args) evaluateArithmetic(attempt, expression);
  return ending(attempt.state, undefined);
};
