import { existsSync } from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { PROJECT_FILE_NAMES } from '@shellbrake/decision';
import { BROKEN_LINK, stampOf } from './stamp.ts';

export const USER_FILE_NAMES = ['config.yaml', 'config.yml', 'config.json'] as const;

export interface FoundFile {
  readonly path: string;
  readonly stamp: string;
}

export function filesIn(folder: string, names: readonly string[]): FoundFile[] {
  const base = folder.endsWith(sep) ? folder : folder + sep;
  const found: FoundFile[] = [];
  for (const name of names) {
    const path = base + name;
    const stamp = stampOf(path);
    if (stamp !== '') found.push({ path, stamp });
  }
  return found;
}

/** Most users have no such folder, which one look shows. A broken link in its place is reported as a file would be. */
export function userFilesIn(folder: string): FoundFile[] {
  const stamp = stampOf(folder);
  if (stamp === BROKEN_LINK) return [{ path: folder, stamp }];
  return stamp === '' ? [] : filesIn(folder, USER_FILE_NAMES);
}

export function gitRootAround(folder: string): string | undefined {
  if (existsSync(`${folder}${sep}.git`)) return folder;
  const parent = dirname(folder);
  return parent === folder ? undefined : gitRootAround(parent);
}

/**
 * The workspace's own policy files, or else those at the root of the repository that it is part of. With `isRoot`, the
 * caller has just found that there is no such root above it.
 */
export function projectFilesOf(workspace: string, isRoot = false): FoundFile[] {
  if (!isAbsolute(workspace)) return [];
  const own = filesIn(workspace, PROJECT_FILE_NAMES);
  const root = isRoot || own.length > 0 ? undefined : gitRootAround(workspace);
  return root === undefined || root === workspace ? own : filesIn(root, PROJECT_FILE_NAMES);
}
