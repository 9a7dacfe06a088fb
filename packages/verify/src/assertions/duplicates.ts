import { type Assertion, collectTerms, isOperator, type SourceRange, type Term } from '@test-receipt/source';
import { identifyClaim } from '../claims/claim.ts';

const COMMENT = /\/\/.*|#.*|\/\*.*?\*\//g;

/**
 * The assertions that only repeat an earlier one, as a line that was pasted twice does. Nothing may have run in
 * between, and the line itself may call nothing: a second call can give another result.
 */
export function findDuplicates(assertions: Assertion[]): Set<Assertion> {
  const duplicates = new Set<Assertion>();
  const settled = new Set<string>();
  let previous: SourceRange | undefined;
  for (const assertion of assertions) {
    const isInert = !assertion.via && !runsCode(assertion);
    if (!isInert || !previous || !areAdjacent(previous, assertion.range)) settled.clear();
    const key = `${identifyClaim(assertion)}\0${locateOrigins(assertion, assertion.expected).join()}`;
    if (settled.has(key)) duplicates.add(assertion);
    if (isInert) settled.add(key);
    previous = assertion.range;
  }
  return duplicates;
}

/**
 * Where the values in a subject and in `others` were made, but for those that the assertion makes itself. Two spies
 * from `vi.fn()` have one key, and differ only in this.
 */
export function locateOrigins({ subject, range: { file, start, end } }: Assertion, others: Term[] = []): number[] {
  return [...collectTerms([subject, ...others])].flatMap((term) => {
    // A variable that a callback may set is known by where it got its first value.
    if (isOperator(term, 'maybe')) return term.parts[0]?.range?.start ?? [];
    const { kind, range } = term;
    const isMade = kind === 'call' || kind === 'array' || kind === 'object';
    const isOwn = range?.file === file && start <= range.start && range.end <= end;
    return isMade && range && !isOwn ? range.start : [];
  });
}

function runsCode({ subject, check, expected, range: { file, start, end } }: Assertion): boolean {
  if (check === 'throws' || check === 'snapshot' || /\bawait\b/.test(file.text.slice(start, end))) return true;
  return [...collectTerms([subject, ...expected])].some(
    ({ kind, range }) =>
      kind === 'call' && (!range || (range.file === file && start <= range.start && range.end <= end)),
  );
}

function areAdjacent(first: SourceRange, second: SourceRange): boolean {
  if (first.file !== second.file || first.end > second.start) return false;
  return /^[\s;]*$/.test(first.file.text.slice(first.end, second.start).replace(COMMENT, ''));
}
