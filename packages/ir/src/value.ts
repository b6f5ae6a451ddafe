/** UTF-16 offsets into the text that the user typed; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Of some content, only the lines or fields that match each of these patterns are left. */
interface Picked {
  readonly picks?: readonly string[];
}

/** The content of a file, or of the files in a folder. */
export interface FileContent extends Picked {
  readonly kind: 'file';
  readonly path: Value;
}

/** Something that is stored, and that a command can read. */
export type Content =
  | FileContent
  | { readonly kind: 'variable'; readonly name: string }
  | ({ readonly kind: 'environment' } & Picked)
  /** What a credential store gives out. `name` is the command that asks for it, such as `gh auth token`. */
  | ({ readonly kind: 'store'; readonly name: string } & Picked);

/** Which entries at or below a folder are meant. What is stated here always covers every entry that really is. */
export interface Selection {
  /** Narrowed by name, age, content or the like. A test of type or depth alone does not count. */
  readonly filtered: boolean;
  /** 0 takes in the folder itself, 1 starts at its children. */
  readonly minDepth: number;
  readonly maxDepth?: number;
  readonly type?: 'file' | 'directory';
  /** Each entry's name matches one of these wildcard patterns. */
  readonly names?: readonly string[];
  readonly ignoreCase?: true;
  /** Narrowed further in a way that these fields do not describe. */
  readonly approximate?: true;
  /** The listed paths are split at blanks on their way, as in `rm $(find .)`, so their pieces are used as paths. */
  readonly splitAtBlanks?: true;
}

/** The paths that `find`, `ls` or `Get-ChildItem` yield at or below `root`. */
export interface Listing {
  readonly kind: 'listing';
  readonly root: Value;
  readonly selection: Selection;
  /** Each is given without its folder, as by `ls DIR`. `root` is then absolute. */
  readonly bareNames?: true;
}

/** Where an unknown part comes from. */
export type Origin =
  /** `name` has no sigil: `OUT`, `1`. With `neverSet`, only the environment can have given it a value. */
  | { readonly kind: 'variable'; readonly name: string; readonly neverSet?: true }
  /** What a command prints, or an expression yields. `text` is a short label, such as the program's name. */
  | {
      readonly kind: 'substitution';
      readonly text: string;
      readonly holds?: readonly Content[];
      /** It is shell text that only sets variables. */
      readonly onlyAssigns?: true;
      /** It is the last name of each of these paths, as PowerShell's `$_.Name` is. */
      readonly nameIn?: Listing;
    }
  /** Fetched from the network, however it was filtered or decoded since. */
  | { readonly kind: 'download'; readonly text: string }
  | FileContent
  /** A name that did not exist before, as `mktemp` makes. Equal ids are the same name. */
  | { readonly kind: 'fresh'; readonly id: number }
  | Listing;

export interface LiteralPart {
  readonly kind: 'literal';
  readonly text: string;
}

/** One wildcard: `*`, `**`, `?`, a bracket set or an extended glob. It never holds a separator. */
export interface GlobPart {
  readonly kind: 'glob';
  readonly text: string;
}

export interface UnknownPart {
  readonly kind: 'unknown';
  readonly origin: Origin;
  /** False once something rules it out: `${X:?}`, `[ -n "$X" ] &&`, a listing's entry, a fresh name. */
  readonly mayBeEmpty: boolean;
}

export type Part = LiteralPart | GlobPart | UnknownPart;

/**
 * One word, or the content of a stream. Where a variable may hold one of several values, the analyzer emits one node
 * per possibility, so a value never has alternatives of its own.
 */
export interface Value {
  /** Never holds an empty literal or two literals in a row. The empty string has no parts. */
  readonly parts: readonly Part[];
  readonly span: Span;
  /** The shell has settled that this is no option, as PowerShell does for a quoted argument of a cmdlet. */
  readonly isOperand?: true;
}

export function literal(text: string, span: Span): Value {
  return { parts: text === '' ? [] : [{ kind: 'literal', text }], span };
}

export function unknown(origin: Origin, span: Span, mayBeEmpty = true): Value {
  return { parts: [{ kind: 'unknown', origin, mayBeEmpty }], span };
}

/** Builds a value from parts and plain text, merging neighbouring literals. */
export function fromParts(pieces: Iterable<Part | string>, span: Span): Value {
  const parts: Part[] = [];
  let pending = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') pending += piece;
    else if (piece.kind === 'literal') pending += piece.text;
    else {
      if (pending !== '') parts.push({ kind: 'literal', text: pending });
      pending = '';
      parts.push(piece);
    }
  }
  if (pending !== '') parts.push({ kind: 'literal', text: pending });
  return { parts, span };
}

export function joinValues(values: readonly Value[], separator: string, span: Span = spanOver(values)): Value {
  const pieces: (Part | string)[] = [];
  values.forEach(({ parts }, index) => {
    if (index > 0) pieces.push(separator);
    for (const part of parts) pieces.push(part);
  });
  return fromParts(pieces, span);
}

/** The smallest span that covers every item. */
export function spanOver(items: readonly { readonly span: Span }[]): Span {
  let start = items[0]?.span.start ?? 0;
  let end = start;
  for (const { span } of items) {
    start = Math.min(start, span.start);
    end = Math.max(end, span.end);
  }
  return { start, end };
}

/** The text of a wholly literal value. */
export function textOf({ parts }: Pick<Value, 'parts'>): string | undefined {
  const first = parts[0];
  if (first === undefined) return '';
  return parts.length === 1 && first.kind === 'literal' ? first.text : undefined;
}

/** The literal text that a value starts with. */
export function prefixOf({ parts }: Pick<Value, 'parts'>): string {
  return parts[0]?.kind === 'literal' ? parts[0].text : '';
}

/** Drops `length` characters of a value's literal prefix. */
export function dropPrefix(value: Value, length: number): Value {
  const prefix = prefixOf(value);
  return fromParts([prefix.slice(length), ...value.parts.slice(prefix === '' ? 0 : 1)], value.span);
}

/** Splits at every match of `separator` in the literal parts. */
export function splitValue(value: Value, separator: string | RegExp): Value[] {
  const whole = textOf(value);
  if (whole !== undefined && whole !== '') return whole.split(separator).map((text) => literal(text, value.span));
  const pieces: Value[] = [];
  let current: (Part | string)[] = [];
  for (const part of value.parts) {
    if (part.kind !== 'literal') {
      current.push(part);
      continue;
    }
    part.text.split(separator).forEach((text, index) => {
      if (index > 0) {
        pieces.push(fromParts(current, value.span));
        current = [];
      }
      current.push(text);
    });
  }
  pieces.push(fromParts(current, value.span));
  return pieces;
}

export function isUnknown(part: Part): part is UnknownPart {
  return part.kind === 'unknown';
}

export function hasUnknown({ parts }: Pick<Value, 'parts'>): boolean {
  return parts.some(isUnknown);
}

export function isWhollyUnknown({ parts }: Pick<Value, 'parts'>): boolean {
  return parts.length > 0 && parts.every(isUnknown);
}

export function isDownloaded({ parts }: Pick<Value, 'parts'>): boolean {
  return parts.some((part) => isUnknown(part) && part.origin.kind === 'download');
}

/** What the value becomes when each unknown part that may be empty is. */
export function withUnknownsEmpty(value: Value): Value {
  return fromParts(
    value.parts.filter((part) => !(isUnknown(part) && part.mayBeEmpty)),
    value.span,
  );
}

/** A part once it has been through splitting at blanks. A listed path may have fallen into pieces. */
export function afterSplitting<Kind extends Part>(part: Kind): Kind {
  if (!isUnknown(part) || part.origin.kind !== 'listing') return part;
  return { ...part, origin: { ...part.origin, selection: { ...part.origin.selection, splitAtBlanks: true } } };
}

/** Turns `*` and `?` (and bracket sets, if asked) in literal text into globs, for programs that expand their own. */
export function withWildcards(value: Value, { brackets }: { readonly brackets: boolean }): Value {
  // The `?` of a leading `\\?\` belongs to the path's syntax.
  const wildcard = brackets ? /(\*+|(?<!^[\\/]{2})\?|\[[^[\]\\/]{1,64}\])/ : /(\*+|(?<!^[\\/]{2})\?)/;
  const pieces = value.parts.flatMap((part): (Part | string)[] =>
    part.kind === 'literal'
      ? part.text
          .split(wildcard)
          .map((text, index) => (index % 2 ? { kind: 'glob', text: text.startsWith('**') ? '**' : text } : text))
      : [part],
  );
  return fromParts(pieces, value.span);
}

export function describeOrigin(origin: Origin): string {
  switch (origin.kind) {
    case 'variable':
      return `$${origin.name}`;
    case 'substitution':
    case 'download':
      return `$(${origin.text})`;
    case 'file':
      return `$(< ${display(origin.path)})`;
    case 'fresh':
      return `<new-${origin.id}>`;
    case 'listing':
      return `<found in ${display(origin.root)}>`;
  }
}

/** A value as people read it. Unknown parts show their origin. */
export function display({ parts }: Pick<Value, 'parts'>): string {
  let text = '';
  for (const part of parts) text += isUnknown(part) ? describeOrigin(part.origin) : part.text;
  return text;
}
