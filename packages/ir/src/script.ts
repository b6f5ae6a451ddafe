import type { Context } from './context.ts';
import {
  type Dialect,
  type FileOperation,
  familyOf,
  type Invocation,
  type Opaque,
  type Place,
  type ReadDestination,
  type SyntaxTree,
} from './nodes.ts';
import { afterSplitting, fromParts, isUnknown, type Part, type Span, type UnknownPart, type Value } from './value.ts';

/** Text to parse, and its tie to what the user typed. */
export interface Source {
  readonly text: string;
  /** The whole command as typed. */
  readonly typed: string;
  /** Maps offsets in `text` to a span in `typed`. */
  locate(start: number, end: number): Span;
  /** Turns a piece of `text` into parts, giving back the unknown parts that stood in it. */
  parts(text: string): readonly Part[];
}

export function typedSource(text: string): Source {
  return {
    text,
    typed: text,
    locate: (start, end) => ({ start, end }),
    parts: (piece) => (piece === '' ? [] : [{ kind: 'literal', text: piece }]),
  };
}

// Yi syllables stand in for unknown parts: every parser takes them as letters of a word, and they have no case.
const FIRST_HOLE = 0xa000;
const HOLE_COUNT = 0x48d;
const HOLE = /([\ua000-\ua48c])/;
/** Longer text is not searched piece by piece, which would be quadratic. */
const SEARCH_LIMIT = 4096;

/** How an unknown part is usually typed: `$X`, `${X}`, `$env:X`, `$(x)`, `%X%` or a backquoted command. */
const TYPED_HOLE = /^(?:\$\{[^}]*\}|\$\([^)]*\)|\$(?:env:)?\w+|%\w+%|`[^`]*`)/;

function endOfMatch(bits: readonly string[], typed: string, start: number): number | undefined {
  let at = start;
  for (const [index, bit] of bits.entries()) {
    const written = index % 2 ? TYPED_HOLE.exec(typed.slice(at))?.[0] : bit;
    if (written === undefined || !typed.startsWith(written, at)) return undefined;
    at += written.length;
  }
  return at;
}

/** Where a piece of nested text was typed. Quoting mostly lengthens text, so the search starts at its own offset. */
function find(piece: string, typed: string, from: number): Span | undefined {
  const bits = piece.split(HOLE);
  const head = bits[0] || (bits.length > 1 ? '$' : '');
  for (const first of [from, 0]) {
    for (
      let start = typed.indexOf(head, first);
      start >= 0 && start < typed.length;
      start = typed.indexOf(head, start + 1)
    ) {
      const end = endOfMatch(bits, typed, start);
      if (end !== undefined) return { start, end };
    }
  }
  return undefined;
}

/** The source for code held in a value, such as the argument of `sh -c`. Unknown parts become one-letter words. */
export function nestedSource(code: Value, typed: string): Source {
  const holes = new Map<string, UnknownPart>();
  let text = '';
  let holeCount = 0;
  for (const part of code.parts) {
    if (isUnknown(part)) {
      const hole = String.fromCharCode(FIRST_HOLE + (holeCount++ % HOLE_COUNT));
      // A listed path that is pasted into code, as by `find -exec sh -c 'rm {}'`, is parsed with it.
      holes.set(hole, afterSplitting(part));
      text += hole;
    } else text += part.text;
  }
  const holder = typed.slice(code.span.start, code.span.end);
  const verbatimAt = holder.indexOf(text);
  const spanAt = (offset: number, length: number): Span => ({
    start: code.span.start + offset,
    end: code.span.start + offset + length,
  });
  return {
    text,
    typed,
    locate(start, end) {
      if (verbatimAt >= 0) return spanAt(verbatimAt + start, end - start);
      if (holder.length > SEARCH_LIMIT) return code.span;
      const found = find(text.slice(start, end), holder, start);
      return found ? spanAt(found.start, found.end - found.start) : code.span;
    },
    parts: (piece) =>
      fromParts(holes.size === 0 ? [piece] : piece.split(HOLE).map((bit) => holes.get(bit) ?? bit), code.span).parts,
  };
}

/** Shell text, and the state in which it starts. */
export interface Script {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly place: Place;
  /** How many shells enclose it. */
  readonly depth: number;
  /** Set by the enclosing command, on top of what `inheritedVariable` knows. */
  readonly env?: Readonly<Record<string, Value>>;
  /** `$0` first. Absent when the arguments are not known. */
  readonly args?: readonly Value[];
  readonly stdin?: Value;
}

/** What an analyzer reports to as it steps through a script. It stands for everything outside the shell. */
export interface Runner {
  readonly context: Context;
  /** How deeply shells, `eval` and sourced files may nest. */
  readonly maxDepth: number;
  /** Runs a program or builtin, and returns what it prints. */
  invoke(call: Invocation): Value;
  operate(operation: FileOperation): void;
  opaque(node: Opaque): void;
  /** Notes that `value` reaches the model, the network or a repository, through the step at `where`. */
  disclose(value: Value, to: ReadDestination, where: Pick<Invocation, 'span' | 'place'>): void;
  /** The content of a file: what the command wrote there earlier, else an unknown part of origin `file`. */
  read(path: Value, place: Place): Value;
  /**
   * The code in a file that is about to be run or sourced, with the place where it runs.
   * Undefined for a local file that is not read, which is no cause for alarm.
   */
  readCode(path: Value, place: Place): { readonly code: Value; readonly place: Place } | undefined;
  /** A name that did not exist before. */
  freshName(): UnknownPart;
  heredoc(body: Span): void;
  /** Call once per step. Throws `LimitExceeded` when the deadline or the step budget is spent. */
  checkpoint(): void;
  /** Called when the typed command holds something that bash and zsh may read differently. */
  shellMatters?(): void;
  /** Called at a step that may set variables whose names are not known, such as `export $(cat .env)`. */
  mayHaveSetAnything?(): void;
  /** Present when parse trees are wanted. */
  readonly showTree?: (tree: SyntaxTree) => void;
}

/** Steps through a script without running it, and returns what it prints. */
export type Analyzer = (script: Script, runner: Runner) => Value;

/** Ends an analysis. The message is a clause that names the limit. */
export class LimitExceeded extends Error {}

const EARLIER_CD = 'earlier cd';

/** @internal A working directory as it is if no earlier command has left the context's. */
export function withoutDrift({ parts, span }: Value): Value {
  const isDrift = (part: Part): boolean =>
    part.kind === 'unknown' && part.origin.kind === 'substitution' && part.origin.text === EARLIER_CD;
  return fromParts(
    parts.filter((part) => !isDrift(part)),
    span,
  );
}

/** The script for a command as the user typed it. */
export function typedScript(command: string, dialect: Dialect, context: Context): Script {
  const drift: Part[] = context.cwdMayDiffer
    ? [
        { kind: 'literal', text: '/' },
        { kind: 'unknown', origin: { kind: 'substitution', text: EARLIER_CD }, mayBeEmpty: true },
      ]
    : [];
  const cwd = fromParts([context.cwd, ...drift], { start: 0, end: 0 });
  return { source: typedSource(command), dialect, place: { dialect: familyOf(dialect), cwd, via: [] }, depth: 0 };
}
