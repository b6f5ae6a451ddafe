import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@shellbrake/decision';
import { messageOf } from '@shellbrake/ir/internal';
import { createNativeParser, findPowerShell } from '@shellbrake/pwsh-analyzer/native';
import { ancestry } from '@shellbrake/undo/disk';
import manifest from '../../package.json' with { type: 'json' };
import { foldersOf } from '../config/folders.ts';
import { type LoadedPolicy, loadPolicy } from '../config/load.ts';
import { logPathOf } from '../guard/trail.ts';
import { HOOK_TIMEOUT_SECONDS, type Place } from '../install/agent.ts';
import { peekSettings, readText } from '../install/files.ts';
import { sandboxStatus } from '../sandbox/bubblewrap.ts';
import { ADDRESS_PREFIX } from '../service/address.ts';
import { serviceStatus } from '../service/control.ts';
import { errorLogIn, lastErrorSince } from '../service/error-log.ts';
import type { Runtime } from '../service/runtime.ts';
import { attempt, type Check } from './check.ts';
import { checkCoverage } from './coverage.ts';
import { checkModel } from './model.ts';
import { checkProtectedPaths } from './protected-paths.ts';

function checkConfig({ policy, files, problems }: LoadedPolicy): Check[] {
  const subject = 'Config';
  const checks: Check[] = problems.map((message) => ({
    status: 'fail',
    subject,
    message,
    fix: 'Mend that line. Until then, every command asks.',
  }));
  for (const { path, ignored } of files.filter((file) => file.ignored.length > 0)) {
    const message = `${path} is not trusted, so it sets these in vain: ${ignored.join(', ')}.`;
    checks.push({ status: 'warn', subject, message, fix: 'Read it, then run `shellbrake trust`.' });
  }
  if (policy.hookTimeoutMs >= HOOK_TIMEOUT_SECONDS * 1000) {
    const message = `Agents wait ${HOOK_TIMEOUT_SECONDS} s for a hook, and some then run the command; hookTimeoutMs is longer.`;
    checks.push({ status: 'warn', subject, message, fix: 'Lower hookTimeoutMs.' });
  }
  const source = files.length > 0 ? `Read ${files.map(({ path }) => path).join(', ')}.` : 'No config file.';
  return checks.length > 0 ? checks : [{ status: 'ok', subject, message: `${source} The preset is ${policy.preset}.` }];
}

async function checkPowerShell({ pwshPath, analyzeTimeoutMs }: Settings, { environment }: Place): Promise<Check> {
  const subject = 'PowerShell';
  const parser = createNativeParser({ pwshPath, environment, timeoutMs: analyzeTimeoutMs });
  const result = await parser.parse('Get-Date');
  await parser.close();
  const fix = 'Install PowerShell 7, or set pwshPath to it.';
  if (result.status === 'parsed') {
    const program = findPowerShell(pwshPath, environment) ?? '';
    return /powershell\.exe$/i.test(program)
      ? { status: 'warn', subject, message: `${program} is version 5.1, which rejects newer syntax such as &&.`, fix }
      : { status: 'ok', subject, message: `PowerShell's own parser answers, in ${program}.` };
  }
  if (result.status !== 'not-installed') {
    return { status: 'fail', subject, message: `Its parser does not answer: ${result.message}`, fix };
  }
  const message = `${result.message}, so PowerShell commands go to the bundled parser, which reads fewer of them.`;
  return { status: 'warn', subject, message, fix };
}

function checkLog(policy: Settings, { environment }: Place): Check {
  const subject = 'Log';
  const path = logPathOf(policy, foldersOf(environment).state);
  try {
    const nearest = [...ancestry(path)].find(existsSync) ?? path;
    if (statSync(nearest).isDirectory() === (nearest === path)) {
      throw new Error(`${nearest} is ${nearest === path ? 'a folder' : 'not a folder'}`);
    }
    accessSync(nearest, constants.W_OK);
    const { blocks, bfree } = statfsSync(nearest);
    // Some network file systems report no size at all.
    if (blocks > 0 && bfree === 0) throw new Error('the disk is full');
    return { status: 'ok', subject, message: `Decisions go to ${path}.` };
  } catch (error) {
    const message = `${path} cannot be written, so no decision is recorded: ${messageOf(error)}.`;
    return { status: 'fail', subject, message, fix: 'See that it can be written, or set auditLogPath.' };
  }
}

const DAY_MS = 24 * 60 * 60 * 1000;

async function checkService({ service }: Settings, { environment }: Place): Promise<Check> {
  const { state } = foldersOf(environment);
  const error = lastErrorSince(state, Date.now() - DAY_MS);
  if (error) return { status: 'warn', subject: 'Service', message: error, fix: `See ${errorLogIn(state)}.` };
  const facts = await serviceStatus(environment);
  const idle = service ? 'Not running. An installed hook starts it.' : 'Switched off in the config.';
  return { status: 'ok', subject: 'Service', message: facts ? `Running as process ${facts.pid}.` : idle };
}

function checkRuntime({ folder }: Runtime): Check[] {
  const fix = 'Run `shellbrake install` again.';
  if (readText(join(folder, 'shellbrake-hook'))?.includes(ADDRESS_PREFIX) === false) {
    const message = `The client in ${folder} is an older or damaged one, so each call is slow at best.`;
    return [{ status: 'warn', subject: 'Runtime', message, fix }];
  }
  const { version = manifest.version } = peekSettings(join(folder, 'package', 'package.json'));
  if (version === manifest.version) return [];
  const message = `The copy in ${folder} is version ${version}, and this is ${manifest.version}.`;
  return [{ status: 'warn', subject: 'Runtime', message, fix }];
}

async function checkSandbox({ environment }: Place): Promise<Check> {
  const { available, detail: message } = await sandboxStatus(environment);
  if (available) return { status: 'ok', subject: 'Sandbox', message };
  const fix = 'Only `shellbrake sandbox` needs it: bubblewrap on Linux, with user namespaces allowed.';
  return { status: 'warn', subject: 'Sandbox', message, fix };
}

export async function checkMachine(runtime: Runtime, place: Place): Promise<Check[]> {
  const loaded = await loadPolicy(place.environment, place.project);
  const { policy } = loaded;
  const probes = await Promise.all([
    attempt('Service', () => checkService(policy, place)),
    attempt('PowerShell', () => checkPowerShell(policy, place)),
    checkSandbox(place),
  ]);
  return [
    ...checkConfig(loaded),
    ...checkProtectedPaths(loaded, place),
    ...(await attempt('Runtime', () => checkRuntime(runtime))),
    checkLog(policy, place),
    ...(await checkCoverage(policy, place)),
    ...probes.flat(),
    ...(await checkModel(policy, place)),
  ];
}
