import { dirname } from 'node:path';
import { causeOf, entryAt, isWithin } from '../disk/paths.ts';
import type { PossiblyEdited } from '../git/edited.ts';
import type { Repositories } from '../git/repository.ts';
import { UNFINISHED } from '../workspace/capture.ts';
import type { Loss } from '../workspace/losses.ts';
import type { OpenCall } from '../workspace/open-calls.ts';
import { watchWhileAsked } from '../workspace/question-watch.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { OwnWorks } from './own-work.ts';
import { settle } from './settle.ts';
import { LATER_WAIT_MS, saveInTime, within } from './waiting.ts';

/** Up to this many named files, their copies are read back before they are reported as saved. */
const MOST_VERIFIED = 1000;
/** Each later look, until the call ends, costs more with each path that it remembers. */
const MOST_REMEMBERED = 200;
/** What a save holds in memory grows with its paths. */
const SAVED_AT_ONCE = 5000;

/** One call of an agent's, from just before it runs. Only `flush` rejects. */
export class Call {
  /** Says what is this session's own work. */
  readonly work: OwnWorks;
  readonly #workspace: Workspace;
  readonly #named = new Set<string>();
  #record: OpenCall;

  constructor(workspace: Workspace, record: OpenCall) {
    this.#workspace = workspace;
    this.#record = record;
    this.work = new OwnWorks(workspace, record);
  }

  /** The id of its snapshot. */
  get id(): string {
    return this.#record.heading.id;
  }

  /** Why the workspace was not saved, as a clause. */
  get unsaved(): string | undefined {
    return this.#record.unsaved;
  }

  /** Whether a path, with no link above it, lies in what was saved before this call. */
  covers(path: string): boolean {
    return !this.unsaved && this.#workspace.covers(path) && !this.#workspace.scope.excludes(path);
  }

  /** @internal They hold each index as the snapshot read it. */
  get repositories(): Repositories {
    return this.#workspace.repositories;
  }

  /** @internal What the snapshot says of a large working tree, without a look at its files. */
  async possiblyEdited(workTree: string): Promise<PossiblyEdited | undefined> {
    const { edited, repositories } = this.#workspace;
    if (!this.covers(workTree) || !repositories.at(workTree)?.isLarge) return undefined;
    return this.#workspace.queue(() => edited.in(repositories.at(workTree)));
  }

  /** Whether a file at or below a covered path did not fit. Build output does not count. */
  lacksWorkIn(path: string): boolean {
    const { store, scope } = this.#workspace;
    return [...store.files.gaps].some((file) => isWithin(file, path) && !scope.gitFolderOf(file));
  }

  /**
   * Saves these files and folders, and these whole git folders, wherever they are. No link may lie above them. Resolves
   * to those that are not saved, each with the cause as a clause.
   */
  async save(paths: readonly string[], gitFolders: readonly string[] = []): Promise<Map<string, string>> {
    const workspace = this.#workspace;
    const { store, scope } = workspace;
    const trees = gitFolders.filter((folder) => !workspace.covers(folder));
    const refusals = new Map<string, string>();
    const saving = workspace.queueUrgently(async () => {
      for (const path of paths.length <= MOST_VERIFIED ? paths : []) store.packs.verify(store.files.get(path)?.id);
      for (let at = 0; at === 0 || at < paths.length; at += SAVED_AT_ONCE) {
        const named = paths.slice(at, at + SAVED_AT_ONCE);
        const capture = await workspace.save({ named, trees: at === 0 ? trees : [], extent: 'named', mends: true });
        for (const [path, cause] of capture?.keeper.refusals ?? []) refusals.set(path, cause);
      }
      this.#name(paths, trees);
    });
    // A first snapshot that made way for that goes on.
    if (this.unsaved === UNFINISHED && workspace.watcher)
      workspace.queue(() => settle(workspace)).catch(() => undefined);
    const outcome = await within(
      LATER_WAIT_MS,
      saving.then(() => undefined, causeOf),
    );
    const failure = outcome ? outcome.value : UNFINISHED;
    const unsaved = new Map<string, string>();
    for (const path of paths) {
      const version = scope.excludes(path) ? undefined : store.files.get(path);
      if (failure === undefined && version && store.isSaved(version)) continue;
      const entry = entryAt(path);
      if (!entry || entry.size === 0 || (!entry.isFile() && !entry.isSymbolicLink())) continue;
      const cause = scope.excludes(path) ? 'snapshotExclude names it' : 'it cannot be read';
      unsaved.set(path, refusals.get(path) ?? failure ?? cause);
    }
    for (const folder of gitFolders) {
      const cause = failure ?? this.unsaved;
      if (cause) unsaved.set(folder, cause);
    }
    return unsaved;
  }

  /** Resolves once all that has been saved would survive a power cut. */
  flush(): Promise<void> {
    return this.#workspace.store.unflushed.flush();
  }

  /**
   * Steers the notice after a call that passes unasked. `harmless` holds the refs, stash ids and folders that it takes
   * without loss. `lost` is told even where comparing shows no loss, as when a table goes from a database file.
   */
  foresee(harmless: readonly string[], lost: readonly Pick<Loss, 'path' | 'phrase'>[]): void {
    const foreseen = lost.slice(0, MOST_VERIFIED).map((loss) => ({ ...loss, isPersons: true, isSaved: true }));
    if (harmless.length + foreseen.length > 0) this.#tryTo(() => this.#update({ harmless, foreseen }));
  }

  /**
   * Says which of the saved files the call deletes or reverts, in case its end is never reported; and which files it
   * erases securely, so that their saved versions go once it has.
   */
  expect({
    discards = [],
    erases = [],
  }: {
    readonly discards?: readonly string[];
    readonly erases?: readonly string[];
  }): void {
    const named = [...(this.#record.named ?? []), ...erases];
    if (discards.length + erases.length > 0)
      this.#tryTo(() => this.#update({ named, erases, discards: discards.slice(0, MOST_REMEMBERED) }));
  }

  /** Says that a person is being asked. They then get no notice, and until `afterCall` it may never have run. */
  ask(): void {
    const { questionWatches, watcher } = this.#workspace;
    this.#tryTo(() => this.#update({ heading: { ...this.#record.heading, asked: true } }));
    const { heading } = this.#record;
    if (watcher && !questionWatches.has(this.id))
      questionWatches.set(this.id, watchWhileAsked(this.#workspace, heading, [...this.#named]));
  }

  /** Saves again, for when the call is about to run after a wait. */
  async resume(): Promise<void> {
    const workspace = this.#workspace;
    stopWatching(workspace, (id) => id === this.id);
    const unsaved = await saveInTime(workspace, async () => {
      await workspace.save({ named: this.#record.named, trees: this.#record.trees });
      await workspace.store.unflushed.flush();
    });
    this.#tryTo(() =>
      this.#update({ unsaved, saved: undefined, heading: { ...this.#record.heading, timeMs: Date.now() } }),
    );
  }

  /** Says that the call will not run. */
  cancel(): void {
    stopWatching(this.#workspace, (id) => id === this.id);
    this.#tryTo(() => this.#workspace.calls.write({ ended: [this.id] }));
  }

  #name(paths: readonly string[], trees: readonly string[]): void {
    const workspace = this.#workspace;
    const { files } = workspace.store;
    for (const path of paths) this.#named.add(path);
    const isCrawled = (path: string): boolean => workspace.covers(path) && files.get(dirname(path)) !== undefined;
    const named = [...this.#named].filter((path, at) => at < MOST_REMEMBERED || !isCrawled(path));
    const saved = named.slice(0, MOST_REMEMBERED).map((path) => ({ path, before: files.get(path) }));
    this.#update({ named, saved, trees: [...new Set([...(this.#record.trees ?? []), ...trees])] });
  }

  #update(facts: Partial<OpenCall>): void {
    const { calls } = this.#workspace;
    const { isShared } = calls.all().find(({ heading }) => heading.id === this.id) ?? {};
    this.#record = { ...this.#record, isShared, ...facts };
    calls.write({ call: this.#record });
  }

  /** A store that cannot be written has been reported as such already. */
  #tryTo(write: () => void): void {
    try {
      write();
    } catch {}
  }
}

export function stopWatching({ questionWatches }: Workspace, isOver: (id: string) => boolean): void {
  for (const [id, stop] of questionWatches) {
    if (!isOver(id)) continue;
    stop();
    questionWatches.delete(id);
  }
}
