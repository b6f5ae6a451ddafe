import { messageOf } from '@shellbrake/ir/internal';

export interface Check {
  /** `fail`: commands go unguarded, or all are stopped. `warn`: something optional is missing. */
  readonly status: 'ok' | 'warn' | 'fail';
  readonly subject: string;
  readonly message: string;
  readonly fix?: string;
}

/** A check that trips over a damaged file says so, and the others still run. */
export async function attempt(subject: string, check: () => Check[] | Promise<Check>): Promise<Check[]> {
  try {
    return [await check()].flat();
  } catch (error) {
    return [{ status: 'fail', subject, message: `It could not be checked: ${messageOf(error)}.` }];
  }
}
