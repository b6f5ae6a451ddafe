import { literal, withWildcards } from '@shellbrake/ir/internal';
import { expect, test } from 'vitest';
import { cmdMatcher } from '../src/disk/cmd-wildcards.ts';

test.each([
  ['README.*', 'readme', true],
  ['*.*', 'Makefile', true],
  ['*.', 'Makefile', true],
  ['x.txt???', 'x.txt', true],
  ['a??.txt', 'a1.txt', true],
  ['*.htm', 'a.html', true],
  ['*1.txt', 'a long name.txt', true],
  ['*.', 'a.txt', false],
  ['*.js', 'a.json', false],
  ['*1.txt', 'short.txt', false],
  ['a?.txt', 'a12.txt', false],
])('%s against %s is %s', (pattern, name, expected) => {
  const segment = withWildcards(literal(pattern, { start: 0, end: 0 }), { brackets: false });
  expect(cmdMatcher(segment)(name)).toBe(expected);
});
