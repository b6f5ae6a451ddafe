import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fromParts } from '@shellbrake/ir';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deadline } from '../src/deadline.ts';
import { expandGlob } from '../src/disk/glob.ts';
import { newFolder } from './folder.ts';

const NAMES = [
  'a',
  'b',
  'ab',
  'ba',
  'A',
  'a.b',
  '.a',
  '.b.a',
  'a b',
  'a\nb',
  '\na',
  '[a]',
  '(a)',
  '!a',
  'a+',
  '{a,b}',
  'é',
  '😀',
  '1',
  'a1',
  '-',
  '$a',
  'a|b',
  'a\\b',
];
const LITERALS = ['a', 'b', '.', ' ', '[', ']', '(', '!', '+', '{a,b}', 'é', '$', '|', '\\'];
const WILDCARDS = [
  '*',
  '?',
  '[ab]',
  '[!a]',
  '[^b]',
  '[a-c]',
  '[0-9]',
  '[[:digit:]]',
  '[]a]',
  '@(a|b)',
  '+(a|b)',
  '?(a)',
  '*(a)',
  '!(a)',
  '!(a|*.b)',
  '!(a*)',
];

const part = fc.oneof(
  fc.constantFrom(...LITERALS).map((text) => ({ kind: 'literal', text })),
  fc.constantFrom(...WILDCARDS).map((text) => ({ kind: 'glob', text })),
);
const expand = (folder, segments) =>
  expandGlob(folder, segments, { dot: false, ignoreCase: false }, new Deadline(60_000));
const segmentOf = (...parts) => fromParts(parts, { start: 0, end: 0 });

describe.runIf(process.platform === 'linux')('expandGlob', () => {
  test('takes every name that bash takes in either locale, and for plain wildcards no other', async () => {
    const folder = newFolder();
    for (const name of NAMES) writeFileSync(join(folder, name), '');
    const pattern = fc
      .array(part, { minLength: 1, maxLength: 3 })
      .filter((parts) => parts.some(({ kind }) => kind === 'glob'));
    const samples = fc.sample(pattern, { seed: 7, numRuns: 2000 });
    const words = samples.map((parts) =>
      parts.map(({ kind, text }) => (kind === 'glob' ? text : `'${text}'`)).join(''),
    );
    const input = `shopt -s extglob nullglob\n${words.map((word) => `printf '%s/' ${word}; printf '\\0'`).join('\n')}`;
    const answers = ['C.UTF-8', 'C'].map((LC_ALL) =>
      execFileSync('bash', [], { cwd: folder, env: { PATH: process.env.PATH, LC_ALL }, input, encoding: 'utf8' }).split(
        '\0',
      ),
    );
    for (const [at, parts] of samples.entries()) {
      const theirs = answers.flatMap((each) => each[at].split('/')).filter((name) => NAMES.includes(name));
      const ours = (await expand(folder, [segmentOf(...parts)])).map((path) => basename(path));
      expect
        .soft(
          theirs.filter((name) => !ours.includes(name)),
          words[at],
        )
        .toEqual([]);
      const spelled = parts.map(({ text }) => text).join('');
      if (!spelled.includes('('))
        expect
          .soft(
            ours.filter((name) => name !== spelled && !theirs.includes(name)),
            words[at],
          )
          .toEqual([]);
    }
  });

  test('lets ** cross any number of folders', async () => {
    const folder = newFolder();
    mkdirSync(join(folder, 'a', 'b'), { recursive: true });
    const found = await expand(folder, [segmentOf({ kind: 'glob', text: '**' }), segmentOf('x')]);
    expect(found.sort()).toEqual(['a/b/x', 'a/x', 'x'].map((path) => join(folder, path)));
  });
});
