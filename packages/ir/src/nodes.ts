import type { TextEdit } from './tool-call.ts';
import type { Content, Selection, Span, Value } from './value.ts';

export const DIALECTS = ['bash', 'zsh', 'powershell', 'cmd'] as const;
export type Dialect = (typeof DIALECTS)[number];
/** Once words are expanded, zsh is like bash: it finds programs and reads paths in the same way. */
export type ShellFamily = Exclude<Dialect, 'zsh'>;

export function familyOf(dialect: Dialect): ShellFamily {
  return dialect === 'zsh' ? 'bash' : dialect;
}

export interface Mount {
  /** The absolute path on the host. Absent for a named volume. */
  readonly source?: Value;
  readonly target: Value;
  readonly readOnly: boolean;
}

/** A container that is made for one command, so that only what is mounted into it can be lost. */
export interface FreshContainer {
  readonly host: Place;
  readonly mounts: readonly Mount[];
}

/** Another machine, or another view of this one. */
export interface Site {
  readonly kind: 'ssh' | 'container' | 'wsl';
  readonly name?: string;
  readonly fresh?: FreshContainer;
}

/** A program that started the next one: `sudo`, `xargs`, `bash -c`. */
export interface Launcher {
  readonly program: string;
  readonly span: Span;
  /** The local file whose text was read from the disk and followed here. */
  readonly script?: string;
  /** Only part of that file's logic is followed, as in a Makefile or a Python file, so no step in it is sure to run. */
  readonly partlyRead?: true;
}

/** What a test asks of a path besides that it is there. */
export type EntryType = 'file' | 'directory' | 'link' | 'non-empty';

/** A test of a path, as it came out. `path` is absolute, and may hold globs or unknown parts. */
export interface PathCondition {
  readonly kind: 'exists' | 'missing';
  readonly path: Value;
  readonly type?: EntryType;
}

/** Something that was so on the way to a node, and that the text alone does not settle. */
export type Condition =
  | PathCondition
  /** The command at `step` has succeeded. That is the usual course, so a real branch on it also adds `other`. */
  | { readonly kind: 'succeeded'; readonly step: Span }
  /** The command at `step` has failed. For a `cd`, `folder` is where it was to lead. */
  | { readonly kind: 'failed'; readonly step: Span; readonly folder?: Value }
  /** The node is in a loop's body: it may run many times, or not at all. */
  | { readonly kind: 'loop' }
  /** For the recipe of a file, `builds` is that file. */
  | { readonly kind: 'other'; readonly builds?: Value };

/** Where and how something runs. */
export interface Place {
  /** The kind of shell whose text holds it. */
  readonly dialect: ShellFamily;
  /** As `changeDirectory` returns it: absolute and in the platform's own form, or starting with an unknown part. */
  readonly cwd: Value;
  /** Outermost first. */
  readonly via: readonly Launcher[];
  /** Absent for this machine. */
  readonly site?: Site;
  /** The span of a `cd` whose failure leads to this `cwd`. */
  readonly failedCd?: Span;
  /** All of these hold whenever it runs. Absent when there is none. */
  readonly conditions?: readonly Condition[];
  /** A shell option such as `dotglob` or `nocaseglob` may make wildcards match more than usual. */
  readonly wideGlobs?: true;
}

export interface Invocation {
  readonly kind: 'invocation';
  readonly span: Span;
  readonly place: Place;
  readonly program: Value;
  /** What rules and tables are indexed by: `programName` of the program, or a cmdlet's full name in lower case. */
  readonly name: string;
  readonly args: readonly Value[];
  /** Variables that the command text exported or set for this call. */
  readonly env?: Readonly<Record<string, Value>>;
  readonly stdin?: Value;
  /** It is a call of an agent's tool, not of a program. */
  readonly isTool?: true;
}

/** `link` makes a link or a mount at each target. It is `recursive` if a recursive delete above would go through it. */
export type FileAction = 'delete' | 'overwrite' | 'move' | 'mirror' | 'permissions' | 'link';

export interface Archive {
  /** Absent where a look at the file beforehand would not tell which names come out of it. */
  readonly file?: { readonly path: Value; readonly format: 'tar' | 'zip' } | undefined;
  /** How many folders are cut from the start of each name. */
  readonly strip: number;
}

export interface FileOperation {
  readonly kind: 'file';
  readonly span: Span;
  readonly place: Place;
  readonly action: FileAction;
  /** What does it, for people: `rm`, `>`, `Remove-Item`, `shutil.rmtree`. */
  readonly by: string;
  /** What is deleted, written, moved away, mirrored into or re-permissioned. Relative to `place.cwd`. */
  readonly targets: readonly Value[];
  readonly recursive: boolean;
  /** Only some of what lies below the targets is touched. */
  readonly filtered: boolean;
  readonly dryRun: boolean;
  /** Acts on these entries of each target, not on the target as named. */
  readonly selection?: Selection;
  readonly force?: true;
  /** Follows links to folders below the targets (`find -L`). */
  readonly followsLinks?: true;
  /** A target that is a link is itself replaced or searched, not what it leads to (`mv`, `sed -i`, `find`). */
  readonly actsOnLinks?: true;
  /** overwrite, mirror: a source that is a folder gives what is in it, not itself (`rsync a/ b`, `robocopy a b`). */
  readonly copiesContents?: true;
  /** delete: PowerShell resolves the targets by its own rules for wildcards and hidden items (`Remove-Item`). */
  readonly providerPaths?: true;
  /** delete: only empty folders can go (`rmdir`). */
  readonly emptyOnly?: true;
  /** delete, overwrite: meant to be beyond recovery (`shred`). */
  readonly secure?: true;
  /** overwrite: `append` keeps the content, `edit` changes it in place, `truncate` cuts it and writes nothing. */
  readonly write?: 'append' | 'edit' | 'truncate';
  /** overwrite: the changes that an `edit` makes, where they are known. */
  readonly edits?: readonly TextEdit[];
  /** overwrite: what is written. */
  readonly content?: Value;
  /** overwrite, mirror, link: what is copied, moved or linked here. A target that is a folder receives them by name. */
  readonly sources?: readonly Value[];
  /** overwrite: an archive is unpacked into the target, and replaces the files there that it holds too. */
  readonly unpacks?: Archive;
  /** move: where to. Whatever that replaces is an `overwrite` of its own. */
  readonly destination?: Value;
  /** permissions: the owner can no longer read the target (`chmod 000`). */
  readonly locksOut?: true;
  /** permissions: the owner gains rights, and nothing else changes (`chmod u+w`). */
  readonly onlyGrantsOwner?: true;
}

/** Where what is read ends up. `output` is what the agent's model gets to see. */
export type ReadDestination = 'output' | 'network' | 'repository';

/** Content that leaves the place where it is kept. What a program reads only for its own use is no such operation. */
export interface ReadOperation {
  readonly kind: 'read';
  readonly span: Span;
  readonly place: Place;
  readonly contents: readonly Content[];
  readonly to: ReadDestination;
}

export type OpaqueReason =
  | 'parse-error'
  | 'limit'
  /** `eval`, `sh -c` or an interpreter given text that is not known. */
  | 'unknown-code'
  | 'downloaded-code'
  | 'unknown-program'
  | 'invoke-expression'
  /** A function that starts copies of itself without end. */
  | 'fork-bomb'
  /** The analysis itself broke: a crash, or a parser that did not answer. */
  | 'failure';

/** Code that will run but cannot be seen. */
export interface Opaque {
  readonly kind: 'opaque';
  readonly span: Span;
  readonly place: Place;
  readonly reason: OpaqueReason;
  /** A clause that names the cause, such as "eval runs $CMD, whose text is not known". */
  readonly detail: string;
}

export type IrNode = Invocation | FileOperation | ReadOperation | Opaque;

/** A parse tree for display. */
export interface SyntaxNode {
  readonly type: string;
  readonly span: Span;
  readonly children: readonly SyntaxNode[];
}

export interface SyntaxTree {
  readonly dialect: Dialect;
  /** The text as this shell received it. */
  readonly text: string;
  /** 0 for the command itself. */
  readonly depth: number;
  readonly root: SyntaxNode;
}

export interface Ir {
  /** The text that the spans point into. */
  readonly command: string;
  /** In the order in which they would run. */
  readonly nodes: readonly IrNode[];
  /** The bodies of heredocs and PowerShell here-strings. */
  readonly heredocs: readonly Span[];
  /** Absolute paths of local files that hold code to be run, and that were not read. */
  readonly unreadScripts: readonly string[];
  /** Only the shell was followed, not what its programs do: `rm x` is a call and no delete. It cannot be judged. */
  readonly shellOnly?: true;
  /** Some step may set variables whose names are not known, even those marked `neverSet`. */
  readonly maySetAnything?: true;
  /** Present when asked for. Outermost first. */
  readonly trees?: readonly SyntaxTree[];
}

const WINDOWS_EXTENSION = /\.(?:exe|com|cmd|bat)$/;

/** `/bin/RM` and `C:\Git\git.exe` give `rm` and `git`. Case is dropped because macOS and Windows find either. */
export function programName(program: string): string {
  const start = Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1;
  return program.slice(start).toLowerCase().replace(WINDOWS_EXTENSION, '');
}
