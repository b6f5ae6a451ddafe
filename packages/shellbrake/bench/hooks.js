import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { BIN, PACKAGE, printTable, spread, statistics } from './setting.js';
import { generate } from './snapshots.js';

const PEER = [
  process.execPath,
  join(PACKAGE, 'node_modules/cc-safety-net/dist/bin/cc-safety-net.js'),
  'hook',
  '--coding-cli',
];
const CALLS = 150;

/** The median for each contender. They take turns, so that a busy moment costs all alike. */
function medians(project, payloads, contenders) {
  const args = [join(import.meta.dirname, 'time-calls.sh'), ...contenders.map((command) => command.join('\t'))];
  const { stdout } = execaSync('bash', args, { cwd: project, input: `${payloads.join('\n')}\n` });
  const rows = stdout.split('\n').map((line) => line.split(' '));
  return contenders.map((_, column) => statistics(rows.map((row) => row[column] / 1000)).median);
}

export function hooks({ home, project, cli, install, rows, payload }) {
  const runtime = join(home, '.local/state/shellbrake/runtime');
  const tiny = install();
  const viaNode = [
    process.execPath,
    '-e',
    'require(process.argv[1])',
    join(runtime, 'shellbrake-hook.cjs'),
    'claude-code',
  ];
  const commands = rows('corpus/agent-bash.jsonl').map(({ command }) => payload(command));
  // The first rows of each file are commands that Claude Code issued.
  const bash = spread(commands.slice(0, 3900), CALLS);
  const powershell = spread(rows('corpus/powershell.jsonl').slice(0, 50), CALLS).map(({ command }) =>
    payload(command, 'PowerShell'),
  );
  const manuals = spread(rows('corpus/powershell.jsonl').slice(50), CALLS).map(({ command }) =>
    payload(command, 'PowerShell'),
  );
  const table = [];
  const measure = (label, payloads, contender) => {
    const [peer, ours, floor] = medians(project, payloads, [PEER, contender, ['cat']]);
    table.push([label, ours, peer, peer / ours, floor]);
  };

  cli(['service', 'start'], { reject: true });
  medians(
    project,
    [
      ...spread(commands.slice(3900), 500),
      ...spread(rows('corpus/powershell.jsonl').slice(51), 500).map(({ command }) => payload(command, 'PowerShell')),
    ],
    [tiny],
  );
  measure("Installed hook, agents' bash", bash, tiny);
  measure("Installed hook, agents' PowerShell", powershell, tiny);
  measure('Installed hook, PowerShell from manuals', manuals, tiny);
  const removal = payload('Remove-Item -Recurse -Force *.md', 'PowerShell');
  measure('Installed hook, a `Remove-Item` preview', Array(30).fill(removal), tiny);
  measure('Node client, bash', bash, viaNode);
  cli(['service', 'stop']);

  const config = join(home, '.config/shellbrake');
  measure('`shellbrake hook`, no service, bash', bash, [process.execPath, BIN, 'hook', 'claude-code']);
  mkdirSync(config, { recursive: true });
  writeFileSync(join(config, 'config.yaml'), 'service: false\n');
  measure('Installed hook, `service: false`, bash', bash, tiny);
  rmSync(config, { recursive: true });
  printTable('One hook call, median ms', ['Call', 'Shellbrake', 'Peer', 'Times faster', '`cat`'], table);
}

/** `git reset --hard` with nothing to lose, and then with one edited file. */
export function largeReset({ home, cli, install, payload }) {
  const folder = join(home, 'reset');
  const tiny = install();
  generate(folder, 100_000);
  cli(['service', 'start'], { reject: true });
  const calls = Array(20).fill(JSON.stringify({ ...JSON.parse(payload('git reset --hard')), cwd: folder }));
  // The first snapshot is made meanwhile.
  medians(folder, calls, [tiny]);
  const table = ['Clean', 'One edited file'].map((label) => {
    const times = medians(folder, calls, [tiny, PEER, ['git', 'status', '--short', '--untracked-files=no']]);
    writeFileSync(join(folder, 'src/m0/p0/file-0.js'), 'edited\n');
    return [label, ...times];
  });
  cli(['service', 'stop']);
  rmSync(folder, { recursive: true });
  printTable(
    '`git reset --hard` among 100,000 files, median ms',
    ['Tree', 'Shellbrake', 'Peer', '`git status`'],
    table,
  );
}

export function serviceMemory({ project, cli, install, rows, payload }) {
  const tiny = install();
  const commands = rows('corpus/agent-bash.jsonl').map(({ command }) => payload(command));
  cli(['service', 'start'], { reject: true });
  const table = [1, 2, 3, 4, 5].map(() => {
    medians(project, spread(commands, 20_000), [tiny]);
    const { requests, residentBytes } = JSON.parse(cli(['service', 'status', '--json']).stdout);
    return [requests, residentBytes / 1e6];
  });
  cli(['service', 'stop']);
  printTable('Service memory', ['Requests answered', 'Resident MB'], table);
}
