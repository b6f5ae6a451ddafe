import { relative } from 'node:path';
import type { Settings } from '@shellbrake/decision';
import { messageOf } from '@shellbrake/ir/internal';
import { type Coverage, closeWorkspaces, coverageOf } from '@shellbrake/undo';
import prettyBytes from 'pretty-bytes';
import { foldersOf } from '../config/folders.ts';
import { workspaceAround } from '../config/load.ts';
import type { Place } from '../install/agent.ts';
import type { Check } from './check.ts';

const subject = 'Snapshots';
const MOST_NAMED = 10;

function checksOf(
  { whyNotCrawled, files, buildFiles, skipsBuildFolders, uncovered, isWatched }: Coverage,
  workspace: string,
  policy: Settings,
): Check[] {
  if (whyNotCrawled) {
    const message = `Only foreseen targets are saved in ${workspace}, because ${whyNotCrawled}.`;
    return [
      {
        status: 'warn',
        subject,
        message,
        fix: policy.snapshotWorkspace ? "Start the agent in one project's folder." : 'Switch it on.',
      },
    ];
  }
  const leftOut = [
    'what tools install',
    ...(skipsBuildFolders ? ['untracked build folders, which are too large'] : []),
    ...(buildFiles > 0 ? [`${buildFiles.toLocaleString('en')} of the files in ignored build folders`] : []),
    ...policy.snapshotExclude,
  ];
  const covered = `${files.toLocaleString('en')} ${files === 1 ? 'file' : 'files'} in ${workspace} can be brought back.`;
  const message = `${covered} Not kept: ${leftOut.join(', ')}.${isWatched ? '' : ' Each call scans, since this folder cannot be watched.'}`;
  const named = uncovered
    .slice(0, MOST_NAMED)
    .map(({ path, bytes }) => `${relative(workspace, path)} (${prettyBytes(bytes)})`);
  const more = uncovered.length > named.length ? ` and ${uncovered.length - named.length} more` : '';
  const fix = 'If they are too large, raise snapshotMaxBytes or snapshotTotalBytes.';
  return [
    { status: 'ok', subject, message },
    ...(named.length > 0
      ? [{ status: 'warn', subject, message: `Not covered: ${named.join(', ')}${more}.`, fix } as const]
      : []),
  ];
}

/** Saves the project, as a call would, and says what is and is not covered in it. */
export async function checkCoverage(policy: Settings, { environment, project }: Place): Promise<Check[]> {
  const stateFolder = foldersOf(environment).state;
  const workspace = workspaceAround(project);
  try {
    return checksOf(await coverageOf({ workspace, stateFolder, environment, limits: policy }), workspace, policy);
  } catch (error) {
    const message = `${workspace} cannot be saved: ${messageOf(error)}.`;
    return [{ status: 'fail', subject, message, fix: `See that ${stateFolder} can be written, and has room.` }];
  } finally {
    await closeWorkspaces(stateFolder);
  }
}
