import { appendFileSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execaSync } from 'execa';
import { printTable, statistics, timed } from './setting.js';

const ROUNDS = 300;
const OVERWRITES = 5000;
const git = (cwd, args, options) => execaSync('git', args, { cwd, ...options });

/** Committed and packed, as a clone is: a hundred files to a folder, each about 1 KB of its own text. */
export function generate(folder, files) {
  const commands = ['commit refs/heads/main\ncommitter bench <bench@example.com> 0 +0000\ndata 0\n'];
  for (let file = 0; file < files; file++) {
    const lines = Array.from({ length: 30 }, (_, line) => `export const v${line} = ${(file * 7919 + line) ** 2};\n`);
    const text = lines.join('');
    const path = `src/m${Math.floor(file / 2000)}/p${Math.floor(file / 100)}/file-${file}.js`;
    commands.push(`M 100644 inline ${path}\ndata ${text.length}\n${text}\n`);
  }
  mkdirSync(folder);
  git(folder, ['init', '-qb', 'main']);
  git(folder, ['fast-import', '--quiet'], { input: commands.join('') });
  git(folder, ['reset', '-q', '--hard']);
}

/** What a folder takes of the disk. A hard link to a file that is there anyway takes nothing. */
function megabytesIn(folder) {
  const entries = readdirSync(folder, { recursive: true }).map((name) => lstatSync(join(folder, name)));
  return entries.reduce((sum, entry) => sum + (entry.isFile() && entry.nlink > 1 ? 0 : entry.blocks * 512), 0) / 1e6;
}

function createHooks({ home, cli, install }) {
  const state = join(home, '.local/state/shellbrake');
  const entry = install();
  const payload = (cwd, event) =>
    JSON.stringify({
      session_id: 'bench',
      cwd,
      hook_event_name: event,
      tool_name: 'Bash',
      tool_input: { command: './tool' },
      tool_use_id: 'toolu_1',
    });
  const status = () => JSON.parse(cli(['service', 'status', '--json']).stdout);
  return {
    store: join(state, 'workspaces'),
    residentMegabytes: () => status().residentBytes / 1e6,
    async restart() {
      cli(['service', 'stop']);
      await new Promise((resume) => setTimeout(resume, 1000));
      rmSync(join(state, 'workspaces'), { recursive: true, force: true });
      cli(['service', 'start'], { reject: true });
      // The service warms itself up first.
      await new Promise((resume) => setTimeout(resume, 3000));
    },
    /** Until a call is reported as saved. */
    firstSnapshot(cwd) {
      const send = (event) => execaSync(entry[0], entry.slice(1), { input: payload(cwd, event) }).stdout;
      const isWhole = () =>
        send('PreToolUse') === '' &&
        execaSync('grep', ['-rqs', '"isWhole":true', this.store, '--include=log-*'], { reject: false }).exitCode === 0;
      while (!isWhole());
      send('PostToolUse');
    },
    /** The milliseconds of each call's two hooks together, with `edit` run between them. */
    calls(cwd, edit, rounds) {
      const script = join(import.meta.dirname, 'time-hooks.sh');
      const args = [script, payload(cwd, 'PreToolUse'), payload(cwd, 'PostToolUse'), edit, `${rounds}`, ...entry];
      return execaSync('bash', args, { cwd })
        .stdout.split('\n')
        .map((line) => line / 1000);
    },
  };
}

async function compare(label, folder, hooks, root) {
  const tracked = git(folder, ['ls-files', '-z'], { maxBuffer: 1e9 }).stdout.split('\0').slice(0, -1);
  const edited = tracked.find((path, at) => at >= tracked.length / 2 && lstatSync(join(folder, path)).isFile());
  execaSync('sync');
  await hooks.restart();
  const first = await timed(() => hooks.firstSnapshot(folder));
  const disk = megabytesIn(hooks.store);
  const ours = statistics(hooks.calls(folder, `echo "// $round" >> '${edited}'`, ROUNDS)).median;
  const resident = hooks.residentMegabytes();

  const shadow = join(root, 'shadow');
  git(root, ['init', '-q', '--bare', shadow]);
  const checkpoint = () =>
    timed(() =>
      execaSync('sh', ['-c', 'git add -A && git write-tree'], {
        cwd: folder,
        env: { GIT_DIR: shadow, GIT_WORK_TREE: folder },
      }),
    );
  const shadowFirst = await checkpoint();
  const shadowDisk = megabytesIn(shadow);
  const times = [];
  for (let round = 0; round < 7; round++) {
    appendFileSync(join(folder, edited), `// shadow ${round}\n`);
    times.push((await checkpoint()).ms);
  }
  const theirs = statistics(times).median;
  rmSync(shadow, { recursive: true });
  return {
    call: [label, tracked.length, ours, theirs, theirs / ours, resident],
    first: [label, first.ms, shadowFirst.ms, shadowFirst.ms / first.ms, disk, shadowDisk, shadowDisk / disk],
  };
}

async function overwrites(folder, hooks) {
  writeFileSync(join(folder, 'note.txt'), 'first\n');
  const table = [];
  for (const [label, text] of [
    ['Two contents in turn', '$((round % 2))'],
    ['A new content each time', '$round'],
  ]) {
    await hooks.restart();
    hooks.firstSnapshot(folder);
    const before = megabytesIn(hooks.store);
    const times = hooks.calls(folder, `printf '%1000s\\n' "note ${text}" > note.txt`, OVERWRITES);
    const [early, late] = [times.slice(500, 1000), times.slice(-500)].map((part) => statistics(part).median);
    table.push([label, early, late, megabytesIn(hooks.store) - before]);
  }
  printTable(
    `${OVERWRITES} overwrites of a 1 KB file`,
    ['Content', 'Calls 500 to 1,000, ms', 'Last 500, ms', 'Added MB'],
    table,
  );
}

/** Eight workspaces of 100,000 files each, one after another. */
async function manyWorkspaces(folder, hooks) {
  await hooks.restart();
  const table = [];
  for (let count = 1; count <= 8; count++) {
    const moved = `${folder}-${count}`;
    execaSync('cp', ['-al', folder, moved]);
    git(moved, ['update-index', '-q', '--refresh'], { reject: false });
    hooks.calls(moved, 'sleep 1', 3);
    table.push([count, hooks.residentMegabytes()]);
    rmSync(moved, { recursive: true });
  }
  printTable('Service memory over workspaces of 100,000 files', ['Workspaces', 'Resident MB'], table);
}

export async function snapshots(setting, repositories) {
  const { root, home, cli } = setting;
  const hooks = createHooks(setting);
  const [small, large] = [join(home, 'small'), join(home, 'large')];
  generate(small, 3000);
  generate(large, 100_000);
  const results = [await compare('Generated', small, hooks, root), await compare('Generated', large, hooks, root)];
  for (const repository of repositories) {
    const clone = join(home, basename(repository));
    git(home, ['clone', '-q', repository, clone]);
    results.push(await compare(basename(repository), clone, hooks, root));
    rmSync(clone, { recursive: true });
  }
  const callHeader = ['Repository', 'Files', 'Both hooks, ms', 'Shadow, ms', 'Times faster', 'Service MB'];
  printTable(
    'A call that edits one file',
    callHeader,
    results.map(({ call }) => call),
  );
  const firstHeader = ['Repository', 'ms', 'Shadow, ms', 'Times faster', 'MB', 'Shadow, MB', 'Times smaller'];
  printTable(
    'The first snapshot',
    firstHeader,
    results.map(({ first }) => first),
  );
  await overwrites(small, hooks);
  await manyWorkspaces(large, hooks);
  cli(['service', 'stop']);
  for (const folder of [small, large, hooks.store]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
