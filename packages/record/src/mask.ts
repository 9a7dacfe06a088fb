import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

export const SECRET_NAME: RegExp =
  /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PASS|PAT|AUTH|DSN|COOKIE)(_|$)|._PWD$/i;
const PASSWORD_IN_URL = /:\/\/[^\s:@/]*:([^\s@/]+)@/;
const SECRET_ARGUMENT = /^(--?[\w-]*(?:token|secret|password|api-?key)=).+/is;
/** The folders above an installed package or Python's library say where this machine keeps things, and nothing else. */
const ABOVE_A_LIBRARY =
  /(?<![^\s("'=])(?:file:\/\/)?(?:[A-Z]:)?[/\\][^\s:()"']{0,300}?[/\\](?=node_modules[/\\]|site-packages[/\\]|python3\.\d+[/\\](?!site-packages))/g;
const HIDDEN = '***';
const ASSIGNMENT_AS_WORD = /^(\w+)=(.*)$/gs;
const ASSIGNMENT_IN_SCRIPT = /(?<![^\s;&|(])(\w+)=(?:"([^"]*)"|'([^']*)'|([^\s;&|)]*))/g;

export type Variable = [name: string, value: string | undefined];

/** Takes secrets and what names this machine out of text that goes into a receipt. */
export interface Mask {
  /** For messages and output. */
  text(text: string): string;
  argument(argument: string): string;
  /** Titles are identities, so they lose only what could not be a word of theirs by chance. */
  title(title: string): string;
}

/** `more` are variables that only the command had. */
export function maskFor(root: string, env: NodeJS.ProcessEnv = process.env, more: Variable[] = []): Mask {
  const secrets = secretsIn([...Object.entries(env), ...more]);
  const places = placesOf(root);
  const host = os.hostname();
  const hideSecrets = replacer(secrets.map((secret) => [secret, HIDDEN]));
  const hidePlaces = replacer(places, '(?<![\\w.-])', '(?:(?<=[/\\\\])|(?![\\w-]))');
  const hideHost = replacer(
    host.length < 4 || host === 'localhost' ? [] : [[host, '<host>']],
    '(?<![\\w/.-])',
    '(?![\\w/-])',
  );
  const hideRandomSecrets = replacer(secrets.filter((x) => x.length >= 8 && /\d/.test(x)).map((x) => [x, HIDDEN]));

  const text = (raw: string): string =>
    hideHost(hidePlaces(hideSecrets(stripVTControlCharacters(raw)).replace(ABOVE_A_LIBRARY, '')));
  return {
    text,
    argument: (argument) => text(argument).replace(SECRET_ARGUMENT, `$1${HIDDEN}`),
    title: (title) => (/[/\\]/.test(title) ? hidePlaces(hideRandomSecrets(title)) : hideRandomSecrets(title)),
  };
}

/** What a command line sets, as in `env A=1 mocha` and `sh -c 'A=1 mocha'`. */
export function variablesSetBy(argv: string[]): Variable[] {
  return argv.flatMap((word, n) => {
    const isScript = /^-[a-z]*c$/.test(argv[n - 1] ?? '') || !/^\w+=/.test(word);
    const found = [...word.matchAll(isScript ? ASSIGNMENT_IN_SCRIPT : ASSIGNMENT_AS_WORD)];
    return found.map(([, name = '', ...values]): Variable => [name, values.join('')]);
  });
}

export function secretVariables(): Variable[] {
  return Object.entries(process.env).filter((variable) => secretsIn([variable]).length > 0);
}

function secretsIn(variables: Variable[]): string[] {
  return variables
    .flatMap(([name, value = '']) =>
      SECRET_NAME.test(name) ? [value, ...value.split(/\r?\n/)] : [PASSWORD_IN_URL.exec(value)?.[1] ?? ''],
    )
    .filter((value) => value.length >= 6 && !value.startsWith('-----'));
}

function placesOf(root: string): [from: string, to: string][] {
  const folders: [string, string][] = [
    [os.homedir(), '~'],
    [os.tmpdir(), '<tmp>'],
    [path.dirname(process.execPath), '<node>'],
    [root, '.'],
  ];
  const places = folders.filter(([folder]) => folder !== path.parse(folder).root);
  const inRoot: [string, string][] = [
    [`${pathToFileURL(root).href}/`, ''],
    [root + path.sep, ''],
  ];
  return [...places, ...inRoot];
}

/** Replaces many strings in one pass, the longest first. */
function replacer(pairs: [from: string, to: string][], before = '', after = ''): (text: string) => string {
  if (pairs.length === 0) return (text) => text;
  const table = new Map(pairs);
  const choices = [...table.keys()]
    .sort((a, b) => b.length - a.length)
    .map((from) => from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(`${before}(?:${choices.join('|')})${after}`, 'g');
  return (text) => text.replace(pattern, (from) => table.get(from)!);
}
