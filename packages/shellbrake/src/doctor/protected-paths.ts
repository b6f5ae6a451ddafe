import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandHome } from '../config/folders.ts';
import { type LoadedPolicy, workspaceAround } from '../config/load.ts';
import type { Place } from '../install/agent.ts';
import type { Check } from './check.ts';

/** A misspelt path protects nothing, and nothing else would say so. A pattern counts up to its first wildcard. */
export function checkProtectedPaths({ files }: LoadedPolicy, { home, project }: Place): Check[] {
  const workspace = workspaceAround(project);
  const exists = (path: string): boolean =>
    existsSync(resolve(workspace, expandHome(path.replace(/[^\\/]*[*?].*/s, ''), home)));
  // A managed policy is written for many machines, and merely looking at a share sends credentials to its server.
  const missing = files
    .flatMap(({ scope, layers }) => (scope === 'managed' ? [] : layers))
    .flatMap(({ input }) => input.extraProtectedPaths ?? [])
    .filter((path) => !/^[\\/]{2}/.test(path) && !exists(path));
  if (missing.length === 0) return [];
  const message = `These extraProtectedPaths name nothing here: ${missing.map((path) => `"${path}"`).join(', ')}.`;
  return [
    { status: 'warn', subject: 'Config', message, fix: 'Check their spelling. Only `~` and wildcards are expanded.' },
  ];
}
