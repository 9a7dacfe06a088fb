// Shows keys of config with their old and new values, and with no secret.
import {
  classifyName,
  findCredentials,
  isReference,
  LEAST_SECRET_LOOK,
  looksAtLeast,
  replaceSpans,
  sha256,
} from '@test-receipt/receipt';
import { CODE_KEY, type ConfigValue, formatValue, listItems, type Place } from '@test-receipt/source';
import { type KeyChange, locateKeyChange } from '../../config/key-change.ts';
import type { FindingWording, RawFinding } from '../../rule-context.ts';
import { type BothSides, isUnchanged } from '../../runs/receipt-set.ts';
import { describeFileChange, shortenDigest } from './phrases.ts';

const HIDDEN = '***';
const MAX_KEYS = 12;
const MAX_VALUE_LENGTH = 300;
/** Up to this length a list or a script is shown whole, and beyond it only where it differs. */
const MAX_WHOLE_LENGTH = 80;
/** A shorter word that looks random is more likely a version or an abbreviation. */
const TOKEN = /[\w+/=-]{16,}/g;
/** `password = "…"` and `password: '…'`, also with a fallback in between, as code and tables have them. */
const ASSIGNED =
  /(?<![\w-])([\w-]{1,100})["'\]]{0,2} ?[:=] (?:[\w.]{1,100} (?:\|\||\?\?) )?(?:(["'`])(.*?)\2|([^\s,}\]]+))/dg;
/** The values of these tables are the user's own data, under names that tell us nothing. */
const HOLDS_DATA = /(^|\.)(env|define|globals|provide|\w*headers|\w*credentials)(\.|$)/i;
/** These hold a command, a condition or a percentage, also for a script, job or file that is named `auth`. */
const HOLDS_NO_SECRET = /^scripts\.|\.(run|script|if|continue-on-error|lines|branches|functions|statements)$/;

export function showKeyChanges(changes: KeyChange[]): Pick<FindingWording, 'line' | 'before' | 'after'> {
  const rows = changes.map(({ before, after }) => [showKey(before, after), showKey(after, before)] as const);
  const distinct = [...new Map(rows.map((row) => [row.join('\0'), row])).values()];
  const [before, after] = [0, 1].map((side) =>
    distinct
      .slice(0, MAX_KEYS)
      .map((row) => row[side])
      .join('\n'),
  );
  const more = distinct.length > MAX_KEYS ? `\n… and ${distinct.length - MAX_KEYS} more` : '';
  // The digest makes a further change in the part that is cut a new finding. It covers nothing that is hidden.
  const isCut = more !== '' || distinct.some((row) => row.some(({ length }) => length > MAX_VALUE_LENGTH));
  const digest = isCut ? ` (${shortenDigest(sha256(distinct.join()))})` : '';
  const cut = (text = ''): string => text.replace(new RegExp(`^(.{${MAX_VALUE_LENGTH}}).+`, 'gm'), '$1…');
  return {
    line: changes[0] && locateKeyChange(changes[0]).value.line,
    before: cut(before),
    after: cut(after) + more + digest,
  };
}

/** How the first release worded any change of a runner's config. Undefined for a file that it did not report. */
export function recallConfigFinding(file: string, { base, head }: BothSides): RawFinding['formerly'] {
  const [old, now] = [base.basis.get(file), head.basis.get(file)];
  if ((now ?? old)?.kind !== 'config' || isUnchanged(file, base, head)) return undefined;
  return { rule: 'basis-changed', file, message: `The runner's configuration ${describeFileChange(old, now)}` };
}

export function hidesValue({ after }: Pick<FindingWording, 'after'>): boolean {
  return after?.includes(HIDDEN) ?? false;
}

function showKey(own: Place | undefined, other: Place | undefined): string {
  const key = hideSecrets((own ?? other)!.key.replaceAll(`.${CODE_KEY}`, '') || CODE_KEY);
  if (!own) return `${key}: (not set)`;
  const value = hideValue(own.key, own.value);
  const whole = hideSecrets(formatValue(value)).trim();
  if (!other || whole.length <= MAX_WHOLE_LENGTH) return `${key}: ${joinLines(whole)}`;

  const known = new Set(splitValue(hideValue(other.key, other.value)));
  const pieces = splitValue(value);
  const differing = pieces.filter((piece) => !known.has(piece));
  if (differing.length === pieces.length) return `${key}: ${joinLines(whole)}`;
  return `${key}: ${['…', ...differing].join(' ')}${differing.length > 0 ? ' …' : ''}`;
}

/** The items of a list, and the lines of a script. They are masked first, since a secret may span lines. */
function splitValue(value: ConfigValue): string[] {
  const lines = listItems(value).flatMap((item) => hideSecrets(formatValue(item)).split('\n'));
  return lines.map((line) => line.trim()).filter(Boolean);
}

function joinLines(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ⏎ ');
}

/** Hides a value for the key that it stands under. */
function hideValue(key: string, value: ConfigValue): ConfigValue {
  const isSecretKey = key.split('.').some((name) => ['secret', 'likely'].includes(classifyName(name) ?? ''));
  if (!HOLDS_DATA.test(key) && (!isSecretKey || HOLDS_NO_SECRET.test(key))) return value;
  if (value.kind === 'list') return { ...value, items: value.items.map((item) => hideValue(key, item)) };
  const text = formatValue(value);
  const isPlain =
    value.kind === 'scalar' &&
    (isSecretKey ? typeof value.value === 'boolean' : !looksAtLeast('mixed', text) || /^\d{1,5}$/.test(text));
  return isPlain || /^process\.env\.\w+$/.test(text) ? value : { kind: 'scalar', value: HIDDEN, line: value.line };
}

function hideSecrets(text: string): string {
  const tokens = [...text.matchAll(TOKEN)].filter(([word]) => /\d/.test(word) && looksAtLeast('random', word));
  const assigned = [...text.matchAll(ASSIGNED)].flatMap(({ 1: name = '', 3: quoted, 4: bare, indices }) => {
    const [kind, value = ''] = [classifyName(name), quoted ?? bare];
    const [start = 0, end = 0] = indices?.[3] ?? indices?.[4] ?? [];
    return kind && !isReference(value) && looksAtLeast(LEAST_SECRET_LOOK[kind], value) ? { start, end } : [];
  });
  const spans = tokens.map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
  return replaceSpans(text, [...findCredentials(text), ...assigned, ...spans], () => HIDDEN);
}
