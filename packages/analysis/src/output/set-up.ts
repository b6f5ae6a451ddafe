import { type Invocation, literal, textOf, type Value } from '@shellbrake/ir';
import { list } from '../options.ts';
import { firstText } from '../values.ts';

/** Each program with the words that make it print shell set-up. With no word, it always does. */
const SET_UP_WORDS: Readonly<Record<string, string>> = {
  'ssh-agent keychain dircolors gdircolors lesspipe register-python-argcomplete dbus-launch': '',
  'pyenv rbenv nodenv goenv jenv plenv phpenv': 'init virtualenv-init',
  'starship zoxide atuin oh-my-posh mcfly navi': 'init',
  'conda mamba micromamba': 'shell.bash shell.zsh shell.posix shell hook',
  direnv: 'hook export',
  'mise rtx': 'activate env hook-env',
  'brew devbox': 'shellenv',
  'fnm opam docker-machine': 'env',
  minikube: 'docker-env podman-env',
  pixi: 'shell-hook',
  poetry: 'activate',
  luarocks: 'path',
  fzf: '--bash --zsh',
  thefuck: '--alias',
  'gpg-agent': '--daemon',
  path_helper: '-s',
  op: 'signin',
};

const SET_UP: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(SET_UP_WORDS).flatMap(([names, words]) => list(names).map((name) => [name, list(words)] as const)),
);

const COMPLETION = /^(?:completions?|generate-shell-completion)$/;

/** Harmless text in place of what a set-up line prints, so that `eval "$(ssh-agent -s)"` hides nothing. */
export function printSetUp({ name, args, span }: Invocation): Value | undefined {
  const wanted = SET_UP.get(name);
  if (wanted === undefined && !COMPLETION.test(firstText(args))) return undefined;
  const words = args.slice(0, 2).map((word) => textOf(word) ?? '');
  const isSetUp = wanted !== undefined && (wanted.length === 0 || words.some((word) => wanted.includes(word)));
  return isSetUp || COMPLETION.test(words[0] ?? '') ? literal('true\n', span) : undefined;
}
