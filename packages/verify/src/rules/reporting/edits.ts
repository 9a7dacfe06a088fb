// The old and new text of a change, and one observation for the same change in many tests or rows.
import { groupBy, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  findLine,
  formatExcerpt,
  isConstant,
  sliceText,
  type SourceRange,
  type Term,
  widenToLines,
} from '@test-receipt/source';
import { describeTests } from '../../runs/test-status.ts';
import type { RawFinding } from '../../rule-context.ts';
import type { AssertionChange } from '../../assertions/pairing-state.ts';

export interface FindingText extends Pick<RawFinding, 'rule' | 'level' | 'before' | 'after'> {
  what: string;
  tests: Test[];
  /** The assertion or step in head, or in base if it is gone. */
  range: SourceRange;
  /** Changes with one cause make one finding, even where their texts differ. */
  cause?: string | undefined;
}

interface Written {
  range: SourceRange;
  terms: Term[];
}

export function showAssertionChange({
  kind,
  base,
  head,
  guard,
  declarationPair,
}: AssertionChange): Pick<FindingText, 'range' | 'before' | 'after' | 'cause'> {
  if (!head) {
    // Of an assertion in a helper, either the call went or the assertion itself.
    const { via } = base;
    const isStillCalled =
      via && [...declarationPair.heads].some(({ range }) => sliceText(range).includes(formatExcerpt(via)));
    const range = via && !isStillCalled ? via : base.range;
    return { range, before: formatExcerpt(range) };
  }
  const toWritten = ({ range, subject, expected }: Assertion): Written => ({ range, terms: [subject, ...expected] });
  const identifySite = ({ file, start }: SourceRange): string => `${file.path}:${start}`;
  const cause = kind === 'rewritten' ? identifySite(head.range) : undefined;
  if (!guard) return { range: head.range, cause, ...pickTexts(toWritten(base), toWritten(head)) };
  const [opening = ''] = formatExcerpt(guard.range).split('\n');
  const isAround = findLine(guard.range) !== findLine(head.range) || guard.range.file !== head.range.file;
  return {
    range: head.range,
    cause: identifySite(guard.range),
    before: formatExcerpt(base.range),
    after: isAround ? `${opening} …\n${formatExcerpt(head.range)}` : formatExcerpt(guard.range),
  };
}

/** The two statements or, if what differs comes from a variable, a row or a helper, the lines that it comes from. */
export function pickTexts(base: Written, head: Written): { before: string; after: string } {
  const squeeze = (range: SourceRange): string => formatExcerpt(range).replace(/[\s'"]+/g, '');
  const isWithin = (inner: SourceRange, { file, start, end }: SourceRange): boolean =>
    inner.file === file && start <= inner.start && inner.end <= end;
  const statements = { before: formatExcerpt(base.range), after: formatExcerpt(head.range) };
  const [old, now] = findInnermostDifference(base.terms, head.terms) ?? [];
  if (!old?.range || !now?.range) return statements;

  const isAlike = squeeze(base.range) === squeeze(head.range);
  const isElsewhere =
    isAlike || (!isWithin(old.range, base.range) && !isWithin(now.range, head.range) && head.terms.length === 1);
  const lines = { before: formatExcerpt(widenToLines(old.range)), after: formatExcerpt(widenToLines(now.range)) };
  if (isElsewhere && lines.before !== lines.after) return lines;
  // A value that was worked out from several places.
  return isAlike && old.kind === 'literal' && now.kind === 'literal' ? { before: old.key, after: now.key } : statements;
}

/** The innermost terms that differ and have a place in the text. */
function findInnermostDifference(base: Term[], head: Term[]): [Term, Term] | undefined {
  let innermost: [Term, Term] | undefined;
  for (;;) {
    const at = base.length === head.length ? base.findIndex(({ key }, n) => key !== head[n]!.key) : -1;
    if (at < 0) return innermost;
    const [old, now] = [base[at]!, head[at]!];
    if (old.range && now.range) innermost = [old, now];
    if (old.kind !== now.kind || old.name !== now.name) return innermost;
    [base, head] = [old.parts, now.parts];
  }
}

/** Where one thing took the place of another in many tests, this is the same for them all. A value is each test's own. */
export function identifyReplacement(base: Term, head: Term): string | undefined {
  const [old, now] = findInnermostDifference([base], [head]) ?? [];
  return old && now && !isConstant(old) && !isConstant(now) ? `${old.key}\0${now.key}` : undefined;
}

export function groupByCause(all: FindingText[]): RawFinding[] {
  const groups = groupBy(all, ({ rule, level, what, cause, before, after, range }) =>
    [rule, level, what, cause ?? [before, after, range.file.path].join('\0')].join('\0'),
  );
  return [...groups.values()].map((group) => {
    const { rule, level, before, after, what, range } = group[0]!;
    const about = describeTests([...new Set(group.flatMap(({ tests }) => tests))], what);
    // These also go into the finding's id, so that one more change with the same cause is a new finding.
    const others = group.filter(
      (each) => each.before !== before || each.after !== after || each.range.file !== range.file,
    );
    const lines = new Set(others.map(formatInOneLine));
    const details = lines.size > 0 ? [...lines] : undefined;
    return { ...about, rule, level, before, after, file: range.file.path, line: findLine(range), details };
  });
}

function formatInOneLine({ range, before = '', after = '' }: FindingText): string {
  return `also ${range.file.path}:${findLine(range)}  ${before} → ${after}`.replace(/\s*\n\s*/g, ' ');
}
