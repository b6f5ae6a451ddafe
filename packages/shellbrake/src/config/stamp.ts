import { lstatSync, statSync } from 'node:fs';

/** The stamp of a link whose file is gone. Taken for no file, it would silently switch a policy off. */
export const BROKEN_LINK = 'broken link';

/** Changes whenever the file does; empty while there is no file. */
export function stampOf(path: string): string {
  try {
    const entry = lstatSync(path, { throwIfNoEntry: false });
    if (entry === undefined) return '';
    const stats = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : BROKEN_LINK;
  } catch (error) {
    // A file that cannot be looked at is not a missing one: whoever reads it next reports why.
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOTDIR' || code === 'ENAMETOOLONG' ? '' : `${code}`;
  }
}
