import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type GitIndex, indexName, pathOfIndexName, recordsOf } from '@shellbrake/undo/disk';
import type { InspectInput } from '../types.ts';
import type { Repository } from './repository.ts';
import { type Change, knownId, type Tracked } from './tracked.ts';

export const STAGED = 'diff-index --cached -z --no-renames --no-relative --ignore-submodules=all'.split(' ');

/** Undefined before the first commit, and during a conflict. */
async function stagedChanges(repository: Repository): Promise<Map<string, Change> | undefined> {
  const fields = await repository.fields([...STAGED, '--raw', '--no-abbrev', 'HEAD', '--']).catch(() => undefined);
  if (fields === undefined) return undefined;
  const changes = new Map<string, Change>();
  for (let at = 0; at < fields.length; at += 2) {
    const [, indexMode, headId, indexId, state] = fields[at]?.split(' ') ?? [];
    if (state === 'U') return undefined;
    changes.set(fields[at + 1] ?? '', { headId: knownId(headId), indexId: knownId(indexId), indexMode, edited: false });
  }
  return changes;
}

/** Git decides, since it may convert line endings. With an index of just these entries, it does not load the large one. */
async function editedAmong(
  repository: Repository,
  index: GitIndex,
  entries: readonly number[],
  stateFolder: string,
): Promise<number[]> {
  if (entries.length === 0) return [];
  const settings = await repository.withoutFilters();
  const file = resolve(stateFolder, `index-${randomUUID()}`);
  try {
    writeFileSync(file, index.fileOf(entries), { mode: 0o600 });
    const names = await repository.run(['ls-files', '--modified', '-z'], {
      settings,
      variables: { GIT_INDEX_FILE: file },
    });
    return recordsOf(names, '\0', 'latin1').flatMap((name) => index.entriesOf(name));
  } finally {
    rmSync(file, { force: true });
  }
}

function entriesIn(index: GitIndex): Tracked['entries'] {
  return {
    // A file that git overlooks matters only once it is edited, and then the whole tree is left to git.
    overlooked: [],
    get hasSubmodules() {
      return index.offsets.some((entry) => index.isSubmodule(entry));
    },
    has: (path) => index.entriesOf(indexName(path)).length > 0,
    get: (path) => index.entriesOf(indexName(path)).map((at) => ({ mode: index.modeOf(at), id: index.idOf(at) }))[0],
  };
}

/** What `git status` would say of a large working tree, from the call's snapshot. Undefined where that cannot tell. */
export async function trackedBySnapshot(
  repository: Repository,
  { call, stateFolder }: InspectInput,
): Promise<Tracked | undefined> {
  const { index, entries = [] } = (await call?.possiblyEdited(repository.root)) ?? {};
  if (index === undefined || !entries.every((entry) => index.isOrdinary(entry))) return undefined;
  const [changes, edited] = await Promise.all([
    stagedChanges(repository),
    editedAmong(repository, index, entries, stateFolder),
  ]);
  if (changes === undefined) return undefined;
  for (const entry of edited) {
    const [path, id] = [pathOfIndexName(index.nameOf(entry)), index.idOf(entry)];
    changes.set(path, { headId: id, indexId: id, indexMode: index.modeOf(entry), ...changes.get(path), edited: true });
  }
  return { entries: entriesIn(index), changes };
}
