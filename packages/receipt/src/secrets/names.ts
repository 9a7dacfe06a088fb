// What the name of a variable, option or header says about its value.

/** These mean a secret wherever they stand in a name. */
const STRONG_WORDS = [
  'TOKEN(?!I[SZ])|SECRET|PASSW(?:OR)?D|PASSPHRASE|PASSCODE|CREDENTIAL|AUTHORIZATION|MNEMONIC|SEED_?PHRASE',
  '(?:API|ACCESS|ACCOUNT|APP|AUTH|CLIENT|ENCRYPTION|LICEN[CS]E|MASTER|PRIVATE|SESSION|SIGNING|SSH)_?KEY',
  '(?:DB|PG|SMTP|SSH)(?:PASS|PWD?)(?![A-Z])|CONN(?:ECTION)?_?STR',
].join('|');

/** These count only as whole words. Alone, `PWD` is the working directory, and `PW_` starts Playwright's variables. */
const WEAK_WORDS = [
  '(?<![A-Z])(?:KEYS?|PASS|PAT|AUTH|DSN|COOKIES?|CREDS|BEARER|JWT|HMAC|SALT|PEPPER|SIG|SIGNATURE|WEBHOOKS?)(?![A-Z])',
  '(?<=[_;])PWD?(?![A-Z])',
].join('|');

/** The pytest plugin uses this pattern too, so it keeps to what Python's `re` knows. */
export const SECRET_NAME: RegExp = new RegExp(`${STRONG_WORDS}|${WEAK_WORDS}`, 'i');

const CERTAIN_NAME = new RegExp(`${STRONG_WORDS}|^PASS$|_(?:${WEAK_WORDS})$`, 'i');

/** `TOKEN_TTL`, `CACHE_KEY` and `--pass-with-no-tests` have a secret's word, and are about something else. */
const SETTING_NAME = new RegExp(
  [
    '_(?:ALG|ALGORITHM|AUDIENCE|DIR|DOMAIN|EMAIL|ENABLED|ENDPOINT|EXPIRY|EXPIRATION|EXPIRES_IN|FILE|HOST|ISSUER)$',
    '_(?:LENGTH|LIFETIME|LIMIT|METHOD|MODE|NAME|PATH|PORT|PREFIX|PROVIDER|REGION|ROUNDS|SCOPES?|SOCK|STDIN)$',
    '_(?:STRATEGY|TIMEOUT|TTL|TYPE|UR[IL]|USER|USERNAME|VERSION)$',
    '(?:CACHE|CONFIG|FOREIGN|PARTITION|PRIMARY|PUBLIC|ROUTING|SORT)_KEY',
    '^(?:DISABLE|ENABLE|MAX|MIN|NO|REQUIRE|SKIP|USE|WITH)_|^PASS_(?:ENV|ON|THROUGH|WITH)',
  ].join('|'),
  'i',
);

/** `secret`: `DB_PASSWORD`. `likely`: `--auth`, `KEY_2`. `setting`: `TOKEN_TTL`. */
export type NameKind = 'secret' | 'likely' | 'setting';

export type Variable = [name: string, value: string | undefined];

/** Takes `API_KEY`, `--api-key`, `apiKey` and `api.key` alike. Gives nothing for a name with no word of a secret. */
export function classifyName(name: string): NameKind | undefined {
  const words = name
    .replace(/^-+/, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_');
  if (!SECRET_NAME.test(words)) return SECRET_NAME.test(name) ? 'likely' : undefined;
  if (SETTING_NAME.test(words)) return 'setting';
  return CERTAIN_NAME.test(words) ? 'secret' : 'likely';
}

/** The variables of this process that may hold a secret. The wrapper decides, and masks. */
export function listSecretVariables(): Variable[] {
  return Object.entries(process.env).filter(
    ([name, value = '']) => classifyName(name) || SECRET_NAME.test(value) || value.includes('://'),
  );
}
