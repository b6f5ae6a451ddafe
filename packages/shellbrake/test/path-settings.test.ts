import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { foldersOf } from '../src/config/folders.ts';
import { loadPolicy } from '../src/config/load.ts';
import { createGuard } from '../src/index.ts';
import { newMachine } from './machine.ts';

const HOMES = ['~/', '~\\', '$HOME/', '${HOME}/', '%USERPROFILE%\\', '$env:USERPROFILE\\'];

async function setUp() {
  const machine = newMachine();
  const guard = await createGuard({ environment: machine.environment });
  onTestFinished(() => guard.close());
  return { ...machine, check: (command) => guard.check({ command, cwd: machine.project }) };
}

test.each(HOMES)('every path setting may start with %s', async (start) => {
  const { userConfig, write, home, check, environment } = await setUp();
  write(join(home, 'base.yaml'), JSON.stringify({ extraProtectedPaths: [`${start}photos`] }));
  const allow = [{ rule: 'filesystem/delete', path: `${start}junk`, reason: 'Junk.' }];
  userConfig(
    JSON.stringify({ extends: `${start}base.yaml`, allow, auditLogPath: `${start}log`, pwshPath: `${start}pwsh` }),
  );
  expect([(await check('rm -r ~/photos')).decision, (await check('rm -r ~/junk')).decision]).toEqual(['deny', 'allow']);
  const { policy } = await loadPolicy(environment);
  expect(policy).toMatchObject({ auditLogPath: join(home, 'log'), pwshPath: join(home, 'pwsh') });
});

test.each(HOMES)("the variables that name Shellbrake's folders may start with %s", (start) => {
  const { environment, home } = newMachine();
  const given = { ...environment, SHELLBRAKE_HOME: `${start}own`, SHELLBRAKE_MANAGED_POLICY: `${start}team.yaml` };
  expect(foldersOf(given)).toMatchObject({ state: join(home, 'own'), managedPolicy: join(home, 'team.yaml') });
  const config = { ...environment, SHELLBRAKE_HOME: '', XDG_CONFIG_HOME: `${start}own`, APPDATA: `${start}own` };
  expect(foldersOf(config).config).toBe(join(home, 'own', 'shellbrake'));
});

test('a relative folder for state is ignored, so that none is made in each project', () => {
  const usual = { ...newMachine().environment, SHELLBRAKE_HOME: '' };
  expect(foldersOf({ ...usual, XDG_STATE_HOME: 'state', LOCALAPPDATA: 'state' })).toEqual(foldersOf(usual));
});

test("a project's policy that was written on Windows holds everywhere", async () => {
  const { projectConfig, check } = await setUp();
  const customRules = [{ id: 'team/shipped', summary: 'Shipped.', match: [{ paths: 'db\\migrations' }] }];
  projectConfig(JSON.stringify({ extraProtectedPaths: ['.\\data\\raw'], customRules }));
  expect((await check('rm -r data/raw')).decision).toBe('deny');
  expect((await check('echo x > db/migrations/1.sql')).findings).toMatchObject([{ rule: 'team/shipped' }]);
});

test("a relative pwshPath never names a program of the project's", async () => {
  const { userConfig, environment, state } = newMachine();
  userConfig('pwshPath: bin/pwsh');
  expect((await loadPolicy(environment)).policy.pwshPath).toBe(join(state, 'bin', 'pwsh'));
  userConfig('pwshPath: pwsh-preview');
  expect((await loadPolicy(environment)).policy.pwshPath).toBe('pwsh-preview');
});

test.each([
  ['project', '.shellbrake.yaml'],
  ['state', 'config.yaml'],
  ['state', ''],
])('a broken link at %s/%s is a broken policy, not a missing one', async (folder, name) => {
  const machine = await setUp();
  const path = join(machine[folder], name);
  rmSync(path, { recursive: true, force: true });
  symlinkSync(join(machine.root, 'moved'), path);
  const { decision, findings } = await machine.check('ls');
  expect([decision, findings[0].message]).toEqual(['ask', expect.stringContaining('is a link to something')]);
});
