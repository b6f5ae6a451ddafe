import { type Content, display, fromParts, isUnknown, type Part, type Span, type Value } from './value.ts';

/** Other variables are the script's own. */
const FROM_ENVIRONMENT = /^(?:env:(.*)|([A-Z][A-Z\d_]*))$/;
const MOST_CONTENTS = 4096;
const LONGEST_PATTERN = 512;

/** The stored content that a value is, or that can still be made out in it. */
export function contentsOf({ parts }: Pick<Value, 'parts'>): Content[] {
  const contents = new Set<Content>();
  for (const part of parts) {
    if (!isUnknown(part)) continue;
    const { origin } = part;
    if (origin.kind === 'file') contents.add(origin);
    else if (origin.kind === 'substitution') for (const content of origin.holds ?? []) contents.add(content);
    else if (origin.kind === 'variable') {
      const name = FROM_ENVIRONMENT.exec(origin.name)?.findLast(Boolean);
      if (name) contents.add({ kind: 'variable', name });
    }
  }
  // A loop that feeds a filter its own output would double them in each round.
  return [...contents].slice(-MOST_CONTENTS);
}

/** What a program prints, where that is not known but shows these contents. */
export function showing(label: string, holds: readonly Content[], span: Span): Value {
  const origin = { kind: 'substitution', text: label, ...(holds.length > 0 && { holds }) } as const;
  return { parts: [{ kind: 'unknown', origin, mayBeEmpty: true }], span };
}

/** The same code with a harmless command in place of each output that only sets variables. */
export function withoutAssignments(code: Value): Value {
  const assigns = (part: Part): boolean =>
    isUnknown(part) && part.origin.kind === 'substitution' && part.origin.onlyAssigns === true;
  if (!code.parts.some(assigns)) return code;
  return fromParts(
    code.parts.map((part) => (assigns(part) ? 'true' : part)),
    code.span,
  );
}

function narrowed<Kind extends Content>(content: Kind, pattern: string): Kind {
  return content.kind === 'variable' ? content : { ...content, picks: [...(content.picks ?? []).slice(-7), pattern] };
}

/** The same input, of which only the lines or fields that match `pattern` are kept. */
export function picked(input: Value, pattern: string | undefined): Value {
  if (pattern === undefined || pattern.length > LONGEST_PATTERN) return input;
  const parts = input.parts.map((part): Part => {
    if (!isUnknown(part)) return part;
    const { origin } = part;
    if (origin.kind === 'file') return { ...part, origin: narrowed(origin, pattern) };
    if (origin.kind !== 'substitution' || origin.holds === undefined) return part;
    return { ...part, origin: { ...origin, holds: origin.holds.map((content) => narrowed(content, pattern)) } };
  });
  return fromParts(parts, input.span);
}

export function describeContent(content: Content): string {
  if (content.kind === 'file') return display(content.path);
  if (content.kind === 'environment') return 'the environment';
  return content.kind === 'variable' ? `$${content.name}` : `$(${content.name})`;
}
