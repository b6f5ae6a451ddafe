// Which variables hold secrets, and which searches would turn one up.

const SECRET_NAME =
  /(?:^|_)(?:TOKEN|SECRET|(?:PG)?PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|APIKEY|CREDENTIALS)(?:_|$)|_(?:KEY|PWD)$|^(?:DATABASE|MONGO(?:DB)?|POSTGRES)_UR[IL]$/;
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|NAME|IDS?|ARN|TYPE|LENGTH|LIMIT|COUNT|TTL|EXPIRY|SET|ENDPOINT)$|^(?:PASS|MAX_.*|HAS_.*|GOOGLE_APPLICATION_CREDENTIALS)$|PUBLI(?:C|SHABLE)|(?:CACHE|SSH|SORT|PRIMARY|OBJECT|S3|ISSUE|PROJECT|GPG)_KEY$/;

export function namesSecret(name: string): boolean {
  const spelled = name.toUpperCase();
  return SECRET_NAME.test(spelled) && !ABOUT_A_SECRET.test(spelled);
}

/** The words of a search, in upper case: `'^(PORT|DB_HOST)='` gives `PORT` and `DB_HOST`. */
function wordsIn(pattern: string): string[] {
  return (
    pattern
      .replace(/\\[a-zA-Z]|\[[^\]]*\]/g, ' ')
      .toUpperCase()
      .match(/[A-Z][A-Z\d_]*/g) ?? []
  );
}

const PLAIN_SETTING =
  /(?:^|_)(?:PORT|HOST(?:NAME)?|ENV(?:IRONMENT)?|DEBUG|LEVEL|NAME|USER(?:NAME)?|REGION|MODEL|MODE|VERSION|TIMEOUT|ENABLED?|PATH|DIR|FILE|DOMAIN|LOCALE|TZ|DRIVER|PROVIDER|BUCKET|PROFILE|CONTEXT|SERVER|REGISTRY|BEGIN|ID|ORIGINS?|(?:BASE|API|APP|SITE|FRONTEND|BACKEND)_URL)$|PUBLIC_|^(?:FEATURE|ENABLE|LOG|VITE)_/;

/** In a file of secrets, a search finds one unless it asks only for plain settings, comments or headings. */
export function findsOnlySettings(pattern: string): boolean {
  const words = wordsIn(pattern);
  return words.length > 0
    ? words.every((word) => PLAIN_SETTING.test(word) && !namesSecret(word))
    : /^\^?(?:#|\\\[)/.test(pattern);
}

const SEEKS_SECRET =
  /TOKEN|SECRET|PASS|CRED|KEY|^(?:API|AUTH|AWS|AZURE|OPENAI|ANTHROPIC|GEMINI|GITHUB|GH|GITLAB|STRIPE|SLACK|SUPABASE|DATABASE|DB)_?$/;

/** In the environment, which is mostly plain settings, a search finds none unless it asks for one. */
export function findsNoSecret(pattern: string): boolean {
  const words = wordsIn(pattern);
  return (
    words.length > 0 &&
    !words.some(
      (word) => namesSecret(word) || (SEEKS_SECRET.test(word) && !ABOUT_A_SECRET.test(word.replace(/^PASS$/, ''))),
    )
  );
}

export function seeksSecret(pattern: string): boolean {
  return wordsIn(pattern).some(namesSecret);
}

/** Found in every command that may show a secret of the environment, or that searches for one by its name. */
export const MENTIONS_SECRET_VARIABLE =
  /(?<![\w$])env:|(?:\$env:\w*|(?:grep|\b(?:rg|ag|sls)|select-string|findstr)\b.*)(?:key|pass|pat\b|pwd|ur[il])/i;
