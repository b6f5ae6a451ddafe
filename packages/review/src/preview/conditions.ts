import { delimiter, isAbsolute } from 'node:path';
import {
  type Condition,
  type Context,
  display,
  type EntryType,
  type Invocation,
  type IrNode,
  isPathCondition,
  type PathCondition,
  type Place,
  pathText,
  programName,
  resolvePath,
} from '@shellbrake/ir/internal';
import { entryAt, followed, isWithin } from '../disk/paths.ts';
import type { InspectInput } from '../types.ts';
import { listFolder } from './script-files.ts';

function isThere(path: string, type: EntryType | undefined): boolean {
  if (type === 'link') return entryAt(path)?.isSymbolicLink() === true;
  const entry = entryAt(followed(path));
  if (entry === undefined || type === undefined) return entry !== undefined;
  return type === 'file' ? entry.isFile() : type === 'directory' ? entry.isDirectory() : entry.size > 0;
}

function testedPath({ path }: PathCondition, place: Place, context: Context): string | undefined {
  return place.site ? undefined : pathText(resolvePath(path, place, context));
}

/** How a test of a path would come out on the disk as it is now. Undefined where that cannot be told. */
function holdsNow(condition: PathCondition, place: Place, context: Context): boolean | undefined {
  const path = testedPath(condition, place, context);
  try {
    return path === undefined ? undefined : isThere(path, condition.type) === (condition.kind === 'exists');
  } catch {
    // The path leads to the network, or into a folder that may not be read.
    return undefined;
  }
}

/** Whether a test comes before any step that could change the disk: only launchers, such as `bash`, have run by then. */
function isTestedFirst(condition: Condition, { via }: Place, nodes: readonly IrNode[]): boolean {
  for (const node of nodes) {
    if (node.place.conditions?.includes(condition)) return true;
    if (node.kind !== 'invocation' || !via.some(({ program }) => program === node.name)) return false;
  }
  return false;
}

/**
 * The conditions that leave it in doubt whether one of `nodes` runs. With none, it is expected to: earlier steps are
 * taken to succeed, loops to have something to go through, and a test of a path to pass unless the disk shows otherwise.
 */
export function doubtsAbout({ place }: IrNode, nodes: readonly IrNode[], context: Context): Condition[] {
  return (place.conditions ?? []).filter((condition) => {
    if (!isPathCondition(condition)) return condition.kind === 'failed' || condition.kind === 'other';
    return isTestedFirst(condition, place, nodes) && holdsNow(condition, place, context) === false;
  });
}

/** The program that a call looks for, as `command -v uv` and `uv --version` do. */
function soughtBy({ name, args }: Invocation): string | undefined {
  const words = args.map(display);
  if (/^(?:command|which|type|hash|where|get-command)$/.test(name))
    return words.find((word) => !/^[-/]\w+$/.test(word));
  return /^(?:--?version|version|-[vV])$/.test(words.join(' ')) ? name : undefined;
}

function isOnPath(program: string, { env }: Invocation, { environment }: InspectInput): boolean {
  const folders = [env?.PATH && display(env.PATH), environment.PATH ?? environment.Path]
    .join(delimiter)
    .split(delimiter);
  const holds = (folder: string): boolean =>
    listFolder(folder).some((name) => programName(name) === programName(program));
  return folders.filter(isAbsolute).some(holds);
}

/**
 * Whether a condition of one of `nodes` waits for a file or a program to be missing, which is there. A script that
 * fetches an installer on such a condition does so once, but is run every day.
 */
export function isInstalledAlready(
  condition: Condition,
  place: Place,
  nodes: readonly IrNode[],
  input: InspectInput,
): boolean {
  if (isPathCondition(condition)) return holdsNow(condition, place, input.context) === false;
  if (condition.kind === 'other' && condition.builds)
    return holdsNow({ kind: 'exists', path: condition.builds }, place, input.context) === true;
  const start = nodes.findIndex((node) => node.place.conditions?.includes(condition));
  const test = nodes.slice(0, start).findLast((node) => node.kind === 'invocation');
  const program = test && !test.place.site ? soughtBy(test) : undefined;
  if (test === undefined || program === undefined) return false;
  // In `if command -v curl; then ...`, the branch waits for the program to be there.
  const isNewSuccess = (each: Condition): boolean =>
    each.kind === 'succeeded' && !test.place.conditions?.includes(each);
  return !nodes[start]?.place.conditions?.some(isNewSuccess) && isOnPath(program, test, input);
}

/** Whether the command has made sure that an existing file is not there, as in `[ -f .env ] || cp ...`. */
export function runsOnlyWithout(file: string, place: Place, context: Context): boolean {
  return (place.conditions ?? []).some((condition) => {
    if (condition.kind !== 'missing' || holdsNow(condition, place, context) !== false) return false;
    return isWithin(followed(file), followed(testedPath(condition, place, context) ?? ''));
  });
}
