import { fromParts, literal, type Part, prefixOf, type Span, showing } from '@shellbrake/ir/internal';
import {
  alternatives,
  concatenate,
  type Data,
  derived,
  knownText,
  nonEmpty,
  plain,
  stringOf,
  stringsOf,
  text,
} from '../lowering/data.ts';
import { nameOfEntry } from '../lowering/listings.ts';
import { isRooted, joinPath, parentPath } from '../lowering/paths.ts';
import type { Shell } from '../lowering/shell.ts';
import { assignVariable, lookUp, temporaryPath } from '../lowering/variables.ts';
import { processPath } from './files.ts';
import { callCommand, type MethodCall } from './method-call.ts';

/** A variable, and the path below it. */
const SPECIAL_FOLDERS: ReadonlyMap<string, readonly [string, string?]> = new Map([
  ['userprofile', ['home']],
  ['desktop', ['home', 'Desktop']],
  ['desktopdirectory', ['home', 'Desktop']],
  ['mydocuments', ['home', 'Documents']],
  ['personal', ['home', 'Documents']],
  ['mypictures', ['home', 'Pictures']],
  ['mymusic', ['home', 'Music']],
  ['myvideos', ['home', 'Videos']],
  ['applicationdata', ['env:APPDATA']],
  ['localapplicationdata', ['env:LOCALAPPDATA']],
  ['commonapplicationdata', ['env:ProgramData']],
  ['programfiles', ['env:ProgramFiles']],
  ['programfilesx86', ['env:ProgramFiles(x86)']],
  ['commonprogramfiles', ['env:CommonProgramFiles']],
  ['windows', ['env:SystemRoot']],
  ['system', ['env:SystemRoot', 'System32']],
  ['systemx86', ['env:SystemRoot', 'SysWOW64']],
  ['fonts', ['env:SystemRoot', 'Fonts']],
]);

export function specialFolder(shell: Shell, name: string | undefined, span: Span): Data {
  const [variable, below] = SPECIAL_FOLDERS.get(name?.toLowerCase() ?? '') ?? [];
  if (variable === undefined) return derived('GetFolderPath', [], span, false);
  const base = nonEmpty(stringOf(alternatives(lookUp(shell, variable))[0], span));
  return text(fromParts([...base.parts, below ? shell.separator + below : ''], span));
}

export function freshFile(shell: Shell, span: Span): Data {
  return text(temporaryPath(shell, span, [shell.runner.freshName()]));
}

export function callEnvironmentMethod({ shell, name, args, span }: MethodCall): Data | undefined {
  const first = knownText(args[0]);
  if (name === 'getfolderpath') return specialFolder(shell, first, span);
  if (name === 'getenvironmentvariables') return text(showing(name, [{ kind: 'environment' }], span));
  if (first === undefined) return undefined;
  if (name === 'getenvironmentvariable') return lookUp(shell, `env:${first}`);
  if (name === 'setenvironmentvariable') {
    if (args.length === 2 || /^process$/i.test(knownText(args[2]) ?? ''))
      assignVariable(shell, `env:${first}`, args[1] ?? [], span);
    else callCommand(shell, 'setx', [literal(first, span), stringOf(args[1], span)], undefined, span);
    return [];
  }
  if (name !== 'expandenvironmentvariables') return undefined;
  const expand = (piece: string, at: number): readonly (Part | string)[] =>
    at % 2 ? nonEmpty(stringOf(alternatives(lookUp(shell, `env:${piece}`))[0], span)).parts : [piece];
  return text(fromParts(first.split(/%([^%]+)%/).flatMap(expand), span));
}

export function callPathMethod({ shell, name, args, span }: MethodCall): Data | undefined {
  const [first, ...rest] = stringsOf(concatenate(args), span);
  if (name === 'gettemppath') return text(temporaryPath(shell, span));
  if (name === 'gettempfilename') return freshFile(shell, span);
  if (name === 'getrandomfilename') return text(fromParts([shell.runner.freshName()], span));
  if (first === undefined) return undefined;
  switch (name) {
    case 'combine':
    case 'join':
      // Combine starts again at a rooted piece, and skips an empty one.
      return text(
        rest.reduce(
          (path, piece) => (name === 'combine' && isRooted(piece) ? piece : joinPath(path, piece, shell.separator)),
          nonEmpty(first),
        ),
      );
    case 'getfullpath':
      return text(processPath(shell, nonEmpty(first)));
    case 'getdirectoryname':
      return text(parentPath(first));
    case 'getfilename':
      return nameOfEntry(first);
    case 'getpathroot': {
      const root = /^(?:[a-z]:[\\/]|\/)/i.exec(prefixOf(first));
      return root ? plain(root[0], span) : undefined;
    }
    default:
      return derived(name, [], span, name === 'getextension');
  }
}
