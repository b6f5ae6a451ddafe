import { messageOf } from '@shellbrake/ir/internal';
import type { Approver, Question } from './types.ts';

export interface Answer {
  /** Absent when no person answered. */
  readonly approved?: boolean;
  /** A sentence on why not, where the approver failed or was not waited for. */
  readonly failure?: string;
}

/** Never rejects, and ends with the signal even when the approver ignores it. */
export async function answerOf(approver: Approver, question: Question, signal?: AbortSignal): Promise<Answer> {
  const settled = new AbortController();
  try {
    signal?.throwIfAborted();
    const answer = await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', reject, { signal: settled.signal });
      Promise.resolve(approver(question, signal)).then(resolve, reject);
    });
    return typeof answer === 'boolean' ? { approved: answer } : {};
  } catch (error) {
    if (signal?.aborted) return { failure: 'The request was cancelled before a person answered.' };
    return { failure: `The approver failed: ${messageOf(error)}` };
  } finally {
    settled.abort();
  }
}
