// Which files hold secrets, by their paths alone. The last names decide, so it holds for any user and any machine.
import { display, isUnknown, type Value } from '@shellbrake/ir/internal';

const TEMPLATE =
  /example|sample|template|tmpl|\.tpl$|\.dist$|default|schema|dummy|fake|\.(?:enc|gpg|age|sops|vault|md|j2|[cm]?[jt]s|py)$/;
/** Keys that a test suite or a library brings along open nothing. */
const TEST_DATA =
  /\/(?:tests?|__tests__|spec|testdata|fixtures?|__fixtures__|examples?|templates|node_modules|site-packages)\/(?:[^/]*\/){0,3}[^/]*$/;

const ENV_FILE = /^(?:\.env(?:[._-][^/]*|\*)?|[^/]+\.env|\.dev\.vars|\.secrets?)$/;
const KEY_FILE = /^id_(?:rsa|dsa|ecdsa|ed25519|\*)[\w*-]*$|\.(?:key|pem|p8|p12|pfx|ppk|jks|keystore)$/;
const PUBLIC_PART = /pub|cert|crt|chain|csr|bundle|dhparam|root|(?:^|[._-])ca(?:[._-]|$)|^debug\.keystore$/;
const IN_SSH_FOLDER =
  /\/\.ssh(?:\/(?!config|known_hosts|authorized_keys|allowed_signers|environment$|rc$|.*\.pub$)[^/]*)?$/;

const CREDENTIAL_FILES = new RegExp(
  `/(?:${[
    /\.aws(?:\/(?:\*|credentials|(?:sso|cli)\/cache.*))?|\.kube(?:\/config)?|\.docker\/config\.json/,
    /\.gnupg(?:\/(?:private-keys.*|secring\.gpg))?|\.password-store|library\/keychains.*/,
    /[._]netrc|\.pgpass|pgpass\.conf|\.my\.cnf|\.git-credentials|git\/credentials|\.pypirc|\.vault-token|\.s3cfg|rclone\.conf/,
    /(?:home\/[^/]+|users\/[^/]+|root)\/\.npmrc|\.cargo\/credentials(?:\.toml)?|\.gem\/credentials|credentials\.tfrc\.json/,
    /(?:gh|github cli)\/hosts\.yml|gcloud\/[^/]*(?:credentials|access_tokens).*|\.azure\/[^/]*token[^/]*|huggingface\/token/,
    /\.codex\/auth\.json|opencode\/auth\.json|\.gemini\/oauth_creds\.json|\.?credentials\.json|client_secret[^/]*\.json/,
    /[^/]*service[-_]?account[^/]*\.json|[^/]*firebase-adminsdk[^/]*\.json|secrets\.(?:json|toml|ya?ml)/,
    /etc\/g?shadow|etc\/ssh\/ssh_host_\w+_key|run\/secrets\/.*(?<!\.crt|namespace)/,
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);

/** Found in every path that may hold secrets. */
export const MENTIONS_SECRET_FILE =
  /\.env|\.dev\.vars|id_|\.(?:key|pem|p8|p12|pfx|ppk|jks|ssh|aws|kube|docker|gnupg|azure|codex|s3cfg)|netrc|pgpass|\.my\.cnf|pypirc|npmrc|rclone\.conf|hosts\.yml|auth\.json|account|adminsdk|keychains|shadow|ssh_host|environ|secret|token|cred|password/i;

const LONGEST_PATH = 512;

export type SecretKind = 'variables' | 'key' | 'credentials' | 'environment';

function kindOfPath(path: string): SecretKind | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (TEMPLATE.test(name) || name.endsWith('.pub')) return undefined;
  if (/^\/proc\/[^/]+\/environ$/.test(path)) return 'environment';
  if (IN_SSH_FOLDER.test(path)) return 'key';
  if (TEST_DATA.test(path)) return undefined;
  if (ENV_FILE.test(name)) return /^\.env\.(?:test(?:ing)?|ci)$/.test(name) ? undefined : 'variables';
  if (KEY_FILE.test(name))
    return PUBLIC_PART.test(name) && !/priv|[._-]key\.pem$|(?<!pub|public)\.key$/.test(name) ? undefined : 'key';
  return CREDENTIAL_FILES.test(path) ? 'credentials' : undefined;
}

/** A home folder or its `.config`, where nearly everyone keeps some credentials. */
export function isHome(path: Value): boolean {
  return /^(?:\/root|(?:[a-z]:)?[\\/](?:home|users)[\\/][^\\/]+)(?:[\\/]\.config)?[\\/]?$/i.test(display(path));
}

/** What a path holds. One that `find` lists is judged by the names that it looks for. */
export function secretsAt(path: Value): SecretKind | undefined {
  const last = path.parts.at(-1);
  const listing = last && isUnknown(last) && last.origin.kind === 'listing' ? last.origin : undefined;
  const paths = listing
    ? (listing.selection.names ?? ['*']).map((name) => `${display(listing.root)}/${name}`)
    : [display(path)];
  return paths
    .map((text) => text.slice(-LONGEST_PATH))
    .filter((text) => MENTIONS_SECRET_FILE.test(text))
    .map((text) =>
      kindOfPath(
        `/${text
          .replaceAll('\\', '/')
          .toLowerCase()
          .replace(/^\/|\/\.?$/g, '')}`,
      ),
    )
    .find(Boolean);
}
