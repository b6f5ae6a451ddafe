import { fromParts, literal, type Span, unknown, type Value } from '@shellbrake/ir';
import { compileValue, runCode } from '../lowering/blocks.ts';
import {
  concatenate,
  type Data,
  derived,
  entry,
  knownText,
  nonEmpty,
  plain,
  stringOf,
  text,
} from '../lowering/data.ts';
import { operate } from '../lowering/operations.ts';
import { format } from '../lowering/operators.ts';
import { startProgram } from '../lowering/programs.ts';
import type { Shell } from '../lowering/shell.ts';
import { callEnvironmentMethod, callPathMethod, specialFolder } from './environment.ts';
import { callFileMethod, processPath } from './files.ts';
import { callCommand, type MethodCall } from './method-call.ts';

// Types are known by their last name, since `using namespace` makes the rest optional.
const FILE_TYPE = /(?:^|\.)(?:file|directory|filesystem|filesystemobject)$/;

function lastName(type: string): string {
  return type.slice(type.lastIndexOf('.') + 1);
}

export function downloaded(by: string, span: Span): Value {
  return unknown({ kind: 'download', text: by }, span);
}

/** What `New-Object` or `::new()` makes. */
export function construct(shell: Shell, type: string, args: readonly Data[], span: Span): Data {
  const name = lastName(type);
  const path = (): Value => processPath(shell, nonEmpty(stringOf(args[0], span)));
  if (name === 'fileinfo' || name === 'directoryinfo') return [entry(path())];
  if (name === 'streamwriter' && knownText(args[0])) {
    const append = knownText(args[1]) === 'True';
    operate(shell, span, {
      action: 'overwrite',
      by: 'StreamWriter',
      targets: [path()],
      ...(append && { write: 'append' }),
    });
  }
  return name === 'streamreader' ? derived(name, args, span) : [{ kind: 'object', type }];
}

export function staticProperty(shell: Shell, type: string, name: string, span: Span): Data | undefined {
  switch (`${lastName(type)}.${name}`) {
    case 'environment.currentdirectory':
      return text({ ...shell.script.place.cwd, span });
    case 'environment.systemdirectory':
      return specialFolder(shell, 'system', span);
    case 'environment.newline':
      return plain('\n', span);
    case 'string.empty':
      return plain('', span);
    case 'path.directoryseparatorchar':
      return plain(shell.separator, span);
  }
  // A member of an enumeration stands for its name.
  return /specialfolder$|option$|filemode$|fileaccess$|actionpreference$|variabletarget$/.test(type)
    ? plain(name, span)
    : /encoding$/.test(type)
      ? [{ kind: 'object', type: `encoding.${name}` }]
      : undefined;
}

/** A method of a file or folder object, or of something unknown that may be one. */
export function callEntryMethod(item: { kind: 'text' | 'entry'; value: Value }, call: MethodCall): Data | undefined {
  const isFileMethod = item.kind === 'entry' || (/^(?:delete|moveto)$/.test(call.name) && call.args.length <= 1);
  return isFileMethod
    ? callFileMethod(
        {
          ...call,
          path: nonEmpty(item.value),
          rest: call.args,
          by: `.${call.name === 'delete' ? 'Delete' : call.name}()`,
        },
        '',
      )
    : undefined;
}

function decodeText(type: string, bytes: string | undefined, span: Span): Data | undefined {
  if (bytes === undefined) return undefined;
  const decoder = new TextDecoder(type.endsWith('.unicode') ? 'utf-16le' : 'utf-8');
  return plain(decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))), span);
}

function callStaticMethod(type: string, call: MethodCall): Data | undefined {
  const { shell, name, args, span } = call;
  const first = stringOf(args[0], span);
  switch (`${lastName(type)}.${name}`) {
    case 'scriptblock.create':
      return makeBlock(call, '[scriptblock]::Create');
    case 'process.start':
      startProgram(shell, first, stringOf(args[1], span), span);
      return derived('process', [], span);
    case 'process.getprocessesbyname':
      callCommand(shell, 'Get-Process', [first], undefined, span);
      return derived('process', [], span);
    case 'shell.run':
    case 'shell.exec':
      startProgram(shell, literal('cmd', span), fromParts(['/c ', ...first.parts], first.span), span);
      return derived('process', [], span);
    case 'directory.getcurrentdirectory':
      return staticProperty(shell, 'environment', 'currentdirectory', span);
    case 'guid.newguid':
      return text(fromParts([shell.runner.freshName()], span));
    case 'string.format':
      return format(args[0] ?? [], concatenate(args.slice(1)), span);
    case 'string.concat':
      return text(stringOf(concatenate(args), span, ''));
    case 'string.join':
      return text(stringOf(concatenate(args.slice(1)), span, knownText(args[0]) ?? ' '));
    case 'convert.frombase64string': {
      const encoded = knownText(args[0]) ?? '!';
      return /^[\w+/]*={0,2}$/.test(encoded) && encoded.length % 4 === 0 && !encoded.includes('_')
        ? plain(atob(encoded), span)
        : undefined;
    }
  }
  if (name === 'new') return construct(shell, type, args, span);
  if (name === 'getstring' && type.startsWith('encoding.')) return decodeText(type, knownText(args[0]), span);
  if (lastName(type) === 'environment') return callEnvironmentMethod(call);
  if (lastName(type) === 'path') return callPathMethod(call);
  if (!FILE_TYPE.test(type)) return undefined;
  return callFileMethod({ ...call, path: first, rest: args.slice(1), by: `[${type}]::${name}` }, type);
}

function makeBlock({ shell, args, span }: MethodCall, by: string): Data {
  return [compileValue(shell, stringOf(args[0], span), by) ?? { kind: 'object', type: 'scriptblock' }];
}

/** A method of a type or of an object. `type` is empty where it is not known, and then the name must tell. */
export function callObjectMethod(type: string, call: MethodCall): Data | undefined {
  const { shell, name, args, span } = call;
  const known = type ? callStaticMethod(type, call) : undefined;
  if (known) return known;
  if (/^(?:download(?:string|data)|openread|get(?:string|bytearray|stream)async|getresponse)/.test(name))
    return text(downloaded(name, span));
  switch (name) {
    case 'downloadfile':
    case 'downloadfileasync':
      operate(shell, span, {
        action: 'overwrite',
        by: 'DownloadFile',
        targets: [processPath(shell, stringOf(args[1], span))],
        content: downloaded('DownloadFile', span),
      });
      return [];
    case 'newscriptblock':
      return makeBlock(call, 'NewScriptBlock');
    case 'invokescript':
    case 'addscript':
      return runCode(shell, stringOf(args[0], span), name === 'addscript' ? 'AddScript' : 'InvokeScript', {});
    case 'deletesubkey':
    case 'deletesubkeytree':
    case 'deletevalue':
      // The key that was opened is not known, and so neither is the whole path.
      startProgram(
        shell,
        literal('reg', span),
        fromParts(['delete "...\\', ...stringOf(args[0], span).parts, '"'], span),
        span,
      );
      return [];
    case 'kill':
    case 'terminate':
      callCommand(shell, 'Stop-Process', [], derived('process', [], span), span);
      return [];
    case 'invokeverb':
      if (!/delete/i.test(knownText(args[0]) ?? '')) return undefined;
      operate(shell, span, {
        action: 'delete',
        by: 'InvokeVerb',
        targets: [stringOf(derived('item', [], span, false), span)],
        recursive: true,
      });
      return [];
    case 'deletefile':
    case 'deletefolder':
    case 'deletedirectory':
      return callStaticMethod('filesystemobject', call);
    default:
      return undefined;
  }
}
