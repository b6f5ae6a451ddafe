import { unknown, type Value } from '@shellbrake/ir';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** What a Makefile or justfile may ask of the world around it. */
export interface TaskHost {
  /** The folder in which the tool starts its commands. */
  readonly cwd: Value;
  /** A file that is included, by its path from `cwd`. */
  read(path: string): SourceFile | undefined;
  /** The names in a folder, by its path from `cwd`. */
  list(path: string): readonly string[];
  /** An environment variable, where it is known to be set. */
  variable(name: string): Value | undefined;
  /** What shell text prints. */
  shell(code: Value): Value;
  /** Called once per step. It may throw to end the reading. */
  checkpoint(): void;
}

/** Text that a target or recipe hands to a shell. */
export interface TaskCommand {
  readonly task: string;
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly code: Value;
  /** It waits for a condition that the text does not settle, or for a file to be out of date. */
  readonly conditional: boolean;
  /** The task is to build the file of its name. */
  readonly isFile?: boolean;
  /** The variables that the file exports. */
  readonly env: Readonly<Record<string, Value>>;
}

export const NO_SPAN = { start: 0, end: 0 } as const;

export function unknownResult(label: string): Value {
  return unknown({ kind: 'substitution', text: label }, NO_SPAN);
}

/** A host that knows nothing, for reading a file by itself. */
export const ISOLATED: TaskHost = {
  cwd: { parts: [{ kind: 'literal', text: '.' }], span: NO_SPAN },
  read: () => undefined,
  list: () => [],
  variable: () => undefined,
  shell: () => unknownResult('shell'),
  checkpoint: () => undefined,
};
