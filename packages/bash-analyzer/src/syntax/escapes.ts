const SIMPLE: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};

const ESCAPES = {
  /** `$'...'` */
  quote: /\\(?:[abeEfnrtv\\'"?]|[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|c.)/g,
  /** The format of `printf`. */
  format: /\\(?:[abeEfnrtv\\'"?]|[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})/g,
  /** `echo -e` and `%b`. */
  echo: /\\(?:[abeEfnrtv\\]|0[0-7]{0,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})/g,
};

/** A byte past ASCII stands as half a surrogate pair, which no text holds, until its neighbours are known. */
const BYTES = /[\udc80-\udcff]+/gu;

function byte(value: number): string {
  return String.fromCharCode(value < 0x80 ? value : 0xdc00 + value);
}

/** What is not UTF-8 becomes U+FFFD, by which the preview knows that it cannot look for the name. */
function textOfBytes(bytes: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes, (each) => each.charCodeAt(0)));
}

function decode(sequence: string): string {
  const letter = sequence.charAt(1);
  if (letter === 'c') return String.fromCharCode(sequence.charCodeAt(2) & 0x1f);
  if (letter >= '0' && letter <= '7') return byte(Number.parseInt(sequence.slice(1), 8) & 0xff);
  if (letter === 'x') return byte(Number.parseInt(sequence.slice(2), 16));
  if (sequence.length > 2) return String.fromCodePoint(Math.min(Number.parseInt(sequence.slice(2), 16), 0x10ffff));
  return SIMPLE[letter] ?? letter;
}

export function decodeEscapes(text: string, style: keyof typeof ESCAPES): string {
  return text.replace(ESCAPES[style], decode).replace(BYTES, textOfBytes);
}
