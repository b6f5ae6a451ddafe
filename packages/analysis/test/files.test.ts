import { display } from '@shellbrake/ir';
import { expect, test } from 'vitest';
import { analyze, effects, LINUX, rows } from './describe.ts';

test.each(
  rows(`
  rm a --recur -- -f                     => delete ./a ./-f recursive
  rm --help a                            =>
  rmdir -p a/b                           => delete ./a/b emptyOnly
  unlink a                               => delete ./a
  shred -n 3 -zu a                       => delete ./a secure
  shred a                                => overwrite ./a secure
  truncate -s 0 a                        => truncate ./a
  truncate -s +1M a                      => append ./a
  trash a                                => move ./a recursive
  npx del-cli -d a '!b'                  => delete ./a recursive dryRun
  mv a b c                               => move ./a ./b recursive; overwrite ./c
  mv -n -t c a                           => move ./a recursive
  mv a /dev/null                         => delete ./a; overwrite /dev/null
  cp -r a b                              => overwrite ./b recursive
  cp -n a b                              =>
  cp /dev/null a                         => truncate ./a
  install -m 755 a /usr/bin/a            => overwrite /usr/bin/a
  install -d a b                         =>
  tmpwatch -x keep 240 logs              => delete ./logs [some 1.. ~]
  ln -s a b                              => link ./b
  ln -s ~ h; rm -r h                     => link ./h; delete ./h recursive
  ln -s ~ h; rm -r h/                    => link ./h; delete ./h /home/dev recursive
  ln -s ../b a/l; rm -r a/l/*            => link ./a/l; delete ./a/l/* ./b/* recursive
  ln -s /etc/hosts .; date > hosts       => link .; overwrite ./hosts /etc/hosts
  ln -sf a b                             => overwrite ./b; link ./b
  dd if=/dev/zero of=/dev/sda bs=1M      => overwrite /dev/sda
  dd if=/dev/null of=a                   => truncate ./a
  dd if=a of=b conv=notrunc              => edit ./b
  date | tee -a a b                      => append ./a ./b
  sort -k 2 -o b a                       => overwrite ./b
  sed -i s/a/b/ a                        => edit ./a
  sed -i '' -e s/a/b/ a                  => edit ./a
  sed -i .bak s/a/b/ a                   => edit ./a
  sed -n 1p a                            =>
  perl -pi.bak -e s/a/b/ a               => edit ./a
  tar czf a.tgz --remove-files -C d a    => overwrite ./a.tgz; delete ./d/a recursive
  tar xf a.tgz                           => append .
  tar xkf a.tgz; unzip a.zip             =>
  gunzip -f a.gz; gunzip b.gz            => overwrite ./a; move ./a.gz; move ./b.gz
  rename -f s/a/b/ x; rename s/a/b/ y    => move ./x recursive; overwrite $(rename)
  zip -rm a.zip d                        => append ./a.zip; delete ./d recursive
  chmod -R 755 a                         => permissions ./a recursive
  chmod -x a                             => permissions ./a
  chmod 000 a                            => permissions ./a locksOut
  chmod -rwx a                           => permissions ./a locksOut
  chmod a=,u+r a                         => permissions ./a
  chmod go-rwx a                         => permissions ./a
  chown -R --reference a b               => permissions ./b recursive
  setfacl -m u::--- a                    => permissions ./a locksOut
  rsync -a --delete src/ out             => mirror ./out recursive
  rsync -a --delete src ~                => mirror /home/dev/src recursive
  rsync -a --delete src/* ~              => mirror /home/dev/$(rsync) recursive
  rsync -an --del -e 'ssh -p 1' . host:  => mirror ssh:/home/<user> recursive dryRun
  rsync --remove-source-files h:/a out   => overwrite ./out; delete ssh:/a
  scp -P 22 a host:/etc/hosts            => overwrite ssh:/etc/hosts
  curl -sSLo a https://example.com/b     => overwrite ./a
  curl -O 'https://example.com/b?c=d'    => overwrite ./b
  wget -qO- https://example.com/b        =>
`),
)('%s', async (command, expected) => expect(await effects(command)).toBe(expected));

test.each(
  rows(String.raw`
  find -delete                                         => delete . [all 0..]
  find a b -mindepth 1 -type f -delete                 => delete ./a ./b [all 1.. file]
  find a -name '*' -delete                             => delete ./a [all 0..]
  find a -delete -name x                               => delete ./a [all 0..]
  find a -name x -delete                               => delete ./a [some 0.. x]
  find a \( -name x -o -name y \) -delete              => delete ./a [some 0.. x|y]
  find a -name x -o -name y -delete                    => delete ./a [some 0.. y ~]
  find a \( -name x -o -type f \) -delete              => delete ./a [all 0.. ~]
  find a -name x , -delete                             => delete ./a [all 0..]
  find a ! -name x -delete                             => delete ./a [some 0.. ~]
  find a -mtime +7 -delete                             => delete ./a [some 0.. ~]
  find a -name -delete                                 =>
  find a -false -delete                                =>
  find a -type d -delete                               => delete ./a [all 0.. directory] emptyOnly
  find a -path a/k -prune -o -name x -exec rm {} \;    => delete ./a [some 0.. x ~]
  find a -exec echo {} \; -delete                      => delete ./a [all 0.. ~]
  find a -maxdepth 1 -name x -execdir rm -r {} +       => delete ./a [some 0..1 x] recursive
  find a -type d -exec rm -r {}/cache \;               => delete ./a [some 1.. ~] recursive
  find a -exec sh -c 'rm "$1"' _ {} \;                 => delete ./a [all 0..]
  find a | sort | xargs rm                             => delete ./a [all 0..]
  find a | grep x | head -3 | xargs rm                 => delete ./a [some 0.. ~]
  find a -name '*.o' | sed s/o$/c/ | xargs rm          => delete $(sed)
  find a -name x | while read -r f; do rm "$f"; done   => delete ./a [some 0.. x]
  fd -e bak . a -x rm                                  => delete ./a [some 1.. *.bak ~]
  fd -HX rm -r                                         => delete . [all 1.. ~] recursive
  fd -tx rm                                            =>
  rm -r $(ls)                                          => delete . [all 1..1 ~] recursive
  for f in $(ls ~); do rm -r ~/$f; done                => delete /home/dev [all 1..1 ~] recursive
  ls -t a/*.log | tail -n +3 | xargs rm                => delete ./a [some 1..1 *.log ~]
  grep -rl x a | xargs sed -i s/x/y/                   => edit ./a [some 0.. file ~]
  git ls-files -o | xargs rm                           => delete . [some 1.. ~]
  rm -r "$(mktemp -d)"                                 => delete /tmp/<new-1> recursive
  rm "$(mktemp out/x.XXXX)"                            => delete ./out/<new-1>
  rm -r "$(dirname "$PWD")"                            => delete /home/dev recursive
  rm -r "$(realpath ..)"                               => delete /home/dev recursive
  rm "$(basename /a/b.c .c)"                           => delete ./b
  rm -r "/home/$(whoami)"                              => delete /home/dev recursive
  rm -r "$(git rev-parse --show-toplevel)"             => delete . recursive
  cd a && rm -r "$(git rev-parse --show-toplevel)"     => delete ./$(git) recursive
`),
)('%s', async (command, expected) => expect(await effects(command)).toBe(expected));

test('BSD rm takes a late --help for a name', async () => {
  expect(await effects('rm -r a --help', {}, { ...LINUX, platform: 'darwin' })).toBe('delete ./a recursive');
});

test.each([
  ['cp -rT a b', 'linux', 'a/.'],
  ['cp -r a/ b', 'linux', 'a/'],
  ['cp -R a/ b', 'darwin', 'a//.'],
  ['rsync -a a/ b', 'linux', 'a//.'],
])('%s on %s copies %s', async (command, platform, source) => {
  const { nodes } = await analyze(command, {}, { ...LINUX, platform });
  expect(nodes.at(-1).sources.map(display)).toEqual([source]);
});
