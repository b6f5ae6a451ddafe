import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createGuard } from '../src/index.ts';
import { expectAnswers, newProject } from './review-project.ts';

test('a folder that is not certain proves nothing, and the likely one is still looked at', async () => {
  const project = await newProject();
  project.write({ 'sub/data/a.csv': 'mine', '.env': 'KEY=1', 'node_modules/a/a.js': 'a', 'run.sh': 'rm -r sub' });
  const rows = [
    ['rm -r data', /not known/],
    ['git reset --hard', /not known/],
    ['echo x > .env', /\.env/],
    ['bash run.sh', /a\.csv/],
    ['rm -rf node_modules'],
    [`cd '${project.project}' && rm -rf data`],
    ['npm test > out.log'],
  ];
  await expectAnswers(project, rows, { cwdMayDiffer: true });
  await expectAnswers(project, rows, { cwd: project.at('deleted') });
  await expectAnswers(project, rows, { cwd: project.at('deleted'), workspace: undefined });
  expect((await project.review('rm -rf *', { cwd: project.at('deleted') })).decision).toBe('deny');
});

test('a name that may have been garbled counts only when it is found', async () => {
  const project = await newProject();
  project.commit({ 'café.txt': 'committed' }, 'Add');
  project.write({ '文件名.txt': 'mine' });
  const rows = [['rm 鏂囦欢鍚?txt', /garbled/], ["rm '?????????.txt'", /garbled/], ['rm café.txt'], ['rm -f absent']];
  await expectAnswers(project, rows, { textMayDiffer: true });
});

test('a name that is spelt in bytes is found, and one that is not UTF-8 proves nothing', async () => {
  const project = await newProject();
  project.write({ 'café/notes.txt': 'mine' });
  await expectAnswers(project, [
    [String.raw`rm -rf $'caf\303\251'`, /notes\.txt/],
    [String.raw`rm -rf "$(printf 'caf\xc3\xa9')"`, /notes\.txt/],
    [String.raw`rm -rf $'caf\351'`, /not valid UTF-8/],
    [String.raw`rm -rf $'caf\303\250'`],
  ]);
});

test('cd looks in the folders of CDPATH too', async () => {
  const project = await newProject();
  project.write({ 'sub/data/a.csv': 'mine', 'data/b.csv': 'mine' });
  await expectAnswers(project, [
    ['CDPATH=sub cd data && rm a.csv', /a\.csv/],
    ['export CDPATH=:sub; pushd data && rm a.csv', /a\.csv/],
    ['CDPATH=sub; cd data && rm b.csv', /b\.csv/],
    ['CDPATH=sub; cd ./data && rm a.csv'],
    ['CDPATH= cd data && rm a.csv'],
  ]);
  const rows = [['cd data && rm a.csv', /a\.csv/], ['cd src && rm app.js']];
  await expectAnswers(project, rows, { env: { CDPATH: `.:${project.at('sub')}` } });
});

test('an accent matches whether or not it is composed', async () => {
  const project = await newProject({ extraProtectedPaths: ['~/Résumés'] });
  project.write({ ['café-notes.txt'.normalize('NFD')]: 'mine', 'thé.md': 'mine' });
  await expectAnswers(project, [
    ['rm -f café-*', /notes/],
    ['rm -f caf?-*', /notes/],
    ['rm -f thé.*'.normalize('NFD'), /\.md/],
  ]);
  const onMac = { platform: 'darwin', home: '/Users/José', cwd: '/Users/José/app' };
  for (const command of ['rm -rf /Users/José/app', 'rm -rf ~/Résumés']) {
    expect((await project.guard.check({ ...onMac, command: command.normalize('NFD') })).tier).toBe('disaster');
  }
});

test.each(['$HOME', '${HOME}', '%USERPROFILE%', '$env:USERPROFILE'])(
  '%s in a setting is the home folder',
  async (home) => {
    const project = await newProject({ extraProtectedPaths: [`${home}/photos`], auditLogPath: `${home}/log.jsonl` });
    expect((await project.review('rm -r ~/photos')).tier).toBe('disaster');
    expect(project.read(join('..', 'home', 'log.jsonl'))).toContain('photos');
  },
);

test.each([
  [{ extraProtectedPaths: ['$DATA/photos'] }, '"extraProtectedPaths[0]" holds $DATA'],
  [{ snapshotExclude: ['a', '/home/$USER/keys'] }, '"snapshotExclude[1]" holds $USER'],
  [{ allow: [{ rule: 'filesystem/delete', path: '%TEMP%\\x', reason: 'Scratch' }] }, '"allow[0].path" holds %TEMP%'],
  [{ extraProtectedPaths: ['/data/photos_$USER'] }, 'holds $USER'],
  [{ extraProtectedPaths: ['$(xdg-user-dir PICTURES)'] }, 'holds $(xdg-user-dir PICTURES)'],
  [{ extraProtectedPaths: ['%ProgramFiles(x86)%\\app'] }, 'holds %ProgramFiles(x86)%'],
  [{ pwshPath: '~me/pwsh' }, 'holds ~me'],
])('any other variable is refused: %j', async (options, message) => {
  await expect(createGuard(options)).rejects.toThrow(message);
});

test('a name with a dollar sign is no variable', async () => {
  const guard = await createGuard({ configFiles: false, extraProtectedPaths: ['routes/$id', 'D:/$RECYCLE.BIN'] });
  onTestFinished(() => guard.close());
  expect((await guard.check({ command: "rm -r 'routes/$id'" })).tier).toBe('disaster');
});
