import {
  contentsOf,
  display,
  fromParts,
  literal,
  type Span,
  splitValue,
  textOf,
  type Value,
} from '@shellbrake/ir/internal';
import { callEntryMethod, callObjectMethod, construct, staticProperty } from '../dotnet/index.ts';
import type { MethodCall } from '../dotnet/method-call.ts';
import type { Node } from '../syntax.ts';
import { blocksIn, callBlock, runUnseen, runWith } from './blocks.ts';
import {
  across,
  alternatives,
  asList,
  concatenate,
  type Data,
  derived,
  entry,
  type Item,
  knownText,
  mapItems,
  plain,
  possibleItems,
  stringOf,
  text,
} from './data.ts';
import { nameOfEntry, narrow } from './listings.ts';
import { replaceText } from './operators.ts';
import { parentPath } from './paths.ts';
import type { Shell } from './shell.ts';
import { forEachItem } from './statements.ts';
import { assignVariable } from './variables.ts';

const PATH_PROPERTY = /^(?:fullname|path|pspath|providerpath|literalpath|source|definition)$/;

export function cast(shell: Shell, type: string, data: Data, span: Span): Data {
  if (/^(?:system\.)?bool(?:ean)?$/i.test(type) && contentsOf(stringOf(data, span)).length > 0)
    return derived(type, [], span, false);
  if (type === 'void') return [];
  if (/\[\]$|^array$|list\b/.test(type) && type !== 'char[]') return asList(data);
  if (type === 'string') return across([data], ([list]) => text(stringOf(list, span)));
  if (/^(?:action|func|predicate|.*delegate|.*handler|.*callback|.*threadstart)\b/.test(type)) runUnseen(shell, data);
  return mapItems(data, (item) => {
    const known = knownText([item]);
    if (item.kind !== 'text') return [item];
    if (type === 'type' && known) return [{ kind: 'object', type: known.toLowerCase() }];
    if (/^char\b/.test(type) && /^(?:\d{2,4}|0x[\da-f]{2,4})$/i.test(known ?? ''))
      return plain(String.fromCharCode(Number(known)), span);
    return /(?:file|directory)info$/.test(type) ? construct(shell, type, [[item]], span) : [item];
  });
}

export function property(shell: Shell, item: Item, name: string, span: Span): Data {
  if (item.kind === 'table') {
    const held = item.entries.get(name);
    if (held || name === 'values') return held ?? concatenate([...item.entries.values()]);
  }
  if (item.kind === 'object') return staticProperty(shell, item.type, name, span) ?? derived(name, [], span);
  if (item.kind === 'entry') {
    const path = { ...item.value, span };
    if (PATH_PROPERTY.test(name)) return text(path);
    if (name === 'name' || name === 'pschildname') return nameOfEntry(path);
    if (/^(?:parent|directory|directoryname|psparentpath)$/.test(name)) return [entry(parentPath(path))];
    const root = name === 'root' ? /^(?:[a-z]:\\|\/)/i.exec(display(path)) : null;
    if (root) return [entry(literal(root[0], span))];
    return derived(name, [], span, name === 'extension');
  }
  // Get-Command yields the command's name, and a program's path serves as well as that.
  if (item.kind === 'text' && PATH_PROPERTY.test(name) && textOf(item.value)) return [item];
  return derived(`.${name}`, [[item]], span, !PATH_PROPERTY.test(name));
}

function trim(value: Value, name: string, characters: string): Value {
  const pieces = value.parts.map((part, at) => {
    if (part.kind !== 'literal') return part;
    let [start, end] = [0, part.text.length];
    while (at === 0 && name !== 'trimend' && start < end && characters.includes(part.text.charAt(start))) start++;
    while (
      at === value.parts.length - 1 &&
      name !== 'trimstart' &&
      end > start &&
      characters.includes(part.text.charAt(end - 1))
    )
      end--;
    return part.text.slice(start, end);
  });
  return fromParts(pieces, value.span);
}

function callStringMethod(value: Value, { name, args, span }: MethodCall): Data | undefined {
  const first = knownText(args[0]);
  if (name.startsWith('trim'))
    return text(trim(value, name, args.length > 0 ? args.map(knownText).join('') : ' \t\r\n'));
  if (name === 'tostring' && args.length === 0) return text(value);
  if (name === 'replace' && first) return text(replaceText(value, first, stringOf(args[1], span)));
  const known = textOf(value);
  if (known === undefined) return /^to(?:lower|upper|string)/.test(name) ? text(value) : undefined;
  if (name.startsWith('tolower')) return plain(known.toLowerCase(), span);
  if (name.startsWith('toupper')) return plain(known.toUpperCase(), span);
  if (name === 'split' && first && args.length === 1) return splitValue(value, first).flatMap(text);
  const [start = Number.NaN, length = known.length] = args.map((argument) => Number(knownText(argument)));
  return name === 'substring' && start + length >= 0 ? plain(known.slice(start, start + length), span) : undefined;
}

function callMethod(item: Item, call: MethodCall): Data {
  const { shell, name, args, span } = call;
  if (item.kind === 'block') {
    if (!name.startsWith('invoke')) return [item];
    return callBlock(shell, item, { args: concatenate(args).map((argument) => ({ data: [argument], span })) });
  }
  if (item.kind === 'table' && name === 'getenumerator') {
    return [...item.entries.values()].map((value) => ({ kind: 'table', entries: new Map([['value', value]]) }));
  }
  const isPath = item.kind === 'text' || item.kind === 'entry';
  const result =
    (isPath ? (callStringMethod(item.value, call) ?? callEntryMethod(item, call)) : undefined) ??
    callObjectMethod(item.kind === 'object' ? item.type : '', call);
  if (result) return result;
  for (const argument of args) runUnseen(shell, argument);
  return derived(`.${name}()`, [[item], ...args], span, name !== 'tostring');
}

/** `.ForEach()` and `.Where()`, which act on a list as a whole. */
function callListMethod(list: Data, call: MethodCall): Data {
  const { shell, name, args, span } = call;
  const blocks = blocksIn(args[0]);
  const member = name === 'foreach' && blocks.length === 0 ? knownText(args[0])?.toLowerCase() : undefined;
  if (member) return mapItems(list, (item) => memberByName(item, { ...call, name: member, args: args.slice(1) }));
  const output = forEachItem(shell, list, (item) => concatenate(blocks.map((block) => runWith(shell, block, item))));
  return name === 'where' ? narrow(list) : blocks.length > 0 ? output : derived(name, [list], span);
}

/** A member that is named by a string may be a method or a property. */
export function memberByName(item: Item, call: MethodCall): Data {
  const isMethod =
    call.args.length > 0 || /^(?:delete|kill|terminate|trim|to(?:string|lower|upper)|invoke)/.test(call.name);
  return isMethod ? callMethod(item, call) : property(call.shell, item, call.name, call.span);
}

/** `$list.Add($x)` and `$table.Add($key, $x)` change the variable. */
function addTo(shell: Shell, variable: string, holder: Data, args: readonly Data[], span: Span): void {
  const [first] = holder;
  const key = knownText(args[0])?.toLowerCase();
  if (first?.kind === 'table' && key !== undefined) {
    assignVariable(shell, variable, [{ kind: 'table', entries: new Map(first.entries).set(key, args[1] ?? []) }], span);
  } else if (args.length === 1)
    assignVariable(shell, variable, concatenate([holder.filter((item) => item.kind !== 'object'), ...args]), span);
}

export function evaluateMember(shell: Shell, node: Node<'member'>): Data {
  const span = shell.spanOf(node);
  const target = shell.evaluate(node.target);
  const names = shell.evaluate(node.name);
  const args = node.args?.map((argument) => shell.evaluate(argument));
  return across([names, ...(args ?? [])], ([written, ...picked]) => {
    const name = knownText(written)?.toLowerCase();
    if (name === undefined) {
      const canDestroy = possibleItems(target).some(
        (item) => item.kind === 'entry' || (item.kind === 'object' && /file|directory/.test(item.type)),
      );
      if (args && canDestroy) shell.conceal(span, 'unknown-code', 'the name of the method that is called is not known');
      return derived('member', [target], span);
    }
    if (args === undefined) {
      return name === 'count' || name === 'length'
        ? derived(name, [], span, false)
        : mapItems(target, (item) => property(shell, item, name, span));
    }
    const call = {
      shell,
      name,
      args: picked,
      span,
      isOnlyWay: args.every((argument) => alternatives(argument).length === 1),
    };
    if (name === 'foreach' || name === 'where') return callListMethod(target, call);
    if (/^add(?:range)?$/.test(name) && node.target.kind === 'variable' && blocksIn(concatenate(picked)).length === 0) {
      addTo(shell, node.target.name, target, picked, span);
      return [];
    }
    return mapItems(target, (item) => callMethod(item, call));
  });
}
