import {
  asMountedPath,
  contextAt,
  inheritedVariable,
  isUnknown,
  textOf,
  type UnknownPart,
  unknown,
  type Value,
} from '@shellbrake/ir/internal';
import type { Attempt } from './attempt.ts';
import { isEntry } from './loop-entries.ts';
import {
  type Binding,
  directoryWith,
  type Items,
  NOT_SET,
  type State,
  scalar,
  stateWith,
  withEntry,
  withVariable,
} from './state.ts';
import {
  EMPTY,
  isEmpty,
  mapLiterals,
  mayBeEmpty,
  NO_SPAN,
  plain,
  unknownVariable,
  withoutEmptiness,
} from './values.ts';

const NEVER_EMPTY =
  /^(?:[$?#0-]|S?RANDOM|PPID|BASHPID|E?UID|SECONDS|LINENO|EPOCH(?:SECONDS|REALTIME)|HOSTNAME|OSTYPE|SHELL|PATH|BASH(?:_VERSION)?)$/;
/** Arguments, and what a shell or a package manager sets by itself. */
const SET_BY_SHELL = /^(?:\W|\d|BASH_|ZSH_|npm_|(?:INIT_CWD|OLDPWD|OPTARG|REPLY|MATCH|match)$)/;
const MAX_REFERENCES = 8;

/** A directory as `pwd` prints it: Git Bash shows `C:\x` as `/c/x`. */
export function shownDirectory(attempt: Attempt, directory: Value): Value {
  const { runner, script } = attempt.shell;
  if (contextAt(script.place.site, runner.context).platform !== 'win32') return directory;
  return mapLiterals(directory, (text) => asMountedPath(text, ''));
}

/** Follows `declare -n`. */
function resolve(attempt: Attempt, name: string): string {
  let resolved = name;
  for (let hops = 0; hops < MAX_REFERENCES; hops++) {
    if (!attempt.state.variables.get(resolved)?.some((binding) => binding?.reference)) break;
    const binding = attempt.pin(resolved);
    const target = binding?.reference ? textOf(binding.items[0] ?? EMPTY) : undefined;
    if (!target) break;
    resolved = target;
  }
  return resolved;
}

function inherited(attempt: Attempt, name: string): Value {
  const { directory, shell } = attempt;
  if (name === 'PWD') return shownDirectory(attempt, directory.cwd);
  if (name === 'OLDPWD' && directory.previous.length > 0) {
    return shownDirectory(attempt, attempt.pick(directory.previous));
  }
  if (name === 'IFS') return plain(' \t\n');
  const file = name === 'BASH_SOURCE' ? attempt.place.via.at(-1) : undefined;
  if (file?.script !== undefined) {
    const isSourced = file !== shell.script.place.via.at(-1);
    return (isSourced ? undefined : shell.script.args?.[0]) ?? shownDirectory(attempt, plain(file.script));
  }
  const text = inheritedVariable(name, shell.script.place, shell.runner.context);
  if (text !== undefined) return plain(text);
  if (NEVER_EMPTY.test(name)) return unknownVariable(name, false);
  const mayBeSet = shell.assigned.has(name) || attempt.place.via.length === 0 || SET_BY_SHELL.test(name);
  return mayBeSet ? unknownVariable(name) : unknown({ kind: 'variable', name, neverSet: true }, NO_SPAN);
}

export function readVariable(attempt: Attempt, name: string): Binding {
  const resolved = resolve(attempt, name);
  const binding = attempt.pin(resolved);
  if (binding?.items[0]?.parts.some(isEntry)) attempt.shell.entriesRead.push(resolved);
  if (binding !== undefined) return binding;
  const value = inherited(attempt, resolved);
  // An unknown variable may be an array.
  return { items: [value], certain: textOf(value) === undefined ? 0 : 1, inherited: true };
}

/** The item at an index, or each that may be there. Undefined if there is none. */
export function itemAt(attempt: Attempt, { items, certain }: Items, index: number | undefined): Value | undefined {
  if (index !== undefined && index >= 0 && index < certain) return items[index];
  if (index !== undefined && certain === items.length) return items.at(index);
  const candidates = index === undefined || index < 0 ? items : items.slice(certain);
  return candidates.length === 0 ? undefined : attempt.pick(candidates);
}

export function readScalar(attempt: Attempt, name: string): Value | undefined {
  return itemAt(attempt, readVariable(attempt, name), 0);
}

export function fieldSeparators(attempt: Attempt): string {
  const value = attempt.state.variables.has('IFS') ? readScalar(attempt, 'IFS') : undefined;
  return (value && textOf(value)) ?? ' \t\n';
}

export function assign(attempt: Attempt, name: string, { items, certain, array }: Items, exported = false): void {
  const resolved = resolve(attempt, name);
  const { script, runner } = attempt.shell;
  const before = attempt.state.variables.get(resolved) ?? NOT_SET;
  const wasExported = before.some((binding) =>
    binding === undefined || binding.inherited
      ? inheritedVariable(resolved, script.place, runner.context) !== undefined
      : binding.exported,
  );
  attempt.shell.assigned.add(resolved);
  if (resolved === 'GLOBIGNORE') attempt.shell.wideGlobs = true;
  const fixed = before.filter((binding) => binding?.readOnly);
  if (fixed.length === before.length) return;
  const binding = { items, certain, array, exported: exported || wasExported || attempt.state.allexport };
  attempt.state = withVariable(attempt.state, resolved, [binding, ...fixed]);
}

/** Gives the running function its own, unset variable. */
export function makeLocal(attempt: Attempt, name: string): void {
  const { shadows, variables } = attempt.state;
  const earlier = shadows.get(name) ?? NOT_SET;
  if (!earlier.includes(undefined)) return;
  const hidden = variables.get(name) ?? NOT_SET;
  const local = { items: [], certain: 0, exported: hidden.some((binding) => binding?.exported) };
  const saved = earlier.map((shadow) => shadow ?? { hidden });
  attempt.state = { ...withVariable(attempt.state, name, [local]), shadows: withEntry(shadows, name, saved) };
}

export function exportedVariables(attempt: Attempt): Record<string, Value> | undefined {
  const entries: [string, Value][] = [];
  for (const [name, bindings] of attempt.state.variables) {
    if (!bindings.some((binding) => binding?.exported)) continue;
    const binding = attempt.pin(name);
    if (binding?.exported) entries.push([name, binding.items[0] ?? EMPTY]);
  }
  for (const [name, definitions] of attempt.state.functions) {
    const definition = definitions.find((candidate) => candidate?.exported);
    if (definition === undefined) continue;
    const { source, body } = definition;
    const parts = source.parts(`() ${source.text.slice(body.start, body.end)}`);
    entries.push([`BASH_FUNC_${name}%%`, { parts, span: source.locate(body.start, body.end) }]);
  }
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

function isSameUnknown(a: UnknownPart, b: UnknownPart): boolean {
  if (a.origin === b.origin) return true;
  return a.origin.kind === 'variable' && b.origin.kind === 'variable' && a.origin.name === b.origin.name;
}

/** The state once a guard has shown that a value is not empty. It holds for every copy of the value. */
export function assumeNotEmpty(state: State, value: Value): State {
  const [part, second] = value.parts;
  if (part === undefined || second !== undefined || !isUnknown(part) || isEmpty(value) === false) return state;
  const narrow = (item: Value): Value => withoutEmptiness(item, (other) => isSameUnknown(part, other));
  const holds = (item: Value): boolean => item.parts.some((other) => mayBeEmpty(other) && isSameUnknown(part, other));
  const variables = new Map(state.variables);
  for (const [name, bindings] of variables) {
    if (!bindings.some((binding) => binding?.items.some(holds))) continue;
    variables.set(
      name,
      bindings.map((binding) => binding && { ...binding, items: binding.items.map(narrow) }),
    );
  }
  if (part.origin.kind === 'variable' && !variables.has(part.origin.name)) {
    variables.set(part.origin.name, [{ ...scalar(narrow(value)), certain: 0, inherited: true }]);
  }
  const directories = state.directories.some(({ cwd }) => holds(cwd))
    ? state.directories.map((directory) => directoryWith(directory, { cwd: narrow(directory.cwd) }))
    : state.directories;
  return stateWith(state, { variables, directories });
}

/** The state after code that was not read. Variables keep their values, but an empty one may have been filled. */
export function afterUnreadCode(state: State): State {
  const variables = new Map(state.variables);
  for (const [name, bindings] of variables) {
    const isBlank = (binding: Binding | undefined): boolean => binding?.items.every(isEmpty) === true;
    if (name === '@' || name.startsWith('-') || !bindings.some(isBlank)) continue;
    const filled = { items: [unknownVariable(name)], certain: 0 };
    variables.set(
      name,
      bindings.map((binding) => (isBlank(binding) ? { ...binding, ...filled } : binding)),
    );
  }
  return stateWith(state, { variables, doubtful: true });
}
