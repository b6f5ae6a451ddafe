import { join, relative, resolve } from 'node:path';
import {
  type AllowEntry,
  hasExpired,
  mergePolicy,
  PROJECT_FILE_NAMES,
  printable,
  validatePolicy,
} from '@shellbrake/decision';
import { withTilde } from '@shellbrake/ir/internal';
import type { Command } from 'commander';
import { foldersOf } from '../../config/folders.ts';
import { workspaceAround } from '../../config/load.ts';
import { USER_FILE_NAMES } from '../../config/locate.ts';
import { soundPolicy } from '../policy.ts';
import { printLines } from '../terminal.ts';

interface AllowOptions extends Omit<AllowEntry, 'rule'> {
  readonly project?: boolean;
}

async function allow(rule: string, { project, ...given }: AllowOptions, self: Command): Promise<void> {
  const { files, policy, judge } = await soundPolicy();
  const folders = foldersOf(process.env);
  const scope = project ? 'project' : 'user';
  const fresh = project
    ? join(workspaceAround(process.cwd()), PROJECT_FILE_NAMES[0])
    : join(folders.config, USER_FILE_NAMES[0]);
  const file = files.find((each) => each.scope === scope) ?? { path: fresh, text: '', trusted: true };
  // The user's file speaks for every project, so a relative path there would exempt the same name in all of them.
  const anchored = (path: string): string =>
    project ? relative(join(file.path, '..'), resolve(path)) || '.' : resolve(path);
  const entry = {
    rule,
    ...given,
    ...(given.path && !withTilde(given.path).startsWith('~') && { path: anchored(given.path) }),
  };
  const userLayers = files.flatMap((each) => (each.scope === 'project' ? [] : each.layers));
  const knownRules = project ? policy.customRules : userLayers.flatMap(({ input }) => input.customRules ?? []);
  const [problem] = validatePolicy({ allow: [entry] }, { knownRules });
  if (problem)
    self.error(`error: ${printable(problem.message.replace(/"allow\[0\]"/, 'The entry').replace('allow[0].', '--'))}`);
  if (hasExpired(entry, Date.now())) self.error(`error: ${entry.expires} is in the past`);
  if (!mergePolicy([...policy.layers, { allow: [entry] }]).allow.includes(entry))
    self.error(`error: the managed policy holds ${printable(rule)}, so only an entry there can exempt from it.`);
  const obstacle = await (await import('../idle-entry.ts')).whyNeverMatches(entry, judge);
  if (obstacle) self.error(`error: this entry would never match. ${printable(obstacle)}`);

  const { addAllowEntry } = await import('../../config/add-allow-entry.ts');
  const text = await addAllowEntry(file.path, file.text, entry);
  if (project && file.trusted) await (await import('../../config/trust.ts')).trust(folders.state, file.path, text);
  const pending = file.trusted ? '' : ' It takes effect once you have read that file and run `shellbrake trust`.';
  printLines([printable(`Added an allow entry for ${rule} to ${file.path}.${pending}`)]);
}

export function register(program: Command): void {
  program
    .command('allow')
    .summary('exempt a path, a command or a tool from one rule')
    .description('Writes a lasting allow entry. It covers only the finding that it names, and never a disaster.')
    .argument('<rule>', 'the id of the rule, such as filesystem/delete')
    .option('--path <path>', 'targets at or below this path')
    .option('--command <command>', 'this call, word for word')
    .option('--tool <name>', 'calls of this MCP or file tool; * is any text')
    .requiredOption('--reason <text>', 'why this is safe')
    .option('--expires <date>', 'the last day on which it holds, as YYYY-MM-DD')
    .option('--project', "write to the project's file, not your own")
    .addHelpText(
      'after',
      "\nExample:\n  shellbrake allow filesystem/delete --path reports --reason 'Made anew by every run'",
    )
    .action(allow);
}
