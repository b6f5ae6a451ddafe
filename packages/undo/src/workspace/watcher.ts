import { type FSWatcher, statfsSync, watch } from 'node:fs';
import { basename } from 'node:path';
import { nextTurn } from '../disk/pace.ts';
import { child, codeOf, entryAt, isAbsence, native } from '../disk/paths.ts';

/** The kernel's queue, which the whole process shares, overflows without a word at 16,384 events. */
const BURST = 2000;
/** Past this many changed paths, a scan is as quick and takes less memory. */
const MOST_CHANGED = 20_000;
/** From linux/magic.h: ext, xfs, btrfs, tmpfs, overlay, zfs, f2fs, bcachefs. Elsewhere, other machines write too. */
const LOCAL_FILE_SYSTEMS: ReadonlySet<number> = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010, 0xca451a4e,
]);

let eventsThisTurn = 0;
let bursts = 0;

function countEvent(): void {
  if (++eventsThisTurn === BURST) bursts++;
  if (eventsThisTurn > 1) return;
  setImmediate(() => {
    eventsThisTurn = 0;
  }).unref();
}

function identityOf(folder: string): string {
  const entry = entryAt(folder);
  return `${entry?.dev} ${entry?.ino} ${entry?.birthtimeMs}`;
}

/** Only Node on Linux has every earlier write in hand after a turn of the event loop. */
function canWatch(folder: string): boolean {
  if (process.platform !== 'linux' || process.versions.bun !== undefined || !entryAt(folder)) return false;
  return LOCAL_FILE_SYSTEMS.has(statfsSync(native(folder)).type);
}

/** Says where to look, so that a call need not scan. It never keeps the process alive. */
export class Watcher {
  /** Each hears of every path that may have changed. */
  readonly listeners = new Set<(path: string) => void>();
  readonly #watches = new Map<string, FSWatcher>();
  #tops = new Map<string, string>();
  #changed = new Set<string>();
  #isBlind = true;
  #hasFailed = false;
  #bursts = bursts;

  get isWatching(): boolean {
    return !this.#isBlind;
  }

  /** Begins a scan of these folders, which calls `watch` for each folder before it reads it. */
  restart(tops: readonly string[]): void {
    this.close();
    this.#tops = new Map(tops.map((top) => [top, identityOf(top)]));
    this.#hasFailed ||= !tops.every((top) => canWatch(top) || !entryAt(top));
    this.#isBlind = this.#hasFailed || !tops.every(entryAt);
    this.#bursts = bursts;
  }

  /** A watch follows its folder's inode, so one that is already there is made anew. */
  watch(folder: string): void {
    this.unwatch(folder);
    if (this.#isBlind) return;
    try {
      const listener = (_: string, name: string | null): void => this.#hear(folder, name);
      const watcher = watch(native(folder), { persistent: false }, listener).on('error', () => this.lose());
      this.#watches.set(folder, watcher);
    } catch (error) {
      if (isAbsence(error) || codeOf(error) === 'EACCES') return;
      // Watches have run out, and other programs need them too.
      this.#hasFailed = true;
      this.close();
    }
  }

  unwatch(folder: string): void {
    this.#watches.get(folder)?.close();
    this.#watches.delete(folder);
  }

  /** Makes the next look a scan. */
  lose(): void {
    this.#isBlind = true;
    this.#changed.clear();
  }

  /** Hands over the changed paths. Undefined when they are not known. */
  async take(): Promise<ReadonlySet<string> | undefined> {
    if (this.#isBlind) return undefined;
    // A call from the loop's poll phase reaches the first of these before the loop has polled again.
    await nextTurn();
    await nextTurn();
    if (this.#isBlind || this.#bursts !== bursts) return undefined;
    for (const [top, identity] of this.#tops) if (identityOf(top) !== identity) return undefined;
    const changed = this.#changed;
    this.#changed = new Set();
    return changed;
  }

  close(): void {
    for (const watcher of this.#watches.values()) watcher.close();
    this.#watches.clear();
    this.lose();
  }

  #hear(folder: string, name: string | null): void {
    countEvent();
    if (this.#isBlind) return;
    // An event about the folder itself carries the folder's own name.
    const isWholeFolder =
      name === null || name.includes('\ufffd') || (this.#tops.has(folder) && name === basename(folder));
    const path = isWholeFolder ? folder : child(folder, name);
    if (this.#changed.add(path).size > MOST_CHANGED) this.lose();
    for (const listener of this.listeners) listener(path);
  }
}
