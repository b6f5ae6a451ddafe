import type { APIError } from 'openai';
import type { Environment } from '../types.ts';
import type { ModelCall, ModelFunction, ModelRoute } from './types.ts';

interface Connection {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly maxRetries: 0;
  /** The clients log to standard output, which is a hook's answer. */
  readonly logLevel: 'off';
  readonly fetch: typeof fetch;
}

interface Provider {
  readonly baseUrl: string;
  readonly keyVariable: string;
  /** What its client adds to the base. Servers' instructions often give an address with some of it. */
  readonly ownPath: RegExp;
  ask(connection: Connection, route: ModelRoute, call: ModelCall): Promise<string>;
}

/** Compatible servers have their own words for an answer that came to its end. */
const FINISHED = /^(?:stop|eos|eos_token|end_turn)$/;

/** What either API's reply comes to. */
interface Reply {
  readonly ending: string | null | undefined;
  readonly content: string | readonly { readonly type: string; readonly text?: string }[] | null | undefined;
}

/** Leaves out the thinking, which comes in blocks of its own. */
function textOf({ ending, content }: Reply, body: unknown): string {
  // A gateway reports its provider's failure with status 200, and a wrong address may serve a page.
  if (!ending && !content) throw new Error(`The server's reply holds no answer: ${JSON.stringify(body)}`);
  if (!FINISHED.test(ending ?? '')) {
    const advice = ending === 'length' || ending === 'max_tokens' ? ' Raise modelCheckMaxTokens.' : '';
    throw new Error(`The answer did not finish (${ending ?? 'no reason given'}).${advice}`);
  }
  if (typeof content === 'string') return content;
  return (content ?? []).map((block) => (block.type === 'text' ? block.text : '')).join('');
}

type Tuning = { temperature?: 0; max_tokens?: number; max_completion_tokens?: number; reasoning_effort?: 'low' };

/** Sends again without a parameter that the server refuses. A refused temperature marks a model that reasons. */
async function adapting<Answer>(tuning: Tuning, send: (tuning: Tuning) => Promise<Answer>): Promise<Answer> {
  return send(tuning).catch((error: APIError) => {
    if (error.status !== 400 && error.status !== 422) throw error;
    const complaint = `${error.param} ${error.message}`.toLowerCase();
    const { temperature, max_tokens, reasoning_effort } = tuning;
    const without = (name: keyof Tuning): Tuning =>
      Object.fromEntries(Object.entries(tuning).filter(([key]) => key !== name));
    if (temperature !== undefined && complaint.includes('temperature'))
      return adapting({ ...without('temperature'), reasoning_effort: 'low' }, send);
    if (max_tokens && complaint.includes('max_completion_tokens'))
      return adapting({ ...without('max_tokens'), max_completion_tokens: max_tokens }, send);
    // It was only a guess, and servers refuse it in many words.
    if (reasoning_effort) return adapting(without('reasoning_effort'), send);
    throw error;
  });
}

const PROVIDERS: Readonly<Record<ModelRoute['provider'], Provider>> = {
  openai: {
    baseUrl: 'https://api.openai.com/v1',
    keyVariable: 'OPENAI_API_KEY',
    ownPath: /\/chat\/completions\/?$/,
    async ask(connection, route, { system, prompt, temperature, maxTokens, signal }): Promise<string> {
      const { OpenAI } = await import('openai');
      class Client extends OpenAI {
        /** Mistral and vLLM describe an error at the top of the body, where the client does not look. */
        protected override makeStatusError(
          status: number,
          body: object,
          message: string | undefined,
          headers: Headers,
        ): APIError {
          return super.makeStatusError(status, Object(body).error ? body : { error: body }, message, headers);
        }
      }
      const { completions } = new Client(connection).chat;
      const messages = [{ role: 'system', content: system } as const, { role: 'user', content: prompt } as const];
      // OpenAI has replaced `max_tokens`, which is the only one that many compatible servers know.
      const limit = isOwnEndpoint(route) ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens };
      const body = await adapting({ temperature, ...limit }, (tuning) =>
        completions.create({ model: route.name, messages, ...tuning }, { signal }),
      );
      const choice = body?.choices?.[0];
      if (choice?.message?.refusal) throw new Error(`The model refused: ${choice.message.refusal}`);
      return textOf({ ending: choice?.finish_reason, content: choice?.message?.content }, body);
    },
  },
  anthropic: {
    baseUrl: 'https://api.anthropic.com',
    keyVariable: 'ANTHROPIC_API_KEY',
    ownPath: /\/v1(?:\/messages)?\/?$/,
    async ask(connection, route, { system, prompt, maxTokens, signal }): Promise<string> {
      const { Anthropic } = await import('@anthropic-ai/sdk');
      // The version of the Messages API that this client speaks has no temperature.
      const body = await new Anthropic({ ...connection, openTelemetry: false }).messages.create(
        { model: route.name, max_tokens: maxTokens, system, messages: [{ role: 'user', content: prompt }] },
        { signal },
      );
      return textOf({ ending: body?.stop_reason, content: body?.content }, body);
    },
  },
};

function isOwnEndpoint({ provider, baseUrl }: ModelRoute): boolean {
  return baseUrl === undefined || new URL(baseUrl).origin === new URL(PROVIDERS[provider].baseUrl).origin;
}

/** The variable that holds a route's key. The provider's usual one counts only for the provider's own endpoint. */
export function keyVariableOf(route: ModelRoute): string | undefined {
  return route.apiKeyEnv ?? (isOwnEndpoint(route) ? PROVIDERS[route.provider].keyVariable : undefined);
}

function keyFor(route: ModelRoute, environment: Environment): string | undefined {
  const variable = keyVariableOf(route);
  if (variable === undefined) return undefined;
  const key = environment[variable]?.trim();
  if (!key) throw new Error(`${variable} is not set.`);
  return key;
}

const PLAIN_HEADERS = new Set(['accept', 'content-type', 'user-agent', 'anthropic-version']);

/** The clients add headers from `process.env`, and a redirect would carry the key and the command elsewhere. */
function confinedFetch(key: string | undefined): typeof fetch {
  const mayLeave = ([name, value]: [string, string]): boolean =>
    PLAIN_HEADERS.has(name) || (key !== undefined && (value === key || value === `Bearer ${key}`));
  return (url, init) =>
    fetch(url, { ...init, redirect: 'error', headers: [...new Headers(init?.headers)].filter(mayLeave) });
}

/** The clients say only "Connection error.", whether the port is closed, the name unknown or the certificate bad. */
function withRootCause(error: Error): string {
  let root: NodeJS.ErrnoException = error;
  while (root.cause instanceof Error) root = root.cause;
  return root === error ? error.message : `${error.message} (${root.message || root.code})`;
}

/** A model function for a route. Its client is loaded on the first call. */
export function modelFromRoute(route: ModelRoute, environment: Environment): ModelFunction {
  return async (call: ModelCall): Promise<string> => {
    const provider = PROVIDERS[route.provider];
    const key = keyFor(route, environment);
    const connection: Connection = {
      baseURL: route.baseUrl?.replace(provider.ownPath, '') ?? provider.baseUrl,
      // Without one, a client would look for credentials of its own. This one is never sent.
      apiKey: key ?? 'none',
      maxRetries: 0,
      logLevel: 'off',
      fetch: confinedFetch(key),
    };
    try {
      return await provider.ask(connection, route, call);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const advice = (error as APIError).status === 404 ? ' (check model.name and model.baseUrl)' : '';
      const message = withRootCause(error) + advice;
      // A server's error can quote the key.
      throw new Error(key ? message.replaceAll(key, '[redacted]') : message);
    }
  };
}
