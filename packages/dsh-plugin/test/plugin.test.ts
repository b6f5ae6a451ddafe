// The plugin against a stand-in for dsh, with the real guard. `pnpm test:hosts dsh` runs it in dsh itself.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { apply, Config } from '../src/index.ts';

const CAREFUL = 'careful-full-access';
const PASSED = { kind: 'allow' };
const refused = (text) => ({
  kind: 'deny',
  reason: expect.stringMatching(new RegExp(`^command guard: .*${text}`, 's')),
});

function sessionWith(preset, { mode = 'danger-full-access', policy = 'ask', header = {} } = {}) {
  const events = [{ type: 'permission/preset', data: { preset } }];
  return { id: 's', header, events, mode, policy, requestHeader: () => ({ config: { provider: 'p', model: 'm' } }) };
}

function harness({ sessions = {}, properties = { workdir: {} }, efforts = [], answer = 'rejected', config = {} } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'shellbrake-dsh-')));
  const workspaceRoot = join(root, 'project');
  mkdirSync(join(workspaceRoot, 'drafts'), { recursive: true });
  writeFileSync(join(workspaceRoot, 'drafts', 'thesis.txt'), 'the only copy');
  vi.stubEnv('SHELLBRAKE_HOME', join(root, 'state'));
  const request = vi.fn(async () => answer);
  const stream = vi.fn(async function* () {
    yield { type: 'reasoning-delta', text: 'Hmm.' };
    yield { type: 'text-delta', text: '{"intended":true,"safe":false,' };
    yield { type: 'text-delta', text: '"dangerous":true,"explanation":"No copy."}' };
    yield { type: 'finish', reason: { kind: 'stop' } };
  });
  const services = {
    approval: { config: {}, overrideOf: ({ policy }) => policy, request },
    dshHomePath: () => join(root, 'dsh'),
    llm: { resolveModelInfo: async () => ({ reasoning: { efforts } }), stream },
    permissionPresets: { current: () => 'danger-full-access' },
    sandboxPolicy: { resolve: ({ session }) => ({ mode: session.mode, workspaceRoot }) },
    sessions: { get: (id) => sessions[id] },
  };
  const registered = {};
  apply(
    {
      tools: { get: () => ({ parameters: { properties } }) },
      get: (name) => services[name],
      on: (event, listener) =>
        Object.assign(registered, event === 'tools/pre-execute' ? { listener } : { after: listener }),
      inject: (_, use) => use({ systemPrompt: { section: (section) => Object.assign(registered, { section }) } }),
      effect: (start) => Object.assign(registered, { dispose: start() }),
    },
    config,
  );
  onTestFinished(async () => {
    await registered.dispose();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  function call(args, { session = sessionWith(CAREFUL), name = 'bash', others = PASSED } = {}) {
    const execution = { name, arguments: args, callId: 'c', signal: new AbortController().signal, agent: { session } };
    return registered.listener(execution, async () => others);
  }
  function end(args, name) {
    const execution = { name, arguments: args, callId: 'c', agent: { session: sessionWith(CAREFUL) } };
    return registered.after(execution, { content: [{ type: 'text', text: 'Done' }] }, async () => ({ kind: 'accept' }));
  }
  return { root, call, end, request, stream, section: registered.section };
}

const destructive = { command: 'rm -r drafts' };

test('other presets and other tools pass untouched, and nothing is written', async () => {
  const { call, root } = harness();
  expect(await call(destructive, { session: sessionWith('danger-full-access') })).toBe(PASSED);
  expect(await call(destructive, { session: sessionWith(CAREFUL, { mode: 'workspace-write' }) })).toBe(PASSED);
  expect(await call(destructive, { name: 'web_search' })).toBe(PASSED);
  expect(readdirSync(root)).toEqual(['project']);
});

test("a question goes through dsh's approval, with the model's conclusion", async () => {
  const { call, request, root } = harness();
  expect(await call(destructive)).toEqual(refused('No copy.*said no'));
  expect(request.mock.calls).toMatchObject([
    [{ toolName: 'bash', callId: 'c', reason: expect.stringContaining('No copy') }],
  ]);
  expect(existsSync(join(root, 'dsh', 'logs', 'command-guard.log'))).toBe(true);
});

test.each(['~/guard.log', '$HOME/guard.log', '%USERPROFILE%\\guard.log'])('the log can be %s', async (auditLogPath) => {
  const { call, root } = harness({ config: { auditLogPath } });
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, root);
  expect(await call({ command: 'ls' })).toBe(PASSED);
  expect(existsSync(join(root, 'guard.log'))).toBe(true);
});

test.each([
  ['allowed-once', PASSED],
  ['cancelled', refused('')],
  ['unavailable', refused('nobody can be asked')],
])('an approval that ends as %s', async (answer, expected) => {
  expect(await harness({ answer }).call(destructive)).toEqual(expected);
});

test('a session that is set to never ask stays guarded, and asks nobody', async () => {
  const { call, request } = harness({ answer: 'allowed-once' });
  expect(await call(destructive, { session: sessionWith(CAREFUL, { policy: 'never' }) })).toEqual(refused('No copy'));
  expect(request).not.toHaveBeenCalled();
});

test('a subagent follows its ancestors, and is guarded when they are gone; a fork does not follow', async () => {
  const childOf = (parentSession, origin = 'subagent') =>
    sessionWith('danger-full-access', { header: { origin, parentSession } });
  const sessions = {
    careful: sessionWith(CAREFUL),
    child: childOf('careful'),
    plain: sessionWith('danger-full-access'),
  };
  const { call } = harness({ sessions });
  expect(await call(destructive, { session: childOf('child') })).toEqual(refused(''));
  expect(await call(destructive, { session: childOf('gone') })).toEqual(refused(''));
  expect(await call(destructive, { session: childOf('plain') })).toBe(PASSED);
  expect(await call(destructive, { session: childOf('careful', 'user') })).toBe(PASSED);
});

test("another plugin's deny or ask survives", async () => {
  const { call, request } = harness({ answer: 'allowed-once' });
  const [deny, ask] = [{ kind: 'deny', reason: 'Theirs.' }, { kind: 'ask' }];
  expect(await call(destructive, { others: deny })).toBe(deny);
  expect(request).not.toHaveBeenCalled();
  expect(await call({ command: 'ls' }, { others: ask })).toBe(ask);
});

test('a directory counts only where the tool takes one', async () => {
  const args = { command: 'rm -r ./*', workdir: 'drafts' };
  expect(await harness().call(args)).toEqual(refused('thesis\\.txt'));
  expect(await harness({ properties: {} }).call(args)).toEqual(refused('filesystem/delete-root'));
});

test.each([[{ command: 7 }], [null]])('arguments such as %j are refused', async (args) => {
  expect(await harness().call(args)).toEqual(refused('not text'));
});

test.each([
  [[{ id: 'off' }, { id: 'high' }], 'off'],
  [[{ id: 'high' }], undefined],
])('thinking is turned off only where the model offers that', async (efforts, expected) => {
  const { call, stream } = harness({ efforts });
  await call(destructive);
  expect(stream.mock.calls.map(([{ provider, model, reasoningEffort }]) => [provider, model, reasoningEffort])).toEqual(
    [['p', 'm', expected]],
  );
});

test('the prompt section is shown under the preset alone, and holds no template', () => {
  const { section } = harness();
  const textFor = (preset) => section.text({ agent: { session: sessionWith(preset) } });
  expect(section).toMatchObject({ name: 'command-guard:deletion-discipline', order: 112 });
  expect(textFor(CAREFUL)).toContain('dry run');
  expect(textFor(CAREFUL)).not.toContain('{{');
  expect(textFor('danger-full-access')).toBe('');
});

test('the config may be absent, but not misspelt or out of range', () => {
  const { validate } = Config['~standard'];
  expect(validate(undefined)).toMatchObject({ value: {} });
  expect(validate({ previewTimeoutMS: 1 }).issues).toHaveLength(1);
  expect(validate({ previewTimeoutMs: 0 }).issues).toMatchObject([{ path: ['previewTimeoutMs'] }]);
});

test("a file tool's loss is added to its result", async () => {
  const { call, end, root } = harness();
  const args = { file_path: 'essay.txt', content: 'x' };
  writeFileSync(join(root, 'project', 'essay.txt'), 'my only essay');
  expect(await call(args, { name: 'write' })).toBe(PASSED);
  writeFileSync(join(root, 'project', 'essay.txt'), 'x');
  expect((await end(args, 'write')).content).toEqual([
    { type: 'text', text: 'Done' },
    { type: 'text', text: expect.stringMatching(/essay\.txt.*shellbrake undo/) },
  ]);
});
