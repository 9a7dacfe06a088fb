// Decides which values of a run are secrets, and how each may be spelled when it is printed.
import querystring from 'node:querystring';
import {
  classifyName,
  classifyValue,
  type Credential,
  findCredentials,
  isReference,
  LEAST_SECRET_LOOK,
  looksAtLeast,
  type Variable,
} from '@test-receipt/receipt';
import { MIN_SECRET_LENGTH } from './search.ts';

const URL_PARTS = /^[a-z][a-z\d+.:-]*:\/\/[^/?]*(?<rest>\S*)$/i;
const ACCOUNT_NAME = /(?:^|_)(?:USER|USERNAME|NAME|DB|DATABASE)$/i;
const ACCOUNT_IN_URL = /:\/\/([\w.-]+):/;
/** An unbroken run of 16 letters and digits or more, or a UUID. */
const KEY_CORE = /[a-z\d]{16,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

export interface Secrets {
  /** Masked wherever they stand. */
  anywhere: string[];
  /** Masked where a credential stands, as after `--password=`. These include the short and the ordinary ones. */
  inPlace: Set<string>;
}

/** `commandLines` are joined by `WORD_BREAK`. */
export function collectSecrets(ofProcesses: Variable[], ofEnvFiles: Variable[], commandLines: string[]): Secrets {
  const variables = [...ofProcesses, ...ofEnvFiles];
  const credentials = [
    ...commandLines.flatMap(findCredentials),
    ...variables.flatMap(([, value = '']) => findCredentials(value).filter(isCredibleInProse)),
  ].map(({ value }) => value);
  const values = [...credentials, ...variables.flatMap(readSecretValue), ...ofEnvFiles.flatMap(listKeys)];

  // For development, the password is often the name of the user, the database and the project.
  const accounts = new Set(
    variables.map(([name, value = '']) => ACCOUNT_IN_URL.exec(value)?.[1] ?? (ACCOUNT_NAME.test(name) ? value : '')),
  );
  const isSecret = (value: string): boolean =>
    value.length >= MIN_SECRET_LENGTH && looksAtLeast(accounts.has(value) ? 'mixed' : 'word', value);

  return { anywhere: [...new Set(values.flatMap(splitValue).filter(isSecret))], inPlace: new Set(credentials) };
}

/** A variable may hold any text, such as the commit message `Fix --token parsing`. */
function isCredibleInProse({ form, value }: Credential): boolean {
  return form !== 'option' || looksAtLeast('mixed', value);
}

function readSecretValue([name, value = '']: Variable): string[] {
  const kind = classifyName(name);
  return kind && !isReference(value) && looksAtLeast(LEAST_SECRET_LOOK[kind], value) ? [value] : [];
}

/** An `.env` file is where keys are kept, often under the mere name of a service, such as `STRIPE_SK`. */
function listKeys([, value = '']: Variable): string[] {
  const hasKey = value.match(KEY_CORE)?.some((core) => /\d/.test(core) && classifyValue(core) === 'random');
  return hasKey && !isReference(value) ? [value] : [];
}

/**
 * What may be printed by itself: each line of a key, each entry of a list, and the end of `user:password`.
 * Of a URL, such as a webhook's, the host and the words of the path are no secret.
 */
function splitValue(value: string): string[] {
  const isRandom = (piece: string): boolean => classifyValue(piece) === 'random';
  const afterHost = URL_PARTS.exec(value)?.groups?.rest;
  if (afterHost !== undefined) return afterHost.split(/[/?&=]/).filter(isRandom);

  const lines = value.split(/\r?\n|\\n/).map((line) => line.trim().replace(/-----[A-Z ]+-----/g, ''));
  const password = /^[\w.@-]+:(\S+)$/.exec(value)?.slice(1) ?? [];
  return [...lines, ...password, ...value.split(/[\s,;=]+|\\n/).filter(isRandom)];
}

/** A secret as it is, and as JSON, a string literal, a URL or a shell would write or read it. */
export function listSpellings(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  // Through a buffer, since `encodeURIComponent` throws on half of a surrogate pair.
  const encoded = encodeURIComponent(Buffer.from(secret).toString());
  const fullyEncoded = encoded.replace(/[!'()*]/g, (mark) => `%${toHex(mark, 2).toUpperCase()}`);
  const spellings = [
    secret,
    json,
    json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${toHex(unit, 4)}`),
    secret.replace(/[\\']/g, '\\$&'),
    secret.replace(/\\(.)/g, '$1'),
    encoded,
    fullyEncoded,
    fullyEncoded.replaceAll('%2F', '/'),
    fullyEncoded.replaceAll('%20', '+'),
    new URLSearchParams({ '': secret }).toString().slice(1),
    querystring.unescape(secret),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling.length >= MIN_SECRET_LENGTH);
}

function toHex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}
