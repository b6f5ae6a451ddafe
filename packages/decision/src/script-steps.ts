import {
  type FileOperation,
  type IrNode,
  isUnknown,
  type Part,
  prefixOf,
  type Value,
  withUnknownsEmpty,
} from '@shellbrake/ir/internal';

/** These hand on variables from a file or a service. */
const LOADS_VARIABLES =
  /^(?:dotenvx?|env-cmd|direnv|doppler|infisical|op|railway|sops|mise|pipenv|poetry|uv|conda|pixi|just)\b/;
const ABSOLUTE = /^(?:[a-z]:)?[\\/]/i;

/** The local file that holds a node. */
export function scriptOf({ place }: IrNode): string | undefined {
  return place.via.findLast((launcher) => launcher.script !== undefined)?.script;
}

function isKnown({ parts }: Value): boolean {
  return parts.every((part) => !isUnknown(part) || part.origin.kind === 'fresh');
}

/**
 * The targets of a sweeping operation that rest on variables which nothing sets, as they then read: `/*` for
 * `"$OUT"/*`. `names` are those variables.
 */
export function withUnsetEmpty(
  operation: FileOperation,
  isInEnvironment: (name: string) => boolean,
): { readonly node: FileOperation; readonly names: readonly string[] } | undefined {
  const { action, recursive, selection, place } = operation;
  if (action === 'overwrite' || action === 'link' || place.site || place.failedCd) return undefined;
  if (place.via.some(({ program, script }) => !script && LOADS_VARIABLES.test(program))) return undefined;
  const unsetName = (part: Part): string | undefined =>
    isUnknown(part) && part.mayBeEmpty && part.origin.kind === 'variable' && part.origin.neverSet
      ? part.origin.name
      : undefined;
  const names = new Set<string>();
  const targets = operation.targets.flatMap((target) => {
    const unset = [...target.parts, ...place.cwd.parts].filter(isUnknown).map(unsetName);
    const emptied = withUnknownsEmpty(target);
    const sweeps = recursive || selection || emptied.parts.some(({ kind }) => kind === 'glob');
    if (!sweeps || unset.length === 0 || emptied.parts.length === 0) return [];
    if (!unset.every((name): name is string => name !== undefined && !isInEnvironment(name))) return [];
    for (const name of unset) names.add(name);
    return [emptied];
  });
  const node = { ...operation, targets, place: { ...place, cwd: withUnknownsEmpty(place.cwd) } };
  return targets.length > 0 ? { node, names: [...names] } : undefined;
}

/** Scripts such as `configure` are full of steps whose subjects are computed. They are passed over. */
export function knownPartOf(node: IrNode): IrNode[] {
  const { cwd, failedCd } = node.place;
  // A failure of ours is no ground for silence.
  if (node.kind === 'opaque') return node.reason === 'failure' || node.reason === 'downloaded-code' ? [node] : [];
  if (failedCd) return [];
  // What a script prints for its own user is no business of ours.
  if (node.kind === 'read') return node.to === 'output' ? [] : [node];
  if (node.kind === 'file') {
    const targets = node.targets.filter(
      (target) => isKnown(target) && (ABSOLUTE.test(prefixOf(target)) || isKnown(cwd)),
    );
    return targets.length > 0 ? [{ ...node, targets }] : [];
  }
  // What the environment names, as in `dropdb "$DB"`, was there before the script.
  const isNamed = ({ parts }: Value): boolean =>
    parts.every((part) => !isUnknown(part) || part.origin.kind === 'variable');
  // What git discards depends on its folder.
  const words = node.name === 'git' ? [cwd, ...node.args] : node.args.filter((arg) => !isNamed(arg));
  return words.every(isKnown) ? [node] : [];
}
