import { basename, dirname } from 'node:path';
import {
  type FileOperation,
  hasUnknown,
  isUnknown,
  type Listing,
  splitValue,
  textOf,
  type Value,
} from '@shellbrake/ir/internal';
import { namesIn } from '../disk/glob.ts';
import { ancestry, child, entryAt, folded, followed, pathWithin } from '../disk/paths.ts';
import { reachOf } from './file-operation.ts';
import type { Step } from './steps.ts';
import type { Survey } from './survey.ts';
import { expand, patternOf } from './targets.ts';
import { type Reach, Walk } from './walk.ts';

/** The files that a selection picks at or below some roots. */
export async function filesPicked(
  roots: readonly string[],
  reach: Reach,
  step: Step,
  survey: Survey,
): Promise<string[]> {
  const found: string[] = [];
  const listing = { ...reach, recursive: false, spares: (path: string) => found.push(path) > 0 };
  for (const root of roots)
    await new Walk(survey, listing, { fate: 'overwritten', flagged: false, step }).from(followed(root));
  return found;
}

function hasContent(path: string): boolean {
  const entry = entryAt(followed(path));
  return entry !== undefined && (!entry.isDirectory() || namesIn(path).length > 0);
}

/** Where a copy or move into a folder puts the sources that cannot be found on the disk by their names. */
export class CopyLandings {
  readonly #survey: Survey;
  /** For each path, the new files that earlier steps write at or below it. */
  readonly #newFiles = new Map<string, string[]>();
  readonly #names = new Map<string, ReadonlySet<string>>();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  noteWrite(file: string): void {
    for (const path of entryAt(file) ? [] : ancestry(file)) {
      const files = this.#newFiles.get(path) ?? [];
      this.#newFiles.set(path, files);
      files.push(file);
    }
  }

  /** The paths in `folder` that a source may replace. */
  async of(source: Value, folder: string, operation: FileOperation, step: Step): Promise<string[]> {
    const { place, copiesContents } = operation;
    const name = splitValue(source, place.dialect === 'bash' ? '/' : /[\\/]/).findLast(({ parts }) => parts.length > 0);
    const there = this.#namesIn(folder);
    if (name === undefined || there.size === 0) return [];
    const [part] = name.parts;
    if (part && isUnknown(part) && part.origin.kind === 'listing')
      return this.#ofListing(part.origin, folder, operation, step);

    const text = textOf(name);
    const givesContents = copiesContents || text === '.';
    if (!givesContents && text !== undefined && !there.has(folded(text))) return [];
    const pattern = hasUnknown(source) ? undefined : patternOf(source, place, this.#survey);
    if (pattern && (await expand(pattern, place, this.#survey)).some(hasContent)) {
      const from = givesContents || pattern.rest.length > 0 ? pattern.base : dirname(pattern.base);
      return (this.#newFiles.get(pattern.base) ?? []).map((file) => child(folder, pathWithin(file, from)));
    }
    // What is yet to be made, or lies on another machine, may have any name that its word allows.
    if (givesContents) return [folder];
    return hasUnknown(name) ? [] : expand({ base: folder, rest: [name], namesFolder: false }, place, this.#survey);
  }

  async #ofListing(
    { root, selection }: Listing,
    folder: string,
    operation: FileOperation,
    step: Step,
  ): Promise<string[]> {
    const pattern = patternOf(root, operation.place, this.#survey);
    const reach = reachOf({ ...operation, selection: { ...selection, type: 'file' } });
    const there = this.#namesIn(folder);
    const matches = (name: string): boolean => there.has(folded(name)) && (reach.matches?.(name) ?? true);
    const roots = await expand(pattern, operation.place, this.#survey);
    const files = await filesPicked(roots, { ...reach, matches }, step, this.#survey);
    const names = [...files, ...(this.#newFiles.get(pattern.base) ?? [])].map((file) => basename(file));
    return [...new Set(names)].filter(matches).map((name) => child(folder, name));
  }

  #namesIn(folder: string): ReadonlySet<string> {
    const names = this.#names.get(folder) ?? new Set(namesIn(folder).map(folded));
    this.#names.set(folder, names);
    return names;
  }
}
