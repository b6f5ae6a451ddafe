import { dropPrefix, type Invocation, prefixOf, type Value } from '@shellbrake/ir/internal';

/** How most programs are told which file to write. */
const OUTPUT = '-o|--?out(?:put)?(?:-?file)?';
const IN_PLACE = '--write|--fix|--in-?place';
/** These rewrite the files that they are given. */
const REWRITERS = 'black|isort|rustfmt|gofmt|shfmt|clang-format|dos2unix|unix2dos|mogrify|optipng|jpegoptim|exiftool';
/** These write the last of their files. */
const CONVERTERS = 'ffmpeg|magick|convert|sox|lame|qpdf|pdftk|pdfunite|json\\.tool';

const OUTPUT_OPTION = new RegExp(`^(?:${OUTPUT})(?:=|$)`, 'i');
const IN_PLACE_OPTION = new RegExp(`^(?:${IN_PLACE})$`);
const REWRITER = new RegExp(`^(?:${REWRITERS})$`);
const CONVERTER = new RegExp(`^(?:${CONVERTERS})$`);

/** @internal Found among the words of every command that has a likely write. */
export const MENTIONS_LIKELY_WRITE: RegExp = new RegExp(
  `(?:^| )(?:${OUTPUT}|${IN_PLACE}|${REWRITERS}|${CONVERTERS})(?:\\.exe)?(?: |$)`,
  'i',
);

/**
 * @internal The words of any program's call that, by custom, name files which it writes. It is only a guess, since
 * `-o` has other meanings too: good enough to save a file, but not to judge a command.
 */
export function likelyWrites({ name, args }: Invocation): Value[] {
  const texts = args.map(prefixOf);
  const outputs = args.flatMap((word, at) => {
    const option = OUTPUT_OPTION.exec(texts[at] ?? '')?.[0];
    if (option === undefined) return [];
    return option.endsWith('=') ? dropPrefix(word, option.length) : args.slice(at + 1, at + 2);
  });
  const operands = args.filter((_, at) => !texts[at]?.startsWith('-'));
  if (REWRITER.test(name) || texts.some((text) => IN_PLACE_OPTION.test(text))) return [...outputs, ...operands];
  return CONVERTER.test(name) && operands.length > 1 ? [...outputs, ...operands.slice(-1)] : outputs;
}
