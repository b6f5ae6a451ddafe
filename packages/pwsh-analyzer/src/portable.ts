import { lazy, messageOf } from '@shellbrake/ir/internal';
import { loadParser } from '@shellbrake/ir/tree-sitter';
import { Language, Parser } from 'web-tree-sitter';
import { Converter } from './portable/convert.ts';
import type { Outline } from './portable/outline.ts';
import { SyntaxFault } from './portable/reader.ts';
import { Scanner } from './portable/scanner.ts';
import { splitPreamble } from './preamble.ts';
import type { Node, ParseResult, PowerShellParser } from './syntax.ts';

const grammar = lazy(() =>
  loadParser(
    { Language, Parser },
    {
      runtime: new URL('../wasm/web-tree-sitter.wasm', import.meta.url),
      grammar: new URL('../wasm/tree-sitter-powershell.wasm', import.meta.url),
    },
  ),
);

function parseOutline(parser: Parser, text: string, outline: Outline): Node<'block'> {
  // The grammar's error recovery is slow, and of no use here.
  const tree = parser.parse(`${outline.text}\n}\n`, null, { progressCallback: ({ hasError }) => hasError });
  try {
    let block = tree && !tree.rootNode.hasError ? tree.rootNode : null;
    while (block && block.type !== 'script_block_expression') block = block.firstChild;
    if (block) return new Converter(text, outline).block(block);
    parser.reset();
    throw new SyntaxFault('the statements do not fit together', outline.locate(0, outline.text.length));
  } finally {
    tree?.delete();
  }
}

async function parse(text: string): Promise<ParseResult> {
  try {
    const parser = await grammar.load();
    const { rest, restore } = splitPreamble(text);
    const scanner = new Scanner(rest, (outline) => parseOutline(parser, text, outline));
    return { status: 'parsed', root: restore(scanner.script()) };
  } catch (error) {
    if (!(error instanceof SyntaxFault)) return { status: 'failed', message: messageOf(error) };
    return {
      status: 'invalid',
      message: `${error.message} (by the portable parser; pwsh may read it)`,
      span: error.span,
    };
  }
}

/** Parses with tree-sitter, for a browser or a machine without PowerShell. The grammar is loaded once, on first use. */
export function createPortableParser(): PowerShellParser {
  return { parse, close: async () => undefined };
}
