import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deadline } from '../src/deadline.ts';
import { followed } from '../src/disk/paths.ts';
import { Repository } from '../src/git/repository.ts';
import { newFolder } from './folder.ts';

test.runIf(process.platform !== 'win32')('a path leads where the system says it does', () => {
  const root = newFolder();
  mkdirSync(join(root, 'a', 'b'), { recursive: true });
  symlinkSync('a/b', join(root, 'l'));
  symlinkSync('..', join(root, 'a', 'l'));
  symlinkSync(join(root, 'l'), join(root, 'a', 'b', 'a'));
  symlinkSync('b', join(root, 'b'));
  const names = fc.array(fc.constantFrom('a', 'b', 'l', '..', '.'), { maxLength: 5 });
  const pairs = fc.sample(names, { seed: 3, numRuns: 1000 }).flatMap((sample) => {
    const path = [root, ...sample].join('/');
    const ours = followed(path);
    try {
      return [[ours, realpathSync.native(path)]];
    } catch {
      return [];
    }
  });
  expect(pairs.length).toBeGreaterThan(300);
  expect(pairs.filter(([ours, theirs]) => ours !== theirs)).toEqual([]);
});

test.each([
  [['--index-version', '2'], true],
  [['--skip-worktree', 'src/a'], true],
  [['--index-version', '4'], true],
  [['--split-index'], false],
])('the index never hides a tracked path after update-index %s', (options, isSearchable) => {
  const root = newFolder();
  const long = `long/${'x'.repeat(120)}/${'y'.repeat(130)}`;
  for (const path of ['src/a', 'src/ab', 'lib/node_modules/x', long]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), '');
  }
  for (const args of [['init'], ['add', '-f', '.'], ['update-index', ...options]])
    execFileSync('git', args, { cwd: root, stdio: 'pipe' });
  const repository = new Repository(root, { environment: process.env }, new Deadline(60_000));
  for (const path of ['src', 'src/a', 'src/ab', 'lib/node_modules', 'long', long])
    expect(repository.mayTrack(path), path).toBe(true);
  for (const path of ['node_modules', 'sr', 'src/abc']) expect(repository.mayTrack(path), path).toBe(!isSearchable);
});
