import {
  absolutePath,
  changeDirectory,
  contextAt,
  isUnknown,
  prefixOf,
  remembering,
  type Span,
  splitValue,
  temporaryFolder,
  textOf,
  type Value,
} from '@shellbrake/ir/internal';
import type { Attempt } from '../shell/attempt.ts';
import { print } from '../shell/output.ts';
import { directoryWith, ending, type Flow, NOT_SET, type State, stateWith, withVariable } from '../shell/state.ts';
import { concatenate, derivedFrom, EMPTY, isEmpty, keyOf, plain } from '../shell/values.ts';
import { readScalar, shownDirectory } from '../shell/variables.ts';
import { type Builtin, readOptions } from './builtin.ts';

const REMEMBERED_FOLDERS = 32;

function folderKey(attempt: Attempt, path: Value): string {
  return keyOf(absolutePath(path, attempt.place, attempt.shell.runner.context));
}

function isAtOrBelow(path: string, folder: string): boolean {
  return path === folder || (path.startsWith(folder) && /[\\/]/.test(folder.slice(-1) + path.charAt(folder.length)));
}

function standardFolders(attempt: Attempt): string[] {
  const { place, shell } = attempt;
  const { home, workspace, platform } = contextAt(place.site, shell.runner.context);
  const standard = [home, workspace, temporaryFolder(place, shell.runner.context), '/tmp'];
  return platform === 'win32' ? standard.map((path) => folderKey(attempt, plain(path))) : standard;
}

export function withFolders(attempt: Attempt, state: State, paths: readonly Value[]): State {
  const added = paths.slice(-REMEMBERED_FOLDERS).map((path) => folderKey(attempt, path));
  return stateWith(state, { folders: [...state.folders, ...added].slice(-REMEMBERED_FOLDERS) });
}

/** Whether a folder lies where the user can be counted on to make one. */
function isOwnPlace(attempt: Attempt, path: Value): boolean {
  const key = folderKey(attempt, path);
  return !key.startsWith('/') || standardFolders(attempt).some((folder) => isAtOrBelow(key, folder));
}

function makeFolders(attempt: Attempt, paths: readonly Value[], mayExist: boolean): Flow {
  const { state, directory } = attempt;
  const ok = withFolders(attempt, state, paths);
  if (!paths.every((path) => isOwnPlace(attempt, path))) return { ok, fail: state };
  // Without `-p`, it fails where the folder is there already.
  return { ok, fail: mayExist ? stateWith(ok, { directories: [directoryWith(directory, { unlikely: true })] }) : ok };
}

/** The flow of a program, which may have made or removed a folder that a later `cd` names. */
export function noteFolders(attempt: Attempt, program: string, args: readonly Value[]): Flow {
  const { state } = attempt;
  const removes = state.folders.length > 0 && (program === 'rm' || program === 'rmdir' || program === 'mv');
  if (program !== 'mkdir' && !removes) return ending(state, undefined);
  const paths = args.filter((arg) => !prefixOf(arg).startsWith('-'));
  const makesParents = args.some((arg) => /^(?:-v?pv?|--parents)$/.test(prefixOf(arg)));
  if (!removes) return makeFolders(attempt, paths, makesParents);
  const gone = (program === 'mv' ? paths.slice(0, -1) : paths).map((path) => folderKey(attempt, path));
  const folders = state.folders.filter((folder) => !gone.some((path) => isAtOrBelow(folder, path)));
  return ending(stateWith(state, { folders }), undefined);
}

function isCertainToExist(attempt: Attempt, folder: Value): boolean {
  const last = folder.parts.at(-1);
  if (last !== undefined && isUnknown(last) && last.origin.kind === 'fresh') return true;
  const key = keyOf(folder);
  const known = [keyOf(attempt.directory.cwd), ...standardFolders(attempt), ...attempt.state.folders];
  return known.some((path) => isAtOrBelow(path, key));
}

function arrive(attempt: Attempt, cwd: Value, failedCd: Span | undefined, stack: readonly Value[]): State {
  const { directory } = attempt;
  const arrived = directoryWith(directory, { cwd, failedCd, unlikely: false, previous: [directory.cwd], stack });
  let state: State = stateWith(attempt.state, { directories: [arrived] });
  for (const name of ['PWD', 'OLDPWD']) if (state.variables.has(name)) state = withVariable(state, name, NOT_SET);
  return state;
}

/** A plain name is looked for in each folder of `CDPATH`, where that is known to be set, and then here. */
function searched(attempt: Attempt, target: Value): Value {
  const { state, shell } = attempt;
  const isSet = state.variables.has('CDPATH') || shell.runner.context.env?.CDPATH;
  const path = isSet && !/^(?:\/|[a-z]:|\.\.?(?:\/|$)|$)/i.test(prefixOf(target)) && readScalar(attempt, 'CDPATH');
  const folders = path ? splitValue(path, ':').filter((folder) => !isEmpty(folder) && textOf(folder) !== '.') : [];
  if (folders.length === 0) return target;
  return attempt.pick([target, ...folders.map((folder) => concatenate(folder, plain('/'), target))]);
}

function change(attempt: Attempt, named: Value, span: Span, stack: readonly Value[]): Flow {
  const target = searched(attempt, named);
  const { directory, place, state } = attempt;
  const cwd = changeDirectory(target, place, attempt.shell.runner.context);
  attempt.shell.spend(4 * keyOf(cwd).length);
  // Only an absolute path undoes an earlier failure.
  const isAbsolute = /^(?:\/|[a-z]:)/i.test(prefixOf(target));
  const ok = arrive(attempt, cwd, isAbsolute ? undefined : directory.failedCd, stack);
  if (isCertainToExist(attempt, cwd)) return ending(ok, true);
  const conditions = remembering(directory.conditions, { kind: 'failed', step: span, folder: cwd });
  return {
    ok,
    fail: stateWith(state, {
      directories: [directoryWith(directory, { conditions, failedCd: directory.failedCd ?? span })],
    }),
  };
}

/** zsh's `cd old new` replaces text in the path of the working directory. */
function replacedInPath(cwd: Value, operands: readonly Value[]): Value {
  const [path, old, replacement] = [cwd, ...operands].map(textOf);
  if (path === undefined || old === undefined || replacement === undefined) return derivedFrom([], 'cd', false);
  return plain(path.replace(old, () => replacement));
}

export const cd: Builtin = (attempt, { args, span }) => {
  const { directory } = attempt;
  const { operands } = readOptions(args);
  const [operand = EMPTY] = operands;
  if (textOf(operand) === '-') {
    const previous = directory.previous.length > 0 ? attempt.pick(directory.previous) : undefined;
    if (previous === undefined) return change(attempt, readScalar(attempt, 'OLDPWD') ?? EMPTY, span, directory.stack);
    const arrived = arrive(attempt, previous, undefined, directory.stack);
    return ending(print(arrived, concatenate(shownDirectory(attempt, previous), plain('\n'))), true);
  }
  if (operands.length === 2 && attempt.shell.isZsh())
    return change(attempt, replacedInPath(directory.cwd, operands), span, directory.stack);
  // An unquoted empty word vanishes, and a bare `cd` goes home.
  const mayVanish = isEmpty(operand) === undefined && attempt.spreads.includes(operand);
  const goesHome = operands.length === 0 || (mayVanish && attempt.pick([false, true]));
  const flow = change(attempt, goesHome ? (readScalar(attempt, 'HOME') ?? EMPTY) : operand, span, directory.stack);
  return operands.length > 1 ? { ok: flow.ok, fail: flow.fail ?? attempt.state } : flow;
};

/** `pushd` and `popd` list the stack. */
function listing(flow: Flow): Flow {
  return { ok: flow.ok && print(flow.ok, derivedFrom([], 'dirs')), fail: flow.fail };
}

/** With `-n`, `+N` or `-N`, the directory may stay, or become any on the stack. */
function rotate(attempt: Attempt): Flow {
  const { cwd, stack, failedCd } = attempt.directory;
  return ending(arrive(attempt, attempt.pick([cwd, ...stack]), failedCd, [derivedFrom([], 'dirs', false)]), undefined);
}

export const pushd: Builtin = (attempt, { args, span }) => {
  const { cwd, stack } = attempt.directory;
  const { options, operands } = readOptions(args);
  const isReplacement = operands.length === 2 && attempt.shell.isZsh();
  const target = isReplacement ? replacedInPath(cwd, operands) : operands[0];
  if (options.size > 0 || /^\+\d/.test(prefixOf(target ?? EMPTY))) return listing(rotate(attempt));
  if (target !== undefined) return listing(change(attempt, target, span, [cwd, ...stack]));
  const [top, ...rest] = stack;
  if (top === undefined) return ending(attempt.state, false);
  return listing(ending(arrive(attempt, top, undefined, [cwd, ...rest]), true));
};

export const popd: Builtin = (attempt, { args }) => {
  const [top, ...rest] = attempt.directory.stack;
  if (top === undefined) return ending(attempt.state, undefined);
  return listing(args.length > 0 ? rotate(attempt) : ending(arrive(attempt, top, undefined, rest), true));
};

export const pwd: Builtin = (attempt) =>
  ending(print(attempt.state, concatenate(shownDirectory(attempt, attempt.directory.cwd), plain('\n'))), true);
