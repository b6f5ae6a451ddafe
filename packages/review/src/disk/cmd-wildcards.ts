import { nameMatcher, type Segment } from '@shellbrake/ir/internal';

const SHORT_NAME = /^[^. ]{1,8}(?:\.[^. ]{1,3})?$/;

/** The 8.3 name that Windows most likely keeps beside a long one. */
function shortNameOf(name: string): string {
  const [, base = '', extension] = /^(.+?)(?:\.([^.]*))?$/s.exec(name.replaceAll(' ', '')) ?? [];
  return `${base.replaceAll('.', '').slice(0, 6)}~1${extension ? `.${extension.slice(0, 3)}` : ''}`;
}

/**
 * cmd's wildcards take more than a shell's: `?` may match nothing, `README.*` takes `README`, and since short names
 * count too, `*.htm` takes `index.html`.
 */
export function cmdMatcher({ parts }: Segment): (name: string) => boolean {
  const optional = parts.map((part) => (part.kind === 'glob' && part.text === '?' ? { ...part, text: '?(?)' } : part));
  const matches = nameMatcher({ parts: optional }, { dot: true, ignoreCase: true });
  const takes = (name: string): boolean => matches(name) || (!name.includes('.') && matches(`${name}.`));
  return (name) => takes(name) || (!SHORT_NAME.test(name) && takes(shortNameOf(name)));
}
