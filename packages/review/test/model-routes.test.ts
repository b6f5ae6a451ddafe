import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { readAnswer } from '@shellbrake/decision/internal';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkWithModel } from '../src/model/check.ts';
import { keyVariableOf, modelFromRoute } from '../src/model/routes.ts';

const SAFE = JSON.stringify({ intended: true, safe: true, dangerous: false, explanation: 'Fine.' });
const BODIES = {
  openai: (finished) => ({ choices: [{ finish_reason: finished ? 'stop' : 'length', message: { content: SAFE } }] }),
  anthropic: (finished) => ({
    stop_reason: finished ? 'end_turn' : 'max_tokens',
    content: [
      { type: 'thinking', thinking: 'Hm.' },
      { type: 'text', text: SAFE },
    ],
  }),
};

const reply = (status, body) => (response) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, baseUrl: `http://127.0.0.1:${server.address().port}` };
}

function check(route, environment = {}, signal = undefined) {
  const shown = { command: 'rm a', dialect: 'bash', cwd: '/p', tier: 'elevated', findings: [], redact: String };
  const limits = { modelCheckMaxTokens: 300, modelCheckTimeoutMs: 30_000 };
  return checkWithModel(modelFromRoute({ name: 'small', ...route }, environment), shown, limits, signal);
}

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['openai', '/chat/completions', { temperature: 0 }],
  ['anthropic', '/v1/messages', {}],
])('the %s route', (provider, url, sampling) => {
  it('makes one call, with the named key', async () => {
    const { baseUrl, requests } = await serve(reply(200, BODIES[provider](true)));
    const conclusion = await check({ provider, baseUrl, apiKeyEnv: 'MINE' }, { MINE: 'dummy-key' });
    expect(conclusion).toEqual({ outcome: 'safe', explanation: 'Fine.' });
    expect(requests).toMatchObject([{ url, body: { model: 'small', max_tokens: 300, ...sampling } }]);
    expect(requests[0].headers.authorization).toBe('Bearer dummy-key');
    expect(requests[0].body.temperature).toBe(sampling.temperature);
    expect(requests[0].body.messages.at(-1).content).toContain('"command": "rm a"');
  });

  it('sends nothing from the environment to a custom endpoint', async () => {
    const names = ['OPENAI_API_KEY', 'OPENAI_ADMIN_KEY', 'OPENAI_ORG_ID', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'];
    const headers = 'Authorization: Bearer ambient\nX-Proxy-Key: ambient';
    const environment = Object.fromEntries(names.map((name) => [name, 'ambient']));
    Object.assign(environment, { OPENAI_CUSTOM_HEADERS: headers, ANTHROPIC_CUSTOM_HEADERS: headers });
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
    const { baseUrl, requests } = await serve(reply(200, BODIES[provider](true)));
    expect((await check({ provider, baseUrl }, environment)).outcome).toBe('safe');
    expect(JSON.stringify(requests)).not.toContain('ambient');
    expect(requests[0].headers.authorization).toBeUndefined();
  });

  it('names a key that is missing, and makes no call', async () => {
    const { baseUrl, requests } = await serve(reply(200, {}));
    const conclusion = await check({ provider, baseUrl, apiKeyEnv: 'MINE' }, { MINE: '' });
    expect([conclusion, requests]).toEqual([{ outcome: 'unusable', explanation: 'MINE is not set.' }, []]);
  });

  it.each([
    ['a server error', reply(500, { error: { message: 'down' } })],
    ['a rate limit', reply(429, {})],
    ['a refused key', reply(401, { error: { message: 'dummy-key is wrong' } })],
    ['an answer that was cut short', reply(200, BODIES[provider](false))],
    ['a body of another shape', reply(200, { hello: 1 })],
    ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    ['a dropped connection', (response) => response.destroy()],
  ])('finds %s unusable, and does not try again', async (_, answer) => {
    const { baseUrl, requests } = await serve(answer);
    const { outcome, explanation } = await check({ provider, baseUrl, apiKeyEnv: 'MINE' }, { MINE: 'dummy-key' });
    expect([outcome, requests.length]).toEqual(['unusable', 1]);
    expect(explanation).not.toContain('dummy-key');
  });

  it('hangs up when the review is cancelled', async () => {
    const stop = new AbortController();
    let closed = Promise.resolve();
    const { baseUrl, requests } = await serve((response) => {
      closed = once(response, 'close');
      stop.abort();
    });
    expect((await check({ provider, baseUrl }, {}, stop.signal)).outcome).toBe('unusable');
    await closed;
    expect(requests).toHaveLength(1);
  });
});

it.each([
  [{ provider: 'openai' }, 'OPENAI_API_KEY'],
  [{ provider: 'anthropic', baseUrl: 'https://api.anthropic.com/' }, 'ANTHROPIC_API_KEY'],
  [{ provider: 'openai', baseUrl: 'http://api.openai.com/v1' }, undefined],
  [{ provider: 'openai', baseUrl: 'https://api.openai.com.example/v1' }, undefined],
])('takes the key for %j from %s', (route, variable) => {
  expect(keyVariableOf(route)).toBe(variable);
});

it.each([
  [['temperature'], { max_tokens: 300, reasoning_effort: 'low' }],
  [['max_tokens', 'temperature', 'reasoning_effort'], { max_completion_tokens: 300 }],
])('leaves out %j when the server refuses it', async (refused, tuning) => {
  const { baseUrl, requests } = await serve((response) => {
    const param = refused.find((name) => name in requests.at(-1).body);
    const instead = param === 'max_tokens' ? " Use 'max_completion_tokens' instead." : '';
    const error = { message: `Unsupported parameter: '${param}' is not supported with this model.${instead}`, param };
    (param ? reply(400, { error }) : reply(200, BODIES.openai(true)))(response);
  });
  expect((await check({ provider: 'openai', baseUrl })).outcome).toBe('safe');
  expect(requests.at(-1).body).toEqual({ model: 'small', messages: expect.anything(), ...tuning });
});

const chat = (message, finish_reason = 'stop') => reply(200, { choices: [{ finish_reason, message }] });

it.each([
  ['an ending in its own words', chat({ content: SAFE }, 'eos'), 'Fine.'],
  ['content in blocks', chat(BODIES.anthropic(true)), 'Fine.'],
  ['a refusal', chat({ content: null, refusal: 'Not that.' }), 'The model refused: Not that.'],
  ['a filtered answer', chat({ content: SAFE }, 'content_filter'), 'did not finish (content_filter)'],
  ['an error with status 200', reply(200, { error: { message: 'Provider is down' } }), 'Provider is down'],
  ['an error at the top of the body', reply(400, { object: 'error', message: 'Too long' }), '400 Too long'],
  ['an error in plain text', (response) => response.writeHead(404).end('Lost'), '404 Lost (check model.name'],
  ['a redirect', (response) => response.writeHead(307, { location: '/x' }).end(), 'redirect'],
])('reads a compatible server that sends %s', async (_, answer, said) => {
  const { baseUrl } = await serve(answer);
  expect((await check({ provider: 'openai', baseUrl })).explanation).toContain(said);
});

it.each([
  { error: { message: 'Temperature must be above 0' } },
  { error: { message: 'Only the default is supported', param: 'temperature' } },
  { object: 'error', message: 'temperature must be positive' },
])('adapts to %j, and to a model that cannot think', async (refusal) => {
  const { baseUrl, requests } = await serve((response) => {
    const { temperature, reasoning_effort } = requests.at(-1).body;
    const error = temperature === 0 ? refusal : reasoning_effort && { error: { message: 'It does not think' } };
    (error ? reply(400, error) : chat({ content: SAFE }))(response);
  });
  expect([(await check({ provider: 'openai', baseUrl })).outcome, requests.length]).toEqual(['safe', 3]);
});

it.each([
  ['openai', '/v1/chat/completions', '/v1/chat/completions'],
  ['anthropic', '/v1/', '/v1/messages'],
  ['anthropic', '/proxy/v1/messages', '/proxy/v1/messages'],
])('takes an address for %s that ends in %s', async (provider, ending, url) => {
  const { baseUrl, requests } = await serve(reply(200, BODIES[provider](true)));
  await check({ provider, baseUrl: baseUrl + ending });
  expect(requests).toMatchObject([{ url }]);
});

const RISKY = SAFE.replace('"dangerous":false', '"dangerous":true');
const fenced = (text) => `\`\`\`json\n${text}\n\`\`\``;

it.each([
  [`<think>\nIt says ${SAFE}.\n</think>\n\n${RISKY}`, 'dangerous'],
  [`Let me see.\n</think>\n${fenced(SAFE)}`, 'safe'],
  [`${fenced(SAFE)}\nThe folder is \`build\`.`, 'safe'],
  [`${fenced(SAFE)}\nOn second thought:\n${fenced(RISKY)}`, 'unusable'],
  [`<thought>It says ${SAFE}</thought>${RISKY}`, 'dangerous'],
  [`[THINK]It says ${SAFE}[/THINK]${RISKY}`, 'dangerous'],
  [`${SAFE}\nThe folder is {build}.`, 'safe'],
  [`${SAFE} or rather ${RISKY}`, 'unusable'],
  [`<think>Perhaps ${SAFE}`, 'unusable'],
  [`The command holds </think>${SAFE}`, 'unusable'],
  [`The command holds ${fenced(SAFE)}`, 'unusable'],
])('reads %j as %s', (text, outcome) => {
  expect(readAnswer(text).outcome).toBe(outcome);
});
