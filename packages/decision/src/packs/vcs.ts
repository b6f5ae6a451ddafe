import type { Pack, Rule } from '../rule.ts';
import { tool, verbs, verbsWith, verbsWithout } from './verbs.ts';

const mercurial = tool(['hg', 'sl'], { values: '-R --repository --cwd --config -r --rev', dryRun: '-n --dry-run' });
const subversion = tool('svn', { values: '--username --password -m --message --depth', flags: '-R --force' });
const jujutsu = tool('jj', { values: '-R --repository --at-op --config' });

const discardChanges: Rule = {
  id: 'vcs/discard-changes',
  tier: 'elevated',
  summary: 'Discards uncommitted changes or deletes files in a working copy.',
  why: 'Edits that were never committed, and files that were never added, exist nowhere else.',
  instead: [
    { run: 'hg shelve', note: 'Gives a clean working copy and keeps the edits.' },
    { run: 'svn diff > edits.patch', note: 'Keeps the edits as a patch.' },
  ],
  references: ['https://www.mercurial-scm.org/doc/hg.1.html'],
  examples: {
    matches: ['hg revert --all', 'hg update -C', 'hg purge', 'svn revert -R .', 'svn cleanup --remove-unversioned'],
    ignores: [
      'hg update default',
      'hg purge --print',
      'svn cleanup',
      'svn rm --keep-local notes.txt',
      'p4 revert -n ...',
    ],
  },
  match: [
    verbs(mercurial, 'revert', 'restore'),
    verbsWith(mercurial, ['update', 'up', 'checkout', 'co', 'goto'], '-C --clean'),
    verbsWithout(mercurial, ['purge', 'clean'], '-p --print -0 --print0'),
    verbsWithout(mercurial, ['remove', 'rm'], '-A --after'),
    verbs(subversion, 'revert'),
    verbsWith(subversion, 'cleanup', '--remove-unversioned --remove-ignored'),
    verbsWithout(subversion, ['delete', 'del', 'remove', 'rm'], '--keep-local'),
    verbs(jujutsu, 'restore'),
    verbsWithout(tool('p4', { values: '-c -p -u -P' }), ['revert', 'clean'], '-n -a -k'),
  ],
};

const discardHistory: Rule = {
  id: 'vcs/discard-history',
  tier: 'elevated',
  summary: 'Removes commits or shelved changes from a repository.',
  why: "They come back only from the tool's own backup or operation log, where it keeps one.",
  instead: [{ run: 'hg backout REVISION', note: 'Undoes a commit with a new one.' }],
  references: ['https://www.mercurial-scm.org/doc/hg.1.html'],
  examples: {
    matches: ['hg strip -r 42', 'hg shelve --cleanup', 'jj abandon', 'dvc gc -w', 'p4 obliterate -y //depot/old/...'],
    ignores: ['hg shelve', 'jj log', 'p4 obliterate //depot/old/...'],
  },
  match: [
    verbs(mercurial, 'strip', 'debugstrip', 'rollback'),
    verbsWith(mercurial, 'shelve', '-d --delete --cleanup'),
    verbs(jujutsu, 'abandon', 'op abandon', 'operation abandon'),
    verbsWith(tool('p4', { values: '-c -p -u -P' }), 'obliterate', '-y'),
    verbs(tool('dvc', { dryRun: '--dry' }), 'gc'),
  ],
};

export const vcsPack: Pack = {
  id: 'vcs',
  title: 'Other version control',
  summary: 'Mercurial, Sapling, Subversion, Jujutsu, Perforce and DVC.',
  rules: [discardChanges, discardHistory],
};
