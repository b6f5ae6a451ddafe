import { join, resolve } from 'node:path';
import type { PolicyInput } from '@shellbrake/decision';
import { withTilde } from '@shellbrake/ir/internal';
import { expandHome } from './folders.ts';

/** Where a policy's paths start. */
export interface Bases {
  readonly home: string;
  /** For the log and PowerShell, which must not depend on where the agent happens to be. */
  readonly own: string;
  /** For the patterns of a project's file that lies above the workspace. */
  readonly project?: string | undefined;
}

/** `db\migrations`, written on Windows, means the same on a teammate's Mac. A drive or a share stays as it is. */
export function withSlashes(path: string): string {
  return /^(?:\\|[a-z]:)/i.test(path) ? path : path.replaceAll('\\', '/');
}

/** Makes each path setting mean the same on every system, and from every folder of the project. */
export function withPathsSettled(input: PolicyInput, { home, own, project }: Bases): PolicyInput {
  const pattern = (path: string): string =>
    project === undefined || /^(?:[~\\/]|[a-z]:)/i.test(withTilde(path))
      ? withSlashes(path)
      : join(project, withSlashes(path));
  const file = (path: string): string => resolve(own, expandHome(withSlashes(path), home));
  const { extraProtectedPaths, snapshotExclude, allow, customRules, auditLogPath, pwshPath } = input;
  return {
    ...input,
    ...(extraProtectedPaths && { extraProtectedPaths: extraProtectedPaths.map(pattern) }),
    ...(snapshotExclude && { snapshotExclude: snapshotExclude.map(withSlashes) }),
    ...(allow && { allow: allow.map((entry) => (entry.path ? { ...entry, path: pattern(entry.path) } : entry)) }),
    ...(customRules && {
      customRules: customRules.map((rule) => ({
        ...rule,
        match: rule.match.map(({ paths, ...rest }) => ({
          ...rest,
          ...(paths && { paths: typeof paths === 'string' ? pattern(paths) : paths.map(pattern) }),
        })),
      })),
    }),
    ...(auditLogPath && { auditLogPath: file(auditLogPath) }),
    // A bare name is looked for on PATH.
    ...(pwshPath && /[\\/]/.test(pwshPath) && { pwshPath: file(pwshPath) }),
  };
}
