import { operationEdits } from './operation-edits.ts';
import { patternEdits } from './pattern-edits.ts';
import type { Dialect, Site, Span, ValueType } from './sites.ts';

export interface Edit extends Span {
  replacement: string;
  /** What was done, as a phrase: `boundary moved`. */
  kind: string;
  /** From 0, for a likely slip whose survival nearly always shows a gap, to 6, for a last resort. */
  rank: number;
  /** The text that it is about, where that is not the text that it replaces. */
  about?: Span;
}

const OPPOSITES: [string, string][] = [
  ['min', 'max'],
  ['floor', 'ceil'],
  ['some', 'every'],
  ['any', 'all'],
  ['startsWith', 'endsWith'],
  ['startswith', 'endswith'],
  ['trimStart', 'trimEnd'],
  ['lstrip', 'rstrip'],
  ['padStart', 'padEnd'],
];
/** They give a value like the one they take, so the code still runs without them. */
const NORMALIZING_FUNCTION = /^(abs|round|trunc|sorted|deepcopy)$/;
const NORMALIZING_METHOD = /^(trim|strip|to(Lower|Upper)Case|lower|upper|casefold|reverse|sort|filter)$/;
/** A name or a call, which needs no parentheses. */
const SIMPLE = /^[\w.]+(\([^()]*\))?$/;
const EMPTY: Partial<Record<ValueType, string>> = { string: '""', list: '[]', map: '{}' };

export function editsAt(site: Site, text: string, dialect: Dialect): Edit[] {
  const own = text.slice(site.start, site.end);
  const put = (replacement: string, kind: string, rank: number, { start, end }: Span = site): Edit[] =>
    replacement === text.slice(start, end) ? [] : [{ start, end, replacement, kind, rank }];
  const grouped = SIMPLE.test(own) ? own : `(${own})`;
  const asserted = own.startsWith(dialect.not) ? own.slice(dialect.not.length) : '';
  const negated = SIMPLE.test(asserted) ? asserted : dialect.not + grouped;

  switch (site.kind) {
    case 'operation':
      return operationEdits(site, text);
    case 'pattern':
      return patternEdits(site, text);
    case 'condition':
      return [
        ...(site.isLoopTest ? [] : put(dialect.false, 'condition never met', 1)),
        ...put(negated, 'condition negated', 3),
      ];
    case 'boolean':
      return put(own === dialect.true ? dialect.false : dialect.true, 'boolean flipped', 2);
    case 'number': {
      const value = Number(own.replaceAll('_', ''));
      // `< 1` for `< 0` is the boundary of the comparison, which knows when moving it changes nothing.
      const isBound = /(^|[^=<>])[<>]=?\s*$/.test(text.slice(Math.max(0, site.start - 6), site.start));
      if (isBound || !Number.isSafeInteger(Math.trunc(value))) return [];
      return put(String(site.isRank && value !== 0 ? 0 : Number((value + 1).toPrecision(15))), 'number changed', 1);
    }
    case 'string':
      return /^(utf-?8|ascii)$/i.test(own)
        ? []
        : put(own === '' ? 'wrong' : '', 'string changed', /\w \w/.test(own) ? 6 : 3);
    case 'call': {
      const name = text.slice(site.name.start, site.name.end);
      const opposite = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
      const subject = NORMALIZING_FUNCTION.test(name) ? site.argument : NORMALIZING_METHOD.test(name) && site.receiver;
      if (subject) {
        const rest = SIMPLE.test(subject) ? subject : `(${subject})`;
        return put(rest, `${name} left out`, 1).map((edit) => ({ ...edit, about: site.name }));
      }
      return opposite ? put(opposite, 'call swapped', 2, site.name) : [];
    }
    case 'result': {
      if (site.type === 'unknown') return put(dialect.nothing, 'nothing returned', 5);
      const wrong = EMPTY[site.type] ?? (site.type === 'number' ? `${grouped} + 1` : negated);
      return put(wrong, 'wrong value returned', 3);
    }
    case 'statement':
      return put(site.filler, 'statement dropped', 2);
  }
}
