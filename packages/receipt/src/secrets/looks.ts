// How likely a text is to stand in a message or a title for another reason than being a secret.
import type { NameKind } from './names.ts';

/** From the most ordinary to the least: `localhost`, `swordfish`, `my-token`, `hunter2!`, `7Kq2Lm9X`. */
const LOOKS = ['placeholder', 'word', 'phrase', 'mixed', 'random'] as const;

export type Look = (typeof LOOKS)[number];

/** The most ordinary look that is a secret under each kind of name. */
export const LEAST_SECRET_LOOK: Record<NameKind, Look> = { secret: 'word', likely: 'phrase', setting: 'random' };

/** Defaults and settings. As passwords they guard nothing, and as words they are in many messages. */
const COMMON_WORD = new RegExp(
  `^(?:${[
    'true|false|null|none|undefined|enabled|disabled|required|optional|default|include|unused|ignored',
    'localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0|development|production|staging|test(?:ing|er)?|example|sample|dummy',
    'passwords?|secrets?|tokens?|bearer|basic|session|cookie|private|public|invalid|expired|placeholder',
    'admin|root|user(?:name)?|guest|database|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|elastic|docker',
  ].join('|')})$`,
  'i',
);
const TO_BE_FILLED_IN =
  /^(?:<[\w -]+>|(?:your|insert|replace)[_ -][a-z_ -]+|(?:change|replace)[_ -]?(?:me|it|this)|[x*.]+)$/i;

const WORD = /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,11})$/;
const MAX_PHRASE_LENGTH = 19;
/** A number, or words in one of the usual letter cases with a short number after them: `HS256`, `maxAge`. */
const READABLE = /^(?:\d+|(?:[A-Z]{1,15}|[A-Z]?[a-z]{1,15}(?:[A-Z][a-z]{2,15}){0,5})\d{0,4})$/;
const MIN_RANDOM_LENGTH = 6;

const ROOTED_PATH = /^(?:\.{1,2}|~|[A-Z]:|\/[A-Za-z][a-z]{2,})[/\\]/;
const FILE_NAME = /^[\w.@*/\\-]+\.(?:[cm]?[jt]sx?|py|json|ya?ml|txt|pem|p12)$/;
const PROJECT_PATH = /^(?:tests?|specs?|e2e|src|lib|apps?|packages|config|certs|keys)[/\\]/;

export function classifyValue(value: string): Look {
  if (COMMON_WORD.test(value) || TO_BE_FILLED_IN.test(value)) return 'placeholder';
  if (WORD.test(value)) return 'word';
  if (value.length <= MAX_PHRASE_LENGTH && value.split(/[-_. ]/).every((word) => WORD.test(word))) return 'phrase';
  const isRandom = (piece: string): boolean => piece.length >= MIN_RANDOM_LENGTH && !READABLE.test(piece);
  return value.split(/[^A-Za-z\d]+/).some(isRandom) ? 'random' : 'mixed';
}

export function looksAtLeast(least: Look, value: string): boolean {
  return LOOKS.indexOf(classifyValue(value)) >= LOOKS.indexOf(least);
}

/** Whether a value only says where a secret is: in a file, or in a variable that a shell will expand. */
export function isReference(value: string): boolean {
  if (/^(?:\$[{(]|\$[A-Z_][A-Z_\d]*$|%\w+%$)/.test(value)) return true;
  return [ROOTED_PATH, PROJECT_PATH, FILE_NAME].some((pattern) => pattern.test(value));
}
