import { join, sep } from 'node:path';
import { createJudge, type Finding, type Judge, type Preset, type Verdict } from '@shellbrake/decision';
import { containerMadeBy } from '@shellbrake/decision/internal';
import {
  bindSubcommand,
  type Context,
  displayPath,
  type Ir,
  type IrNode,
  isResolved,
  resolvePath,
  type Value,
} from '@shellbrake/ir/internal';
import { git, likelyWrites } from '@shellbrake/programs';
import type { InspectInput } from './types.ts';

/** Whether a node writes to a file on this machine. */
export function writesLocally(node: IrNode): boolean {
  if (node.kind !== 'file' || node.action !== 'overwrite' || node.dryRun || node.place.site) return false;
  return node.targets.some(({ parts: [first] }) => first?.kind !== 'literal' || !DISCARDED.test(first.text));
}

const DISCARDED = /^(?:\/dev\/(?:null|stdout|stderr|tty|fd\/\d+)|nul)$/i;

export function removesWorktree(node: IrNode): boolean {
  if (node.kind !== 'invocation' || node.name !== 'git' || node.place.site) return false;
  return bindSubcommand(git.worktreeRemove, node.args) !== undefined;
}

/** The words of a call that likely name files which it writes, and which the workspace's snapshot does not reach. */
export function likelyWritesOutside(node: IrNode, context: Context): Value[] {
  if (node.kind !== 'invocation' || node.place.site) return [];
  const isInWorkspace = (path: string): boolean => (path + sep).startsWith(join(context.workspace, sep));
  return likelyWrites(node).filter((word) => {
    const path = resolvePath(word, node.place, context);
    // A workspace that holds the home folder is not saved.
    return isResolved(path) && (!isInWorkspace(displayPath(path)) || isInWorkspace(context.home));
  });
}

/** Whether `inspect` has anything to look at or to save. It touches no disk. Without `context`, likely writes are left out. */
export function needsInspection(ir: Ir, verdict: Verdict, preset: Preset, context?: Context): boolean {
  if (verdict.tier !== 'normal' || (ir.unreadScripts.length > 0 && preset.previews.includes('normal'))) return true;
  return ir.nodes.some(
    (node) =>
      writesLocally(node) ||
      removesWorktree(node) ||
      (node.kind === 'invocation' && containerMadeBy(node)) ||
      (context && likelyWritesOutside(node, context).length > 0),
  );
}

let unexemptedJudge: Judge | undefined;

/** The verdict with no exemption in force, where the policy has spared a finding. It is saved for all the same. */
export function unexemptedVerdict({
  ir,
  verdict,
  judge,
  context,
}: Pick<InspectInput, 'ir' | 'verdict' | 'judge' | 'context'>): Verdict | undefined {
  const { allow, layers } = judge.policy;
  if (allow.length === 0 && !layers.some(({ input }) => input.rules ?? input.packs)) return undefined;
  unexemptedJudge ??= createJudge();
  const plain = unexemptedJudge.evaluate(ir, context);
  const objections = verdict.findings.filter(({ decision }) => decision !== 'allow');
  const isSpared = ({ rule, node }: Finding): boolean =>
    !objections.some((each) => each.rule === rule && each.node === node);
  return plain.findings.some(isSpared) ? plain : undefined;
}
