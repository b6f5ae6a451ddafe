import { dirname } from 'node:path';
import { ancestry, child, isWithin, pathWithin } from '../disk/paths.ts';
import type { FileTable } from '../store/file-table.ts';
import { type Change, type GitChange, isFolder, type Version } from '../store/records.ts';
import { GitIndex } from './index-file.ts';
import { pathIn, type Repository } from './repository.ts';

const REF_VALUE = /^(?:[0-9a-f]{40,64}|ref: refs\/\S+)$/;
const STASH_LOG = 'logs/refs/stash';
/** Git writes these again as it goes. */
const BOOKKEEPING = /^(?:(?:ORIG|FETCH)_HEAD|COMMIT_EDITMSG|AUTO_MERGE|info\/refs|refs\/stash|gc\.log)$/;

export interface GitFiles {
  /** As they were before the changes. */
  readonly files: FileTable;
  readonly root: string;
  /** The working tree that the root is in. */
  readonly own: Repository | undefined;
  read(id: string | undefined): Buffer | undefined;
}

type VersionAt = (path: string) => Version | undefined;
type Values = ReadonlyMap<string, string>;

/** One git folder before or after the changes. Each method throws when a file is not as git writes it. */
class Side {
  readonly #versionAt: VersionAt;
  readonly #state: GitFiles;
  #packed: Values | undefined;

  constructor(versionAt: VersionAt, state: GitFiles) {
    this.#versionAt = versionAt;
    this.#state = state;
  }

  #bytes(name: string): Buffer | undefined {
    const version = this.#versionAt(name);
    if (version === undefined || isFolder(version)) return undefined;
    return this.#state.read(version.id) ?? unreadable();
  }

  #lines(name: string): string[] {
    return (this.#bytes(name)?.toString() ?? '').split('\n').filter((line) => /^[^#^]/.test(line));
  }

  get packedRefs(): Values {
    this.#packed ??= new Map(
      this.#lines('packed-refs').map((line) => {
        const [, id = '', name = ''] = /^([0-9a-f]{40,64}) (refs\/\S+)$/.exec(line) ?? unreadable();
        return [name, id];
      }),
    );
    return this.#packed;
  }

  refs(names: Iterable<string>): Values {
    const values = new Map<string, string>();
    for (const name of names) {
      const value = this.#bytes(name)?.toString().trim() ?? this.packedRefs.get(name);
      if (value !== undefined) values.set(name, REF_VALUE.test(value) ? value : unreadable());
    }
    return values;
  }

  stashes(): Values {
    return new Map(this.#lines(STASH_LOG).map((line) => [line.split(' ')[1] ?? '', line.split('\t')[1] ?? '']));
  }

  index(): GitIndex {
    const version = this.#versionAt('index');
    if (version === undefined || isFolder(version)) return GitIndex.EMPTY;
    const index = this.#state.own?.indexOf(version) ?? GitIndex.parse(this.#bytes('index') ?? unreadable());
    return index?.isIntact ? index : unreadable();
  }
}

function unreadable(): never {
  throw new Error('it is not as git writes it');
}

/** The entries of each path that differs between two indexes, on either side. */
function differingEntries(before: GitIndex, after: GitIndex): [Values, Values] {
  const names = before.differingNames(after);
  return [before.describe(names), after.describe(names)];
}

function meaningOf(name: string, before: Side, after: Side): [GitChange['kind'], Values, Values] | undefined {
  if (name === 'index') return ['staged', ...differingEntries(before.index(), after.index())];
  if (name === STASH_LOG) return ['stash', before.stashes(), after.stashes()];
  if (name !== 'packed-refs')
    return /^(?:HEAD$|refs\/)/.test(name) ? ['ref', before.refs([name]), after.refs([name])] : undefined;
  const names = new Set([...before.packedRefs.keys(), ...after.packedRefs.keys()]);
  names.delete('refs/stash');
  return ['ref', before.refs(names), after.refs(names)];
}

/** A worktree that lies elsewhere has an agent of its own, whose work is not this call's. */
function isOwn(gitDir: string, { root, own }: GitFiles): boolean {
  return gitDir === own?.gitDir || isWithin(pathIn(child(gitDir, 'gitdir')) ?? gitDir, root);
}

/**
 * Turns changes to git's own files into changes of refs, stashes and staged content, which can be taken back one by one
 * whatever git has done since. `plain` is the rest, and all of a repository that has come, gone or been damaged.
 */
export function interpret(changes: readonly Change[], state: GitFiles): { git: GitChange[]; plain: Change[] } {
  const changed = new Map(changes.map((change) => [change.path, change]));
  const beforeAt: VersionAt = (path) => state.files.get(path);
  const afterAt: VersionAt = (path) => (changed.has(path) ? changed.get(path)?.after : beforeAt(path));
  const has = (folder: string, name: string): boolean =>
    Boolean(beforeAt(child(folder, name)) ?? afterAt(child(folder, name)));
  const isGitDir = (folder: string): boolean =>
    has(folder, 'HEAD') && (has(folder, 'config') || has(folder, 'commondir'));
  const byGitDir = new Map<string | undefined, Change[]>();
  for (const change of changes) {
    const gitDir = [...ancestry(dirname(change.path))].find(isGitDir);
    if (byGitDir.get(gitDir)?.push(change) === undefined) byGitDir.set(gitDir, [change]);
  }
  const results = Array.from(byGitDir, ([gitDir, own]) => {
    const sideOf = (at: VersionAt): Side => new Side((name) => at(resolveName(gitDir ?? '', name)), state);
    try {
      return gitDir
        ? interpretIn(gitDir, own, [sideOf(beforeAt), sideOf(afterAt)], isOwn(gitDir, state))
        : { git: [], plain: own };
    } catch {
      return { git: [], plain: own };
    }
  });
  return { git: results.flatMap(({ git }) => git), plain: results.flatMap(({ plain }) => plain) };
}

/** Throws unless git could work in the folder both before and after. */
function interpretIn(
  gitDir: string,
  changes: readonly Change[],
  sides: [Side, Side],
  isOurs: boolean,
): { git: GitChange[]; plain: Change[] } {
  if (sides.some((side) => side.refs(['HEAD']).size === 0)) unreadable();
  const git = new Map<string, GitChange>();
  const plain = changes.filter(({ path, before, after }) => {
    const name = pathWithin(path, gitDir);
    if (isFolder(before ?? after)) return before !== undefined || !/^(?:objects|refs|logs)(?:\/|$)/.test(name);
    if (BOOKKEEPING.test(name) || !(isOurs || /^(?:refs\/|packed-refs$|logs\/refs\/)/.test(name))) return false;
    const [kind, was, is] = meaningOf(name, ...sides) ?? [];
    // A reflog that has only grown has lost nothing.
    if (!kind || !was || !is) return !name.startsWith('logs/') || (after?.size ?? 0) <= (before?.size ?? 0);
    for (const each of new Set([...was.keys(), ...is.keys()])) {
      const change = { gitDir, kind, name: each, before: was.get(each), after: is.get(each) };
      if (change.before !== change.after) git.set(keyOf(change), change);
    }
    return false;
  });
  return { git: [...git.values()], plain };
}

function resolveName(gitDir: string, name: string): string {
  return name.split('/').reduce(child, gitDir);
}

export function keyOf({ gitDir, kind, name }: GitChange): string {
  return `${gitDir}\0${kind}\0${name}`;
}
