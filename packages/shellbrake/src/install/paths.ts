import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

export function isWithin(path: string, folder: string): boolean {
  const route = relative(realPath(folder), realPath(path));
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
