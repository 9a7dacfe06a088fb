import { mutateCall } from './calls.ts';
import { type Mutation, type MutatorName, parenthesize, isSimple, RANK } from './mutation.ts';
import { isFastPath, isTidying } from './arid.ts';
import { mutateOperation } from './operations.ts';
import { mutatePattern } from './patterns.ts';
import { type Spelling, type MutationSite, type Span, sliceSpan, type ValueType } from './sites.ts';

const EMPTY: Partial<Record<ValueType, string>> = { string: '""', list: '[]', map: '{}' };

/** The ways to make one site wrong. */
export function mutateSite(site: MutationSite, text: string, spelling: Spelling): Mutation[] {
  const { start, end } = site;
  const own = sliceSpan(text, site);
  const put = (replacement: string, mutator: MutatorName, rank: number): Mutation[] =>
    replacement === own ? [] : [{ start, end, replacement, mutator, rank }];

  switch (site.kind) {
    case 'operation':
      return mutateOperation(site, text);
    case 'pattern':
      return mutatePattern(site, text);
    case 'call':
      return mutateCall(site, text);
    case 'condition':
      return mutateCondition(site, site.branch, text, spelling);
    case 'boolean':
      return put(own === spelling.true ? spelling.false : spelling.true, 'boolean flipped', RANK.usual);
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
      if (site.type === 'unknown') return put(spelling.nothing, 'nothing returned', RANK.crudest);
      const wrong = EMPTY[site.type] ?? (site.type === 'number' ? `${parenthesize(own)} + 1` : negate(own, spelling));
      return put(wrong, 'wrong value returned', RANK.crude);
    }
    case 'statement':
      return put(site.filler, 'statement dropped', isTidying(own) ? RANK.doubtful : RANK.usual);
  }
}

function mutateCondition(test: Span, branch: Span | undefined, text: string, spelling: Spelling): Mutation[] {
  const { start, end } = test;
  const own = sliceSpan(text, test);
  const edits: Mutation[] = [
    { start, end, replacement: negate(own, spelling), mutator: 'condition negated', rank: RANK.crude },
  ];
  if (!branch) return edits;

  const rank = isFastPath(own, sliceSpan(text, branch)) ? RANK.doubtful : RANK.likely;
  edits.push({ start, end, replacement: spelling.false, mutator: 'condition never met', rank, leavesOut: branch });
  const keyword = { start: text.lastIndexOf('if', start - 1), end: start };
  if (!/^if[\s(]+$/.test(sliceSpan(text, keyword))) return edits;
  // It undoes an `if` that the change put around old code.
  const undoing = { about: keyword, restores: sliceSpan(text, branch).replace(/^\{|\}$/g, ''), rank: RANK.likely };
  return [...edits, { start, end, replacement: spelling.true, mutator: 'condition always met', ...undoing }];
}

function negate(code: string, { not }: Spelling): string {
  const asserted = code.startsWith(not) ? code.slice(not.length) : '';
  return isSimple(asserted) ? asserted : not + parenthesize(code);
}
