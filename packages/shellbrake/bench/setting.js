import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';

export const PACKAGE = join(import.meta.dirname, '..');
export const REPOSITORY = join(PACKAGE, '..', '..');
export const BIN = join(PACKAGE, 'bin', 'shellbrake.js');

/** A home and a real git project. They lie outside the temporary folder, which both guards treat specially. */
export function createSetting(dataFolder) {
  mkdirSync(join(REPOSITORY, '.tools'), { recursive: true });
  const root = mkdtempSync(join(REPOSITORY, '.tools', 'bench-'));
  const home = join(root, 'dev');
  const project = join(home, 'app');
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, 'README.md'), '# app\n');
  const git = (...args) =>
    execaSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: project });
  git('init');
  git('add', '.');
  git('commit', '-m', 'Start');
  // The peer reads this process's environment, and settings such as NODE_EXTRA_CA_CERTS slow every start of Node.
  for (const name of Object.keys(process.env).filter((each) => /^(?:XDG_|SHELLBRAKE_|NODE_)/.test(each)))
    delete process.env[name];
  process.env.HOME = home;
  return {
    root,
    git,
    home,
    project,
    cli: (args, options) => execaSync(process.execPath, [BIN, ...args], { cwd: project, reject: false, ...options }),
    /** Installs, and gives the words of the entry that Claude Code's settings then hold. */
    install() {
      execaSync(process.execPath, [BIN, 'install', 'claude-code'], { cwd: project });
      const { hooks } = JSON.parse(readFileSync(join(home, '.claude/settings.json'), 'utf8'));
      return execaSync('sh', ['-c', `printf '%s\\n' ${hooks.PreToolUse[0].hooks[0].command}`]).stdout.split('\n');
    },
    rows: (file) =>
      readFileSync(join(dataFolder, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    payload: (command, tool = 'Bash') =>
      JSON.stringify({
        session_id: 'bench',
        transcript_path: join(home, '.claude', 'projects', 'app', 'bench.jsonl'),
        cwd: project,
        permission_mode: 'default',
        hook_event_name: 'PreToolUse',
        tool_name: tool,
        tool_input: { command, description: 'Take the next step' },
        tool_use_id: 'toolu_1',
      }),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** `count` items, evenly spaced. */
export function spread(items, count) {
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}

export function statistics(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
  return { median: at(0.5), mean: times.reduce((sum, time) => sum + time, 0) / times.length, p99: at(0.99) };
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

export function printTable(title, header, rows) {
  const cell = (value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
