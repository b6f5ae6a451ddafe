import { chmodSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newProject } from './project.ts';

// Renames as Windows does, which Wine does not imitate.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const renameSync = (from, to) => {
    const mode = fs.statSync(to, { throwIfNoEntry: false })?.mode ?? 0o200;
    if ((mode & 0o200) === 0) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

test('on Windows, undo replaces a file that the call left read-only', async () => {
  const { write, read, at, call, undo } = newProject({ watch: false });
  write({ 'essay.txt': 'the only copy' });
  const { id } = await call(() => {
    write({ 'essay.txt': '' });
    chmodSync(at('essay.txt'), 0o444);
  });
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  expect((await undo(id)).failed).toEqual([]);
  expect(read('essay.txt')).toBe('the only copy');
});
