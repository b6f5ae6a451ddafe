import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { joined } from '../disk/content.ts';
import { ancestry, causeOf, child, codeOf, entryAt, listFolder, native, physicalPath } from '../disk/paths.ts';
import { isFolder, isLink, type Version } from '../store/records.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Pieces, withContents } from './contents.ts';
import type { Plan, Step } from './plan.ts';

const PERMISSION_BITS = 0o7777;

/** Paths were saved with no link above them. One that has appeared since would lead the write somewhere else. */
function refuseNewLink(path: string): void {
  if (physicalPath(dirname(path)) !== dirname(path)) throw new Error(`${dirname(path)} now leads through a link`);
}

/** Builds the file beside its place and renames it there, so that a kill leaves the old or the new, never a part. */
function put(path: string, wanted: Version, pieces: Pieces): void {
  refuseNewLink(path);
  mkdirSync(native(dirname(path)), { recursive: true });
  const draft = native(child(dirname(path), `.shellbrake-${randomBytes(6).toString('hex')}`));
  try {
    if (isLink(wanted)) symlinkSync(joined(pieces()), draft);
    else {
      const file = openSync(draft, 'wx', 0o600);
      try {
        for (const piece of pieces()) writeFileSync(file, piece);
      } finally {
        closeSync(file);
      }
      utimesSync(draft, new Date(), wanted.mtimeMs / 1000);
      chmodSync(draft, wanted.mode & PERMISSION_BITS);
    }
    // Windows does not rename over a file that is read-only.
    if (process.platform === 'win32' && entryAt(path)?.isFile()) chmodSync(native(path), 0o666);
    renameSync(draft, native(path));
  } catch (error) {
    rmSync(draft, { force: true });
    const isInUse = process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(codeOf(error) ?? '');
    throw isInUse ? new Error('another program has it open; close that, and undo again') : error;
  }
}

/** Carries out a plan's steps, and adds what fails to the plan. */
export class FileRestorer {
  readonly restored: string[] = [];
  readonly removed: string[] = [];
  readonly #plan: Plan;
  readonly #workspace: Workspace;
  readonly #snapshotId: string;
  readonly #cleared = new Set<Step>();

  constructor(plan: Plan, workspace: Workspace, snapshotId: string) {
    this.#plan = plan;
    this.#workspace = workspace;
    this.#snapshotId = snapshotId;
  }

  async run(): Promise<void> {
    const shallowFirst = this.#plan.steps.toSorted((a, b) => a.path.length - b.path.length);
    const deepFirst = shallowFirst.toReversed();
    const folders = shallowFirst.filter(({ wanted }) => isFolder(wanted));
    const leaves = shallowFirst.filter(({ wanted }) => wanted && !isFolder(wanted));
    const leafPaths = new Set(leaves.map(({ path }) => path));
    const isInTheWay = ({ path, wanted, current }: Step): boolean =>
      wanted ? isFolder(wanted) !== isFolder(current) : [...ancestry(path)].some((each) => leafPaths.has(each));

    for (const step of deepFirst) if (step.current && isInTheWay(step)) this.#clear(step);
    for (const { path, wanted } of folders) this.#attempt(path, () => this.#makeFolder(path, wanted?.mode ?? 0));
    // Files that git holds are fetched from repositories that may have to come back first.
    for (const isFromGit of [false, true]) {
      this.#workspace.repositories.lookAgain();
      const group = leaves.filter(({ wanted }) => (wanted?.keptIn === 'git') === isFromGit);
      for await (const [step, pieces] of withContents(group, this.#workspace)) this.#restore(step, pieces);
    }
    // What the call made may be all that is left of something that did not come back.
    if (this.#plan.failed.length === 0) for (const step of deepFirst) if (!step.wanted) this.#clear(step);
    // Last, since a folder's own mode may forbid writing in it.
    for (const { path, wanted } of folders.toReversed()) {
      if (entryAt(path)?.isDirectory()) this.#attempt(path, () => this.#setMode(path, wanted?.mode ?? 0));
    }
  }

  #setMode(path: string, mode: number): void {
    refuseNewLink(path);
    chmodSync(native(path), mode & PERMISSION_BITS);
  }

  #makeFolder(path: string, mode: number): void {
    refuseNewLink(path);
    if (entryAt(path)?.isDirectory() === false) throw new Error('a file is in its place');
    mkdirSync(native(path), { recursive: true });
    chmodSync(native(path), (mode | 0o700) & PERMISSION_BITS);
  }

  #restore({ path, wanted }: Step, pieces: Pieces): void {
    this.#attempt(path, () => {
      // A folder with something in it is never replaced.
      const place = entryAt(path)?.isDirectory() ? `${path}.undo-${this.#snapshotId}` : path;
      if (wanted) put(place, wanted, pieces);
      this.restored.push(place);
    });
  }

  #clear(step: Step): void {
    const { path, current, wanted } = step;
    if (this.#cleared.has(step)) return;
    this.#cleared.add(step);
    this.#attempt(path, () => {
      refuseNewLink(path);
      if (!isFolder(current)) unlinkSync(native(path));
      else if (listFolder(path).length === 0) rmdirSync(native(path));
      if (!wanted && !isFolder(current)) this.removed.push(path);
    });
  }

  #attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#plan.failed.push({ path, cause: causeOf(error) });
    }
  }
}
