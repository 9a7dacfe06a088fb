// Finds the values that are secrets by where they stand: after `--token`, in a URL, in a header.
import { isReference, LEAST_SECRET_LOOK, type Look, looksAtLeast } from './looks.ts';
import { classifyName, type NameKind } from './names.ts';
import type { Span } from './spans.ts';

export interface Credential extends Span {
  value: string;
  /** `option` is `--token X`, `pair` is `token=X`, and `field` is `Token: X` or `"token": "X"`. */
  form: 'url' | 'option' | 'pair' | 'field';
  kind: NameKind;
}

/** Stands before and after each word of a command line, since no argument can hold it. */
export const WORD_BREAK = '\0';

/** A port with a query after it, as in `//host:80?to=a@b`, is no password. */
const URL_USER = /:\/\/(?<user>[^\s\0:/@"'?#]*)(?::(?!\d+["'?#,])(?<password>[^\s\0/]*))?@/dg;
/** From this length on, a user with no password is a token, even if it reads as words. */
const LONG_USER = 16;

/** Each start is at the edge of a word and each repeat has a bound, which keeps the search linear. */
const NAMED =
  /(?<![\w.-])(?:(?<name>[\w.-]{1,100})(?:(?<pair>=)|\\?["']: *|: +)|(?<option>--?[\w.-]{1,100})(?: +|\0))/g;
const SCHEME = /(?:Bearer|Basic|Token|Digest|ApiKey|Bot) +/iy;

/** Short options that take a password, each after the programs that give it this meaning. */
const SHORT_OPTIONS = [
  /[\s\0](?:-u|--user|--proxy-user)[ =\0]?["']?[\w.@-]{0,100}:(?!\d{1,5}\b)/g,
  /\b(?:mysql[a-z]*|mariadb)[ \0](?:[^;&|\n]{0,200}?[ \0])?-p(?![ \0])/g,
  /\b(?:sshpass|mongosh|(?:docker|podman)[ \0]login)[ \0](?:[^;&|\n]{0,200}?[ \0])?-p[ \0]?/g,
  /\bredis-cli[ \0](?:[^;&|\n]{0,200}?[ \0])?-a[ \0]/g,
];
const BEARER = /\bBearer +/g;

/** The ways in which a value ends. The first group that matches is the value. */
const QUOTED = /"((?:[^"\\\0]|\\.)*)"|'([^'\0]*)'|\\"([^"\0]*)\\"/dy;
const REST_OF_WORD = /([^\0]+)/dy;
const REST_OF_LINE = /([^\0\r\n"']+)/dy;
const SHELL_WORD = /((?:\\\S|\(\w*\)|\$\(|[^\s\0;&|"'`()\\])+)/dy;
const FIELD_VALUE = /([^\s\0;,"'`\\(){}]+)/dy;

/** Takes a message, a variable's value, or a command line that is joined by `WORD_BREAK`. The spans may overlap. */
export function findCredentials(text: string): Credential[] {
  const all = [
    ...findInUrls(text),
    ...findAfterNames(text),
    ...SHORT_OPTIONS.flatMap((option) => findAfter(option, text, 'option')),
    ...findAfter(BEARER, text, 'field').filter(({ value }) => looksAtLeast('mixed', value)),
  ];
  return all.filter(({ value }) => value && !isReference(value));
}

function* findInUrls(text: string): Iterable<Credential> {
  for (const { indices } of text.matchAll(URL_USER)) {
    for (const part of ['user', 'password']) {
      const [start, end] = indices?.groups?.[part] ?? [0, 0];
      const value = text.slice(start, end);
      const isSecret = part === 'password' || value.length >= LONG_USER || looksAtLeast('random', value);
      if (isSecret) yield { start, end, value, form: 'url', kind: 'secret' };
    }
  }
}

function findAfter(prefix: RegExp, text: string, form: Credential['form']): Credential[] {
  const found: Credential[] = [];
  for (const { 0: lead, index } of text.matchAll(prefix)) {
    if (index < (found.at(-1)?.end ?? 0)) continue;
    const read = readValue(text, index + lead.length, form === 'field' ? FIELD_VALUE : SHELL_WORD);
    if (read) found.push({ ...read, form, kind: 'secret' });
  }
  return found;
}

function* findAfterNames(text: string): Iterable<Credential> {
  let readUpTo = 0;
  for (const { 0: lead, index, groups = {} } of text.matchAll(NAMED)) {
    const name = groups.name ?? groups.option ?? '';
    // In a connection string, `Pwd` is a password.
    const kind = text[index - 1] === ';' && /^pwd$/i.test(name) ? 'secret' : classifyName(name);
    if (!kind || index < readUpTo) continue;

    const form = groups.option ? 'option' : groups.pair ? 'pair' : 'field';
    const afterLead = index + lead.length;
    SCHEME.lastIndex = afterLead;
    const scheme = SCHEME.exec(text)?.[0] ?? '';
    const isOwnWord = lead.endsWith(WORD_BREAK) || (form === 'pair' && startsPlainWord(text, index));
    const read = readValue(text, afterLead + scheme.length, isOwnWord ? REST_OF_WORD : chooseEnding(name, form));
    if (!read || (form === 'option' && isOption(read.value))) continue;

    readUpTo = read.end;
    if (scheme || looksAtLeast(chooseLeastLook(kind, form), read.value)) yield { ...read, form, kind };
  }
}

function chooseEnding(name: string, form: Credential['form']): RegExp {
  if (form !== 'field') return SHELL_WORD;
  return /^(set-)?cookie$/i.test(name) ? REST_OF_LINE : FIELD_VALUE;
}

/** A colon also stands in titles, as in `--grep 'token: expires'`, so words after one are left alone. */
function chooseLeastLook(kind: NameKind, form: Credential['form']): Look {
  if (form === 'field' && kind !== 'setting') return 'mixed';
  return kind === 'secret' ? 'placeholder' : LEAST_SECRET_LOOK[kind];
}

/** Whether a word of the command line starts here that is not the script of `sh -c`. */
function startsPlainWord(text: string, index: number): boolean {
  return text[index - 1] === WORD_BREAK && !/\0-[a-z]*c\0$/.test(text.slice(Math.max(index - 10, 0), index));
}

/** A token in base64url may start with a dash too. */
function isOption(word: string): boolean {
  return word.startsWith('--') || (word.startsWith('-') && !looksAtLeast('random', word));
}

function readValue(text: string, at: number, unquoted: RegExp): (Span & { value: string }) | undefined {
  QUOTED.lastIndex = unquoted.lastIndex = at;
  const match = QUOTED.exec(text) ?? unquoted.exec(text);
  const [start, end] = match?.indices?.slice(1).find(Boolean) ?? [];
  return start === undefined || end === undefined ? undefined : { start, end, value: text.slice(start, end) };
}
