import { basename, dirname, join } from 'node:path';
import { userPattern } from '@shellbrake/decision/internal';
import { type Context, display, displayPath, textOf } from '@shellbrake/ir/internal';
import { isToolFolder } from '@shellbrake/undo/disk';
import { Deadline } from '../deadline.ts';
import { child, followed, isWithin, realPath } from '../disk/paths.ts';
import { Repositories } from '../git/repository.ts';
import { once } from '../once.ts';
import type { InspectInput } from '../types.ts';
import { Stake } from './stake.ts';

/** A policy's path with the links before its first wildcard followed, if there are any. */
function behindLinks(pattern: string, context: Context): string[] {
  const path = userPattern(pattern, context);
  const wildcard = path.segments.findIndex((segment) => textOf(segment) === undefined);
  const plain = wildcard < 0 ? path.segments : path.segments.slice(0, wildcard);
  const named = displayPath({ ...path, segments: plain });
  try {
    const real = followed(named);
    return real === named ? [] : [join(real, ...path.segments.slice(plain.length).map(display))];
  } catch {
    // It is on the network, or closed to us.
    return [];
  }
}

/** One look at the disk on behalf of one command. */
export class Survey {
  readonly input: InspectInput;
  readonly stake = new Stake();
  readonly deadline: Deadline;
  readonly repositories: Repositories;
  readonly #workspace = once(() => followed(this.input.context.workspace));
  readonly #home = once(() => followed(this.input.context.home));
  /** Where those of the policy's protected paths lead that pass through a link. */
  readonly linkedProtectedPaths: () => readonly string[] = once(() =>
    this.input.judge.policy.extraProtectedPaths.flatMap((path) => behindLinks(path, this.input.context)),
  );
  readonly #realFolders = new Map<string, string>();
  readonly #toolFolders = new Map<string, string | undefined>();

  constructor(input: InspectInput) {
    this.input = input;
    this.deadline = new Deadline(input.judge.policy.previewTimeoutMs);
    this.repositories = new Repositories(input, this.deadline);
  }

  /** With links followed. */
  get workspace(): string {
    return this.#workspace();
  }

  get home(): string {
    return this.#home();
  }

  /** Whether a protected root has a real name which the static verdict did not know. */
  get hasLinkedRoot(): boolean {
    const { workspace, home } = this.input.context;
    return this.workspace !== workspace || this.home !== home || this.linkedProtectedPaths().length > 0;
  }

  /** The real path of the entry itself, link or not. A wildcard's many matches share the work for their folder. */
  entryPath(path: string): string {
    const name = basename(path);
    if (process.platform !== 'linux' || /^\.{0,2}$/.test(name)) return realPath(path, { followLast: false });
    const named = dirname(path);
    const folder = this.#realFolders.get(named) ?? followed(named);
    this.#realFolders.set(named, folder);
    return folder === named ? path : child(folder, name);
  }

  /** The outermost folder at or above this one that a tool owns. No tool owns the workspace, wherever it lies. */
  toolFolderAround(folder: string): string | undefined {
    if (!this.#toolFolders.has(folder)) {
      const isOurs = isWithin(this.workspace, folder) || isWithin(this.home, folder) || dirname(folder) === folder;
      const own = (): string | undefined => (isToolFolder(folder) ? folder : undefined);
      this.#toolFolders.set(folder, isOurs ? undefined : (this.toolFolderAround(dirname(folder)) ?? own()));
    }
    return this.#toolFolders.get(folder);
  }
}
