import type { Selection } from '@shellbrake/ir/internal';
import { piecesOf } from '../values.ts';
import { lengthOf, sliceOf } from './decisions.ts';
import type { Model } from './language.ts';
import { concat, fromValue, knownText, listOf, type Thing } from './things.ts';

export const CHILDREN: Selection = { filtered: false, minDepth: 1, maxDepth: 1 };

export const same: Model = ([first]) => first;
export const cwd: Model = (_, world) => world.absolute(concat('.'));
export const home: Model = (_, world) => world.home();
export const parent: Model = ([path]) => {
  const [, folder] = /^(.+)[\\/](?!\.\.?$)[^\\/]+$/s.exec(knownText(path) ?? '') ?? [];
  return folder === undefined ? concat(path, '/..') : concat(folder);
};
export const ownFile: Model = (_, world) => world.file;
export const ownFolder: Model = (_, world, name) => world.file && parent([world.file], world, name);
export const slice: Model = ([items, from, to]) => (to ? undefined : sliceOf(items, from));
export const length: Model = ([items]) => lengthOf(items);
export const temporaryFolder: Model = (_, world) => world.temporaryFolder();
export const changeDirectory: Model = ([path], world) => world.enter(path);
export const matches: Model = ([pattern], world) => world.matches(pattern);
export const download: Model = (_, world, name) => world.download(name);
export const evaluate: Model = ([code], world) => world.evaluate(code);
export const decode: Model = ([text], world) => world.decode(text);

export const deleteFile: Model = ([path], world, name) => world.affect(name, path, { action: 'delete' });
export const deleteTree: Model = ([path], world, name) =>
  world.affect(name, path, { action: 'delete', recursive: true, force: true });
export const deleteEmpty: Model = ([path], world, name) =>
  world.affect(name, path, { action: 'delete', emptyOnly: true });
export const truncate: Model = ([path], world, name) =>
  world.affect(name, path, { action: 'overwrite', write: 'truncate' });
export const move: Model = (args, world, name) => {
  copy(args, world, name);
  return world.affect(name, args[0], { action: 'move', recursive: true, destination: world.value(args[1]) });
};

export const writeFile: Model = ([path, content], world, name) => world.write(name, path, {}, content);
export const copy: Model = ([from, to], world, name) => world.write(name, to, { sources: [world.value(from)] });

/** What is in a folder goes into the destination itself. */
export const copyTree: Model = ([from, to], world, name) =>
  world.write(name, to, { sources: [world.value(from)], recursive: true, copiesContents: true });

/** `mode` is as for `fopen`. */
export function openFile(mode: string, ...[[path, content], world, name]: Parameters<Model>): undefined {
  if (mode.includes('w')) world.write(name, path, {}, content);
  else if (/[a+]/.test(mode)) world.write(name, path, { write: mode.includes('a') ? 'append' : 'edit' }, content);
}

export const split: Model = ([text, separator], world): Thing =>
  listOf(...piecesOf(world.value(text), knownText(separator) || /\s/).map(fromValue));
