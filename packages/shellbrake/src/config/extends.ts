import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expandHome } from './folders.ts';
import { withSlashes } from './path-settings.ts';

const DATA_FILE = /\.(?:ya?ml|json)$/i;
const LOCAL_PATH = /^(?:\.{1,2}[\\/]|~?[\\/]|[a-z]:[\\/])/i;
const PACKAGE_PATH = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.+))?$/;
const PACKAGE_FILE_NAMES = ['shellbrake.yaml', 'shellbrake.yml', 'shellbrake.json'];

export interface Search {
  /** The folder of the file that says `extends`. */
  readonly folder: string;
  readonly home: string;
  /** Hears of every path that the outcome depends on. */
  exists(path: string): boolean;
}

/** Not `require.resolve`, which follows NODE_PATH, remembers its answers, and hides files that a package does not export. */
function installedFolder(name: string, folder: string, search: Search): string | undefined {
  const candidate = join(folder, 'node_modules', name);
  if (search.exists(join(candidate, 'package.json'))) return candidate;
  return dirname(folder) === folder ? undefined : installedFolder(name, dirname(folder), search);
}

function fileOfPackage(folder: string, search: Search): string {
  const { shellbrake, main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').trim());
  const named = [shellbrake, main].find((path) => typeof path === 'string' && DATA_FILE.test(path));
  const file = (named ? [named] : PACKAGE_FILE_NAMES).map((name) => join(folder, name)).find(search.exists);
  if (file === undefined) throw new Error(`the package in ${folder} has no ${named ?? PACKAGE_FILE_NAMES[0]}`);
  return file;
}

function existingDataFile(path: string, search: Search): string {
  if (!DATA_FILE.test(path)) throw new Error('a policy is data, in a file that ends in .yaml, .yml or .json');
  if (!search.exists(path)) throw new Error(`there is no file ${path}`);
  return path;
}

/** The file that an entry of `extends` names. Throws the reason when there is none. */
export function resolveExtended(name: string, search: Search): string {
  if (/^[a-z][a-z+]+:/i.test(name)) throw new Error('nothing is downloaded, so name a file or an installed package');
  const local = resolve(search.folder, expandHome(withSlashes(name), search.home));
  const [, packageName, inside] = LOCAL_PATH.test(name) ? [] : (PACKAGE_PATH.exec(name) ?? []);
  if (packageName === undefined || (DATA_FILE.test(name) && search.exists(local)))
    return existingDataFile(local, search);
  // pnpm puts a package's own dependencies beside its real folder.
  const folder = installedFolder(packageName, realpathSync(search.folder), search);
  if (folder) return inside ? existingDataFile(join(folder, inside), search) : fileOfPackage(folder, search);
  const noFile = DATA_FILE.test(name) ? `there is no file ${local}, and ` : '';
  throw new Error(`${noFile}the package ${packageName} is not installed in or above ${search.folder}`);
}
