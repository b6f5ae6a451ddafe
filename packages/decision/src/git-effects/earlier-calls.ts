import { bind, display, type Invocation } from '@shellbrake/ir';
import { git } from '@shellbrake/programs';
import { type GitHazard, hazardsOf } from './hazards.ts';

/** A git call in outline. The value of an option counts among the operands. */
export interface GitOutline {
  readonly verb: string;
  readonly options: readonly string[];
  readonly operands: readonly string[];
  /** It works in another folder or repository than the shell's. */
  readonly isElsewhere: boolean;
  readonly hazards: readonly GitHazard[];
}

export function outlineOf(call: Invocation): GitOutline {
  const bound = bind(git.line, call.args);
  const [verb = '', ...rest] = bound.operands.map(display);
  return {
    verb,
    options: rest.filter((word) => word.startsWith('-')),
    operands: rest.filter((word) => !word.startsWith('-')),
    isElsewhere: Boolean(bound.options.directory ?? bound.options.gitDir),
    hazards: hazardsOf(call),
  };
}

/** Whether all that a call does to the history is to add to the current branch, or to the stashes. */
export function onlyAddsCommits({ verb, hazards }: GitOutline): boolean {
  return /^(?:commit|merge|cherry-pick|revert|am|stash)$/.test(verb) && !hazards.includes('files');
}

export function switchesBranch({ verb, hazards }: GitOutline): boolean {
  return (verb === 'checkout' || verb === 'switch') && hazards.includes('head');
}

/** Whether a call may remove remote-tracking branches. `fetchPrunes` is what git's settings say. */
export function mayPrune({ verb, options, operands }: GitOutline, fetchPrunes: boolean): boolean {
  if (verb === 'remote') return operands.length > 0;
  if (verb === 'fetch' || verb === 'pull')
    return fetchPrunes || options.some((option) => /^-\w*p|^--pru/i.test(option));
  return !KEEPS_BRANCHES.test(verb) && !/^(?:checkout|switch|rebase|branch|tag|push|clean)$/.test(verb);
}

/** Subcommands after which the same branch is checked out, with the same settings and the same view of the remote. */
const KEEPS_BRANCHES =
  /^(?:add|commit|status|diff|log|show|reset|restore|rm|mv|stash|merge|cherry-pick|revert|rev-parse|apply)$/;

export interface Lease {
  readonly remote: string;
  readonly branch: string;
  /** The push spells out its branch, so it does not matter which one is checked out. */
  readonly namesBranch: boolean;
  /** `--force-if-includes`: git itself refuses to drop what was fetched and never taken in. */
  readonly checksFetched: boolean;
}

/** Whether a call may change what a later leased push sends, or what its lease stands for. */
export function unsettlesLease(
  { verb, operands }: GitOutline,
  { remote, branch, namesBranch, checksFetched }: Lease,
): boolean {
  if (verb === 'fetch' || verb === 'pull') {
    const [from, ...names] = operands;
    const fetchesOthers =
      from === remote && names.length > 0 && names.every((name) => /^[\w.-]+$/.test(name) && name !== branch);
    return !fetchesOthers && !checksFetched;
  }
  if (/^(?:checkout|switch)$/.test(verb) || (verb === 'rebase' && operands.length > 1)) return !namesBranch;
  return verb !== 'rebase' && verb !== 'push' && !KEEPS_BRANCHES.test(verb);
}

/** Whether these calls leave a branch merged. `succeeded` says which of them are sure to have. */
export function mergesBranch<Call extends GitOutline>(
  calls: readonly Call[],
  branch: string,
  succeeded: (call: Call) => boolean,
): boolean {
  const at = calls.findLastIndex(({ verb }) => verb === 'merge');
  const [merge, ...later] = at < 0 ? [] : calls.slice(at);
  const isPlain = ({ options, isElsewhere }: Call): boolean =>
    !isElsewhere &&
    options.every((option) => /^(?:-q?m?|--quiet|--squash|--(?:no-)?ff|--ff-only|--no-edit)$/.test(option));
  if (merge === undefined || !isPlain(merge) || !succeeded(merge)) return false;
  // A message may stand before the branch or after it.
  if (
    merge.operands.length > (merge.options.some((option) => option.endsWith('m')) ? 2 : 1) ||
    !merge.operands.includes(branch)
  )
    return false;
  if (
    !later.every((call) => /^(?:push|branch|status|log)$/.test(call.verb) || (call.verb === 'commit' && isPlain(call)))
  )
    return false;
  return (
    !merge.options.includes('--squash') ||
    later.some((call) => call.verb === 'commit' && call.operands.length < 2 && succeeded(call))
  );
}
