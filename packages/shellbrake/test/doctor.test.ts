import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newMachine } from './machine.ts';

async function checksOf({ cli }, host, subject) {
  const checks = JSON.parse((await cli(['doctor', host, '--json'])).stdout);
  return checks.filter((check) => check.subject === subject);
}

test('doctor tries the model that is set up', async () => {
  const verdict = JSON.stringify({ intended: true, safe: true, dangerous: false, explanation: 'Fine.' });
  const choices = [
    { finish_reason: 'stop', message: { content: `<think>Hm.</think>${verdict}` } },
    { finish_reason: 'length', message: { content: '' } },
  ];
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices: [choices.shift()] }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const machine = newMachine();
  machine.userConfig(`model: { provider: openai, name: local, baseUrl: "http://127.0.0.1:${server.address().port}" }`);
  expect(await checksOf(machine, 'codex', 'Model check')).toMatchObject([{ status: 'ok' }]);
  expect(await checksOf(machine, 'codex', 'Model check')).toMatchObject([
    { status: 'fail', message: expect.stringContaining('modelCheckMaxTokens') },
  ]);
});

test('doctor tells of two entries that cannot share a review', async () => {
  const machine = newMachine();
  machine.userConfig('service: false');
  const twins = async () =>
    (await checksOf(machine, 'cursor', 'Cursor')).filter(({ message }) => /twice/.test(message));
  await machine.cli(['install', 'cursor']);
  const team = { version: 1, hooks: { beforeShellExecution: [{ command: 'shellbrake hook cursor' }] } };
  machine.write(join(machine.project, '.cursor/hooks.json'), JSON.stringify(team));
  expect(await twins()).toEqual([]);
  await machine.cli(['install', 'cursor', '--project']);
  expect(await twins()).toEqual([]);
  machine.write(join(machine.project, '.cursor/hooks.json'), readFileSync(join(machine.home, '.cursor/hooks.json')));
  expect(await twins()).toMatchObject([{ status: 'warn' }]);
});

test('doctor names protected paths that name nothing', async () => {
  const machine = newMachine();
  machine.write(join(machine.home, 'photos', 'a.jpg'), '');
  machine.userConfig(JSON.stringify({ extraProtectedPaths: ['$HOME/photos', '~/photos/*.raw', '~/{photos,docs}'] }));
  expect((await checksOf(machine, 'codex', 'Config')).at(-1)).toMatchObject({
    status: 'warn',
    message: expect.stringMatching(/here: "~\/\{photos,docs\}"\.$/),
  });
});

test('doctor outlives a state file that it cannot read, and loads the plugin of dsh', async () => {
  const machine = newMachine();
  machine.write(join(machine.state, 'service.log', 'stray'), '');
  for (const [name, text] of Object.entries({ empty: '', sound: 'export function apply() {}' })) {
    const profile = join(machine.home, '.dsh', 'profiles', name);
    machine.write(join(profile, 'package.json'), '{"dsh":{"profile":{"bundles":["@shellbrake/dsh-plugin"]}}}');
    machine.write(join(profile, 'node_modules/@shellbrake/dsh-plugin/package.json'), '{"type":"module"}');
    machine.write(join(profile, 'node_modules/@shellbrake/dsh-plugin/dist/index.js'), text);
  }
  const checks = JSON.parse((await machine.cli(['doctor', 'dsh', '--json'])).stdout);
  expect(checks.filter(({ subject }) => /Harness|Service/.test(subject))).toMatchObject([
    { status: 'fail', message: expect.stringContaining('exports no plugin') },
    { status: 'ok' },
    { status: 'fail', subject: 'Service' },
  ]);
});
