import { dirname, join } from 'node:path';
import { isPrecious } from '../disk/names.ts';
import { Pace } from '../disk/pace.ts';
import { interpret } from '../git/changes.ts';
import { type KnownIds, MANY_FILES } from '../git/repository.ts';
import {
  type Change,
  type GitChange,
  type Heading,
  isFolder,
  isSame,
  newHeading,
  type Part,
  type Stored,
  type Version,
  versionOf,
} from '../store/records.ts';
import { type Author, Authorship, wasBornBefore } from './authorship.ts';
import type { BuildOutput } from './build-output.ts';
import { Keeper, type KeeperOptions } from './keeper.ts';
import type { Difference } from './scan.ts';

/** A process that is cut short loses no more of its work than this. */
const RECORD_ROWS = 2000;
const RECORD_BYTES = 32 * 1024 * 1024;
/** What is copied from build folders: at first, and later, when more than a few files have changed, nothing. */
const FIRST_OUTPUT = { files: 2000, bytes: 20 * 1024 * 1024 };
const EDITED_OUTPUT = { files: 10, bytes: 256 * 1024 };

export const UNFINISHED = 'saving has not finished yet';

/** Another process has written to the log, so the table is no longer what the differences were taken from. */
export class Overtaken extends Error {}

/** To whom a look's changes are put down. */
export interface Attribution {
  readonly heading: Heading;
  /** What appears is the call's doing. It is not, where the workspace was not saved whole before the call. */
  readonly ownsNewFiles?: boolean | undefined;
  /** Says that a new content is likely someone else's, so that undo keeps it. */
  readonly isNewerWork?: ((path: string, after: Version) => boolean) | undefined;
  /** Given when the changes are surely the agent's work. */
  readonly author?: Author | undefined;
}

export interface CaptureOptions extends KeeperOptions {
  readonly buildOutput: BuildOutput;
  readonly attribution: Attribution;
  /** Paths that are copied even from a build folder. */
  readonly named?: ReadonlySet<string> | undefined;
  isStopped(): boolean;
}

/** Saves what a scan found, most precious first, and writes it in the log. */
export class Capture {
  /** What went into the history. */
  readonly changes: Change[] = [];
  readonly git: GitChange[] = [];
  /** The names of git's object files that have appeared. */
  readonly newObjects = new Set<string | undefined>();
  readonly keeper: Keeper;
  readonly heading: Heading;
  readonly #options: CaptureOptions;
  readonly #differences: readonly Difference[];
  readonly #authorship: Authorship | undefined;
  readonly #pace = new Pace();
  #contents = new Map<string, Stored>();
  #rows: Change[] = [];
  #history: Change[] = [];
  #movedInodes: Set<number> | undefined;

  constructor(differences: readonly Difference[], options: CaptureOptions) {
    const { attribution, store, scope } = options;
    this.#options = options;
    this.heading = attribution.heading;
    this.#differences = differences;
    this.keeper = new Keeper(options);
    this.#authorship =
      attribution.author &&
      new Authorship(attribution.author, differences, store, (path) => Boolean(scope.gitFolderOf(path)));
  }

  async run(): Promise<void> {
    const { scope, buildOutput } = this.#options;
    const objects: Difference[] = [];
    const gitFiles: Difference[] = [];
    const others: Difference[] = [];
    for (const difference of this.#differences) {
      const { path, now } = difference;
      if (scope.gitFolderOf(path)) (scope.objectNameOf(path) ? objects : gitFiles).push(difference);
      else (isFolder(now) && path.endsWith('.git') ? objects : others).push(difference);
    }
    // These take next to no time, and every file that git holds rests on them.
    for (const difference of objects) await this.#take(difference);
    await this.#takeGitFiles(gitFiles);
    const unknown = others.length > MANY_FILES ? await this.#takeKnownToGit(others) : others;
    const output = await buildOutput.among(unknown);
    const rankOf = ({ path, now }: Difference): number => (isPrecious(path) ? 0 : (now?.size ?? 0));
    const work = unknown.flatMap((difference) =>
      output.has(difference) ? [] : { difference, rank: rankOf(difference) },
    );
    for (const { difference } of work.sort((a, b) => a.rank - b.rank)) await this.#take(difference);
    await this.#takeOutput([...output].sort((a, b) => (a.now?.size ?? 0) - (b.now?.size ?? 0)));
    this.#commit();
  }

  /** Takes the files of large checkouts that git has seen just as they are, unread. Resolves to the rest. */
  async #takeKnownToGit(differences: readonly Difference[]): Promise<Difference[]> {
    const rest: Difference[] = [];
    let folder = '';
    let idOf: KnownIds | undefined;
    for (const difference of differences) {
      const { path, now } = difference;
      if (now && dirname(path) !== folder) {
        folder = dirname(path);
        idOf = await this.keeper.knownIdsAt(path);
        await this.#pauseIfDue();
      }
      const id = now && !isFolder(now) ? idOf?.(now) : undefined;
      if (!now || id === undefined) rest.push(difference);
      else this.#add(difference, this.#withMaker(difference, Object.assign(now, { id, keptIn: 'git' })));
      if (this.#rows.length >= RECORD_ROWS) this.#commit();
    }
    return rest;
  }

  /** Keeps the contents alone, and leaves the table as it is. */
  async noteInterim(): Promise<void> {
    const interim: Change[] = [];
    for (const difference of this.#differences) {
      const version = await this.#versionOf(difference, false, true);
      if (version?.keptIn === 'packs' && !isSame(difference.before, version))
        interim.push({ path: difference.path, before: version, after: difference.before });
    }
    if (interim.length === 0) return;
    this.#commit({ interim });
    // The older versions stay within reach, as those of any edit between calls.
    const changes = interim.map(({ path, before, after }) => ({ path, before: after, after: before }));
    this.#options.store.note({ part: { heading: newHeading('between', '', this.#options.scope.root), changes } });
  }

  async #takeOutput(output: readonly Difference[]): Promise<void> {
    const { store, named } = this.#options;
    const files = output.filter(({ now }) => !isFolder(now));
    const isEdit = files.length <= EDITED_OUTPUT.files;
    const allowance = { ...(!store.isWhole ? FIRST_OUTPUT : isEdit ? EDITED_OUTPUT : { files: 0, bytes: 0 }) };
    for (const difference of output) {
      const { path, before, now } = difference;
      // A version that was too recent to trust is read again, and stays saved.
      const wasKept = before?.keptIn !== undefined && before.mtimeMs === now?.mtimeMs;
      if (!isFolder(now)) allowance.files--;
      allowance.bytes -= now?.size ?? 0;
      await this.#take(
        difference,
        true,
        (allowance.files >= 0 && allowance.bytes >= 0) || wasKept || named?.has(path) === true,
      );
    }
  }

  /** They go in one record with what they mean. */
  async #takeGitFiles(differences: readonly Difference[]): Promise<void> {
    const { store, scope, repositories } = this.#options;
    if (differences.length === 0) return;
    this.#commit();
    for (const difference of differences) this.#add(difference, await this.#versionOf(difference, false, true));
    const own = repositories.around(scope.root);
    const read = (id: string | undefined): Buffer | undefined => this.keeper.read(id);
    const { git, plain } = interpret(this.#history, { files: store.files, root: scope.root, own, read });
    this.#history = plain;
    this.#commit(git.length > 0 ? { git } : undefined);
  }

  async #take(difference: Difference, isOutput = false, isCopied = true): Promise<void> {
    this.#add(difference, await this.#versionOf(difference, isOutput, isCopied));
    if (this.#rows.length >= RECORD_ROWS || this.keeper.pendingBytes >= RECORD_BYTES) this.#commit();
  }

  async #versionOf(difference: Difference, isOutput: boolean, isCopied: boolean): Promise<Version | undefined> {
    const { now } = difference;
    await this.#pauseIfDue();
    if (now === undefined) return undefined;
    const seen = isOutput ? versionOf(now, { isOutput }) : now;
    return this.#withMaker(difference, isCopied && !isFolder(now) ? await this.keeper.keep(difference, seen) : seen);
  }

  async #pauseIfDue(): Promise<void> {
    if (this.#pace.wantsPause) await this.#pace.pause();
    if (this.#options.isStopped()) throw new Error(UNFINISHED);
  }

  /** Also notes a new copy, which is first seen with this path and maker. */
  #withMaker(difference: Difference, kept: Version): Version {
    const { path, before } = difference;
    const { id } = kept;
    const isSameContent = before && isFolder(before) === isFolder(kept) && isSame({ ...before, mode: kept.mode }, kept);
    const maker = isSameContent ? before.maker : this.#authorship?.makerOf(difference, kept);
    const stored = id && maker && maker.from?.id !== id ? this.#options.store.packs.byId.get(id) : undefined;
    // What an earlier session made, and this one has written anew, is this one's from now on.
    const adopted = stored?.maker && stored.maker.session !== maker?.session ? stored : undefined;
    const place = id && kept.keptIn === 'packs' ? (this.keeper.pending.get(id) ?? adopted) : undefined;
    if (id && place && !this.#contents.has(id)) this.#contents.set(id, { ...place, id, path, maker });
    return maker ? versionOf(kept, { maker }) : kept;
  }

  #add(difference: Difference, after: Version | undefined): void {
    const { path, before } = difference;
    const isUntouched =
      before && after && before.ctimeMs === after.ctimeMs && before.ino === after.ino && isSame(before, after);
    if (isUntouched && before.keptIn === after.keptIn) return;
    this.#rows.push({ path, after });
    if (after?.keptIn === 'objects') this.newObjects.add(after.id);
    const isNewer = after?.keptIn === 'packs' && after.size > 0 && this.#options.attribution.isNewerWork?.(path, after);
    if (this.#isHistory(difference, after))
      this.#history.push({ path, before, after, leaves: isNewer ? [] : undefined });
  }

  #isHistory(difference: Difference, after: Version | undefined): boolean {
    const { before, isLeftOut } = difference;
    const { ownsNewFiles, heading } = this.#options.attribution;
    if (isLeftOut || isSame(before, after)) return false;
    // Output that was never saved, and is built again, has no version to go back to.
    if (before) return !before.isOutput || before.keptIn !== undefined || isFolder(before);
    if (!ownsNewFiles || !after || (after.isOutput && !after.keptIn && !isFolder(after) && !after.maker?.from))
      return false;
    // A new object matters only as part of a new repository.
    if (after.keptIn === 'objects')
      return !this.#options.store.files.get(join(difference.path, '..', '..', '..', 'HEAD'));
    // Taking back the arrival of a file from elsewhere would delete it.
    return !wasBornBefore(difference, heading.timeMs) || this.#wasMoved(after);
  }

  #wasMoved({ ino }: Version): boolean {
    this.#movedInodes ??= new Set(this.#differences.flatMap(({ before }) => before?.ino ?? []));
    return this.#movedInodes.has(ino);
  }

  #commit(more?: Omit<Part, 'heading'>): void {
    const { store, attribution } = this.#options;
    const [files, changes, contents] = [this.#rows, this.#history, [...this.#contents.values()]];
    if (files.length + contents.length === 0 && !more) return;
    const part = changes.length > 0 || more ? { heading: attribution.heading, changes, ...more } : undefined;
    if (!store.log.append({ contents, files, part })) throw new Overtaken();
    for (const change of changes) this.changes.push(change);
    for (const change of more?.git ?? []) this.git.push(change);
    [this.#rows, this.#history, this.#contents] = [[], [], new Map()];
    this.keeper.pending.clear();
    this.keeper.pendingBytes = 0;
  }
}
