import { type Dirent, opendirSync, readdirSync } from 'node:fs';
import { type GlobOptions, nameMatcher, type Segment, textOf } from '@shellbrake/ir/internal';
import { type Deadline, Unseen } from '../deadline.ts';
import { cmdMatcher } from './cmd-wildcards.ts';
import { child, codeOf, entryAt, followed } from './paths.ts';

/** The names in a folder; none when it is no folder. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}

/** Streams, so that a folder of any size costs little memory and no long call. */
export function* entriesOf(folder: string): Generator<Dirent> {
  const handle = opendirSync(folder, { bufferSize: 256 });
  try {
    for (let entry = handle.readSync(); entry; entry = handle.readSync()) yield entry;
  } finally {
    handle.closeSync();
  }
}

/** Node cannot give such a name back to the system as text. */
export function refuseUndecodable(path: string): void {
  if (path.includes('\ufffd') && !entryAt(path)) throw new Unseen(`the name of ${path} is not valid UTF-8`);
}

const NOT_ASCII = /[^\0-\x7f]/;

/** In the C locale, which is a container's default, `?` and `[...]` take one byte: `caf??` names `café`. */
function matcherInAnyLocale(segment: Segment, options: GlobOptions): (name: string) => boolean {
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const parts = segment.parts.map((part) => (part.kind === 'unknown' ? part : { ...part, text: asBytes(part.text) }));
  const [byCharacter, byByte] = [nameMatcher(segment, options), nameMatcher({ parts }, options)];
  return (name) => byCharacter(name) || (NOT_ASCII.test(name) && byByte(asBytes(name)));
}

/**
 * The paths that a pattern names below `root`, with the links in them as they are. `**` is taken to cross folders, as
 * it does in zsh and with `globstar`. A pattern that matches nothing stands for itself, as it does in a shell.
 */
export async function expandGlob(
  root: string,
  segments: readonly Segment[],
  options: GlobOptions | 'cmd',
  deadline: Deadline,
): Promise<string[]> {
  let paths = [root];
  for (const segment of segments) {
    const name = textOf(segment);
    if (name !== undefined) {
      paths = paths.map((path) => child(path, name));
      continue;
    }
    const matches = options === 'cmd' ? cmdMatcher(segment) : matcherInAnyLocale(segment, options);
    const spelled = segment.parts.map((part) => (part.kind === 'unknown' ? '' : part.text)).join('');
    const crossesFolders = spelled === '**' && segment !== segments.at(-1);
    const found = crossesFolders ? [...paths] : [];
    for (const folder of paths) {
      for (const entry of namesIn(followed(folder))) {
        if (deadline.wantsPause) await deadline.pause();
        if (entry !== spelled && !matches(entry)) continue;
        const path = child(folder, entry);
        refuseUndecodable(path);
        found.push(path);
        if (crossesFolders && entryAt(path)?.isDirectory()) paths.push(path);
      }
    }
    paths = found;
  }
  return paths;
}
