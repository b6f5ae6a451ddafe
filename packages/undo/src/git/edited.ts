import { join } from 'node:path';
import { Pace } from '../disk/pace.ts';
import { isWithin } from '../disk/paths.ts';
import type { FileTable } from '../store/file-table.ts';
import { type GitIndex, pathOfIndexName } from './index-file.ts';
import type { Repository } from './repository.ts';

/** Past this many, git is as quick. */
const MOST_EDITED = 5000;

/** The entries of an index from which the working files may differ. */
export interface PossiblyEdited {
  readonly index: GitIndex;
  readonly entries: readonly number[];
}

interface Comparison extends PossiblyEdited {
  /** The table's count of changes at the time. */
  readonly changeCount: number;
}

/** Compares the table with git's index, and looks at no file. After the first time, it compares only what has changed. */
export class EditedFiles {
  readonly #files: FileTable;
  readonly #latest = new WeakMap<Repository, Comparison>();

  constructor(files: FileTable) {
    this.#files = files;
  }

  /** Undefined for a small repository, and when there are many. Submodules are left out. */
  async in(repository: Repository | undefined): Promise<PossiblyEdited | undefined> {
    if (!repository?.isLarge) return undefined;
    const { index, workTree, hasSeen } = repository;
    const { changeCount } = this.#files;
    const entries: number[] = [];
    const pace = new Pace();
    for (const entry of this.#inDoubt(repository) ?? index.offsets) {
      if (pace.wantsPause) await pace.pause();
      const version = this.#files.get(join(workTree, pathOfIndexName(index.nameOf(entry))));
      const isUnchanged = version && (version.id === index.idOf(entry) || hasSeen(entry, version));
      if (isUnchanged || index.isSubmodule(entry)) continue;
      if (entries.push(entry) > MOST_EDITED) return undefined;
    }
    this.#latest.set(repository, { index, entries, changeCount });
    return { index, entries };
  }

  /** The entries that were edited last time, or have changed since on either side. Undefined when any may have. */
  #inDoubt(repository: Repository): number[] | undefined {
    const latest = this.#latest.get(repository);
    const paths = latest && this.#files.changedSince(latest.changeCount);
    if (latest === undefined || paths === undefined) return undefined;
    const names = latest.index.differingNames(repository.index);
    for (const entry of latest.entries) names.add(latest.index.nameOf(entry));
    for (const path of paths) if (isWithin(path, repository.workTree)) names.add(repository.nameOf(path));
    return [...names].flatMap((name) => repository.index.entriesOf(name));
  }
}
