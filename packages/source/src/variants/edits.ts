import { callEdits } from './call-edits.ts';
import { type Edit, grouped, isSimple, RANK } from './edit.ts';
import { isFastPath } from './incidental.ts';
import { operationEdits } from './operation-edits.ts';
import { patternEdits } from './pattern-edits.ts';
import { type Dialect, type Site, type Span, textAt, type ValueType } from './sites.ts';

const EMPTY: Partial<Record<ValueType, string>> = { string: '""', list: '[]', map: '{}' };

/** The ways to make one site wrong. */
export function editsAt(site: Site, text: string, dialect: Dialect): Edit[] {
  const { start, end } = site;
  const own = textAt(text, site);
  const put = (replacement: string, kind: string, rank: number): Edit[] =>
    replacement === own ? [] : [{ start, end, replacement, kind, rank }];

  switch (site.kind) {
    case 'operation':
      return operationEdits(site, text);
    case 'pattern':
      return patternEdits(site, text);
    case 'call':
      return callEdits(site, text);
    case 'condition':
      return conditionEdits(site, site.branch, text, dialect);
    case 'boolean':
      return put(own === dialect.true ? dialect.false : dialect.true, 'boolean flipped', RANK.usual);
    case 'number': {
      const value = Number(own.replaceAll('_', ''));
      // `< 1` for `< 0` is the boundary of the comparison, which knows when moving it changes nothing.
      const isBound = /(^|[^=<>])[<>]=?\s*$/.test(text.slice(Math.max(0, start - 6), start));
      if (isBound || !Number.isSafeInteger(Math.trunc(value))) return [];
      const wrong = site.isRank && value !== 0 ? 0 : Number((value + 1).toPrecision(15));
      return put(String(wrong), 'number changed', RANK.likely);
    }
    case 'string': {
      if (/^(utf-?8|ascii)$/i.test(own)) return [];
      const isProse = /\w \w/.test(own);
      return put(own === '' ? 'wrong' : '', 'string changed', isProse ? RANK.doubtful : RANK.crude);
    }
    case 'result': {
      if (site.type === 'unknown') return put(dialect.nothing, 'nothing returned', RANK.crudest);
      const wrong = EMPTY[site.type] ?? (site.type === 'number' ? `${grouped(own)} + 1` : negated(own, dialect));
      return put(wrong, 'wrong value returned', RANK.crude);
    }
    case 'statement':
      return put(site.filler, 'statement dropped', RANK.usual);
  }
}

function conditionEdits(test: Span, branch: Span | undefined, text: string, dialect: Dialect): Edit[] {
  const { start, end } = test;
  const own = textAt(text, test);
  const edits: Edit[] = [
    { start, end, replacement: negated(own, dialect), kind: 'condition negated', rank: RANK.crude },
  ];
  if (!branch) return edits;

  const rank = isFastPath(own, textAt(text, branch)) ? RANK.doubtful : RANK.likely;
  edits.push({ start, end, replacement: dialect.false, kind: 'condition never met', rank });
  const keyword = { start: text.lastIndexOf('if', start - 1), end: start };
  if (!/^if[\s(]+$/.test(textAt(text, keyword))) return edits;
  // It undoes an `if` that the change put around old code.
  const undoing = { about: keyword, restores: textAt(text, branch).replace(/^\{|\}$/g, ''), rank: RANK.likely };
  return [...edits, { start, end, replacement: dialect.true, kind: 'condition always met', ...undoing }];
}

function negated(code: string, { not }: Dialect): string {
  const asserted = code.startsWith(not) ? code.slice(not.length) : '';
  return isSimple(asserted) ? asserted : not + grouped(code);
}
