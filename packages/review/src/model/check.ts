import { printable, type Settings, shortened } from '@shellbrake/decision';
import { type Case, promptFor, readAnswer, SYSTEM_PROMPT } from '@shellbrake/decision/internal';
import { messageOf } from '@shellbrake/ir/internal';
import type { ModelConclusion, ModelFunction } from './types.ts';

/** A model that saw only part of a command could not vouch for it. */
const LONGEST_COMMAND = 16_000;
const LONGEST_EXPLANATION = 600;

type Limits = Pick<Settings, 'modelCheckMaxTokens' | 'modelCheckTimeoutMs'>;

/** Ends at the deadline even when the function ignores its signal. */
async function call(model: ModelFunction, prompt: string, limits: Limits, cancelled?: AbortSignal): Promise<string> {
  cancelled?.throwIfAborted();
  const deadline = new AbortController();
  const signal = cancelled ? AbortSignal.any([deadline.signal, cancelled]) : deadline.signal;
  const timer = setTimeout(
    () => deadline.abort(new Error(`No answer came within ${limits.modelCheckTimeoutMs} ms.`)),
    limits.modelCheckTimeoutMs,
  );
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
      const answer = model({
        system: SYSTEM_PROMPT,
        prompt,
        temperature: 0,
        maxTokens: limits.modelCheckMaxTokens,
        signal,
      });
      Promise.resolve(answer).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
  }
}

/** Puts a case to the model, once. Whatever goes wrong is the outcome `unusable`. */
export async function checkWithModel(
  model: ModelFunction,
  shown: Case,
  limits: Limits,
  signal?: AbortSignal,
): Promise<ModelConclusion> {
  let conclusion: ModelConclusion;
  try {
    if (shown.command.length > LONGEST_COMMAND) throw new Error('The command is too long to show it whole.');
    conclusion = readAnswer(await call(model, promptFor(shown), limits, signal));
  } catch (error) {
    conclusion = { outcome: 'unusable', explanation: messageOf(error) };
  }
  const explanation = shown.redact(conclusion.explanation).replace(/\s+/g, ' ').trim();
  return { ...conclusion, explanation: printable(shortened(explanation, LONGEST_EXPLANATION)) };
}
