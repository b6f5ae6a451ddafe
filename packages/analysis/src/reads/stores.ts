// Programs that print the environment, or what a credential store holds.
import {
  bindSubcommand,
  type Content,
  display,
  type Grammar,
  program,
  showing,
  subcommand,
  unknown,
} from '@shellbrake/ir/internal';
import { list } from '@shellbrake/programs';
import { actingOnlyIn, forNames, type ProgramTable } from '../session.ts';

interface Store {
  readonly names: string;
  /** Absent for a program that has none. */
  readonly subcommands?: readonly string[];
  /** Only with arguments in which this is found is a value printed. */
  readonly needs?: RegExp;
  /** What it prints is meant for `eval`. */
  readonly onlyAssigns?: true;
}

const STORES: readonly Store[] = [
  { names: 'gh', subcommands: ['auth token'] },
  { names: 'gh glab', subcommands: ['auth status'], needs: / (?:-t|--show-token)\b/ },
  { names: 'git', subcommands: ['credential fill', 'credential-* get'] },
  { names: 'aws', subcommands: ['configure get'], needs: /secret|token/ },
  {
    names: 'aws',
    subcommands: [
      'secretsmanager *get-secret-value',
      'sts get-*-token',
      'sts assume-role*',
      'ecr* get-login-password',
      'codeartifact get-authorization-token',
      'eks get-token',
      'iam create-access-key',
    ],
  },
  { names: 'aws', subcommands: ['configure export-credentials'], onlyAssigns: true },
  { names: 'aws', subcommands: ['ssm get-parameter*'], needs: / --with-decryption/ },
  { names: 'gcloud', subcommands: ['auth ** print-*-token', 'secrets versions access'] },
  { names: 'az', subcommands: ['account get-access-token', 'keyvault secret show', 'ad sp create-for-rbac'] },
  {
    names: 'az',
    subcommands: ['storage account keys list', 'storage account show-connection-string', 'acr credential show'],
  },
  { names: 'get-secret get-azkeyvaultsecret', needs: / -asplain/i },
  { names: 'get-azstorageaccountkey' },
  { names: 'kubectl oc', subcommands: ['create token'] },
  {
    names: 'kubectl oc',
    subcommands: ['get secret', 'get secrets', 'get secret/*'],
    needs: /(?:-o|--output)[ =]?(?:yaml|json(?!path)|\S*\.data)/,
  },
  { names: 'kubectl oc', subcommands: ['config view'], needs: / --(?:raw|flatten)\b/ },
  { names: 'security', subcommands: ['find-*-password', 'dump-keychain'], needs: / -[a-z]?[wgd]\b/ },
  { names: 'secret-tool', subcommands: ['lookup'] },
  { names: 'pass gopass', subcommands: ['show'], needs: /^(?!.* (?:-c|--clip))/ },
  { names: 'op', subcommands: ['read'], needs: /^(?!.* (?:-o|--out-file))/ },
  { names: 'op', subcommands: ['item get'], needs: / --reveal/ },
  { names: 'bw', subcommands: ['get password', 'get item', 'list items'] },
  { names: 'vault bao', subcommands: ['kv get', 'print token'] },
  { names: 'vault bao', subcommands: ['read'], needs: / secret\/|\/creds\// },
  { names: 'heroku', subcommands: ['auth:token', 'config'] },
  { names: 'heroku', subcommands: ['config:get'], needs: /KEY|TOKEN|SECRET|PASS|DATABASE_URL/ },
  {
    names: 'railway',
    subcommands: ['variable', 'variables', 'var', 'vars'],
    needs: /^(?!.* (?:set|--set|delete|rm|remove)\b)/,
  },
  { names: 'doppler', subcommands: ['secrets'], needs: /^ secrets(?!.* --only-names)(?: -.*)?$/ },
  { names: 'pulumi', subcommands: ['config', 'stack'], needs: / --show-secrets/ },
  { names: 'sops', needs: /^(?!.* (?:-i|--in-place|--output)(?:[ =]|$)).* (?:-d|--decrypt|decrypt) / },
  { names: 'ansible-vault', subcommands: ['view'] },
  { names: 'rails', subcommands: ['credentials:show'] },
  { names: 'dotnet', subcommands: ['user-secrets list'] },
  { names: 'rclone', subcommands: ['config show', 'config dump'] },
  { names: 'netsh', needs: / key=clear/i },
  { names: 'fly flyctl turso', subcommands: ['auth token', 'tokens create', '* tokens create'] },
  { names: 'supabase', subcommands: ['projects api-keys'] },
  { names: 'firebase', subcommands: ['functions:secrets:access'] },
  { names: 'stripe', subcommands: ['config'], needs: / --list/ },
  { names: 'doppler infisical', subcommands: ['secrets get', 'secrets download'] },
];

function storeTable({ names, subcommands, needs, onlyAssigns }: Store): ProgramTable {
  let grammar: Grammar | undefined;
  const handler = actingOnlyIn(subcommands, ({ name, args, span }) => {
    grammar ??= subcommands ? subcommand(program(list(names)), subcommands) : program(list(names));
    const bound = bindSubcommand(grammar, args);
    if (bound === undefined) return undefined;
    const line = ` ${args.map(display).join(' ')}`;
    if (/ (?:--help|-h|help)$/.test(line) || needs?.test(line) === false) return undefined;
    const holds = [{ kind: 'store', name: [name, ...bound.subcommand.map(display)].join(' ') }] as const;
    return unknown({ kind: 'substitution', text: name, holds, ...(onlyAssigns && { onlyAssigns }) }, span);
  });
  return forNames(list(names), handler);
}

export const STORE_READERS: readonly ProgramTable[] = [
  ...STORES.map(storeTable),
  forNames(list('gpg gpg2'), ({ name, args, span }) => {
    const words = args.map(display);
    const prints =
      words.some((word) => word.startsWith('--export-secret-')) && !words.some((word) => /^(?:-o|--output)/.test(word));
    return prints ? showing(name, [{ kind: 'store', name: `${name} --export-secret-keys` }], span) : undefined;
  }),
  {
    printenv({ name, args, span }) {
      const names = args.map(display).filter((word) => !word.startsWith('-'));
      const variables = names.map((each): Content => ({ kind: 'variable', name: each }));
      return showing(name, names.length > 0 ? variables : [{ kind: 'environment' }], span);
    },
  },
];
