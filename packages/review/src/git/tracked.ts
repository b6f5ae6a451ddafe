import type { IndexEntries } from './index-entries.ts';

/** A tracked path whose committed, staged and working versions are not all the same. */
export interface Change {
  readonly headId?: string;
  readonly indexId?: string;
  readonly indexMode?: string;
  /** The working file differs from the index. */
  readonly edited: boolean;
  /** A merge has left it in conflict. */
  readonly unmerged?: true;
}

/** Paths are relative to the repository's root. */
export interface Tracked<Entries = Omit<IndexEntries, 'keys'>> {
  readonly entries: Entries;
  readonly changes: ReadonlyMap<string, Change>;
}

/** Git prints zeros where there is no object. */
export function knownId(id = ''): string | undefined {
  return /^0+$/.test(id) ? undefined : id;
}

/** Reads a record of `git status --porcelain=v2`. */
export function parseStatus(record: string): [string, Change][] {
  const words = record.split(' ');
  if (words[0] === 'u')
    return [[words.slice(10).join(' '), { headId: knownId(words[8]), edited: true, unmerged: true }]];
  if (words[0] !== '1') return [];
  const [, states = '', , , indexMode, , headId = '', indexId = ''] = words;
  const change = { headId: knownId(headId), indexId: knownId(indexId), indexMode, edited: states[1] !== '.' };
  return [[words.slice(8).join(' '), change]];
}
