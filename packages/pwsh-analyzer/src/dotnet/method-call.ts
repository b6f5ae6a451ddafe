import { literal, type Span, type Value } from '@shellbrake/ir';
import type { Data } from '../lowering/data.ts';
import { invoke } from '../lowering/programs.ts';
import type { Shell } from '../lowering/shell.ts';

export interface MethodCall {
  readonly shell: Shell;
  /** In lower case. */
  readonly name: string;
  readonly args: readonly Data[];
  readonly span: Span;
  /** The arguments can be nothing else. */
  readonly isOnlyWay?: boolean;
}

/** Reports the command that does what a method does, so that one rule judges both. */
export function callCommand(
  shell: Shell,
  name: string,
  args: readonly Value[],
  input: Data | undefined,
  span: Span,
): void {
  invoke(shell, { program: literal(name, span), input, span }, name.toLowerCase(), args);
}
