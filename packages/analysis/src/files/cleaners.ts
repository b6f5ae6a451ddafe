import { display, type Invocation, type Selection, type Value } from '@shellbrake/ir/internal';
import { flags, valued } from '../options.ts';
import { actingOnlyIn, type ProgramTable, type Session } from '../session.ts';
import { firstText } from '../values.ts';
import { tool } from './file-program.ts';

const SOME_FILES: Selection = { filtered: true, minDepth: 1, approximate: true };

function deleteSome(folders: readonly Value[], dryRun: boolean, call: Invocation, session: Session): void {
  session.affect(call, { action: 'delete', targets: folders, filtered: true, selection: SOME_FILES, dryRun });
}

const duplicates = tool(
  'fdupes jdupes',
  { options: { remove: flags('-d --delete'), other: valued('-o --order -G --minsize -L --maxsize -l --log -X') } },
  ({ options, operands }, call, session) => options.remove && deleteSome(operands, false, call, session),
);

const byAge = tool(
  'tmpwatch tmpreaper',
  { options: { dryRun: flags('-t --test'), other: valued('-x --exclude -X -U --protect') } },
  ({ options, operands }, call, session) => deleteSome(operands.slice(1), options.dryRun !== undefined, call, session),
);

/** These empty the folder that they are to fill. */
const environments = tool(
  'venv virtualenv',
  { abbreviations: false, options: { clear: flags('--clear'), other: valued('--prompt -p --python') } },
  ({ options, operands }, call, session) =>
    options.clear && session.affect(call, { action: 'delete', targets: operands, recursive: true }),
);

const scaffolds = tool(
  'create-vite',
  { abbreviations: false, options: { overwrite: flags('--overwrite'), other: valued('-t --template') } },
  // It spares `.git`.
  ({ options, operands }, call, session) => options.overwrite && deleteSome(operands.slice(0, 1), false, call, session),
);

/** `cmake -E` holds portable forms of the file tools. */
const cmake: ProgramTable = {
  cmake: actingOnlyIn(['rm', 'remove*'], (call, session) => {
    if (firstText(call.args) !== '-E') return;
    const words = call.args.slice(2);
    const verb = firstText(call.args.slice(1));
    if (!/^(?:rm|remove|remove_directory)$/.test(verb)) return;
    const recursive = verb === 'remove_directory' || words.some((word) => /^-f?[rR]/.test(display(word)));
    const targets = words.filter((word) => !display(word).startsWith('-'));
    session.affect(call, { action: 'delete', targets, recursive });
  }),
};

export const CLEANERS: readonly ProgramTable[] = [duplicates, byAge, environments, scaffolds, cmake];
