// Findings about edits of assertions and steps: the old and new text, and one finding for the same edit in many tests.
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
import type { AssertionChange } from '../../assertions/pairing-state.ts';
import type { StepChange } from '../../assertions/steps.ts';
import type { RawFinding } from '../../rule-context.ts';
import { describeRenaming } from './renaming.ts';
import { describeTests } from './tests.ts';

/** One edit as a finding shows it, before those with one cause are grouped. */
export interface FindingText extends Pick<RawFinding, 'level' | 'before' | 'after'> {
  /** What follows the title of the test, or the number of tests: `an assertion is gone`. */
  what: string;
  tests: Test[];
  /** The assertion or step in head, or in base if it is gone. */
  range: SourceRange;
  /** Changes with one cause make one finding, even where their texts differ. */
  cause?: string | undefined;
}

/** An assertion or a step: where it stands, and the terms that it is made of. */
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
  const identifyRange = ({ file, start }: SourceRange): string => `${file.path}:${start}`;
  const cause = kind === 'rewritten' ? identifyRange(head.range) : undefined;
  if (!guard) return { range: head.range, cause, ...pickTexts(toWritten(base), toWritten(head)) };

  const [opening = ''] = formatExcerpt(guard.range).split('\n');
  const isAround = findLine(guard.range) !== findLine(head.range) || guard.range.file !== head.range.file;
  return {
    range: head.range,
    cause: identifyRange(guard.range),
    before: formatExcerpt(base.range),
    after: isAround ? `${opening} …\n${formatExcerpt(head.range)}` : formatExcerpt(guard.range),
  };
}

export function showStepChange({ declarationPair: { tests }, base, head }: StepChange): FindingText {
  const { range, isSetup } = (head ?? base)!;
  const step = `a step of its ${isSetup ? 'set-up' : 'own'}`;
  if (!base) return { what: `${step} is new`, tests, range, after: formatExcerpt(range) };
  if (!head) return { what: `${step} is gone`, tests, range, before: formatExcerpt(range) };

  const texts = pickTexts({ range: base.range, terms: [base.term] }, { range, terms: [head.term] });
  const what = `${step} ${base.term.key === head.term.key ? 'now runs only under a condition' : 'changed'}`;
  const cause = identifyReplacement(base.term, head.term);
  return { what, tests, range, ...texts, cause, ...describeRenaming([base.term], [head.term]) };
}

/** Whether a step of a hook changed by more than a name. A new name is one cause, in hooks and tests alike. */
export function changesSetup({ base, head }: StepChange): boolean {
  if (!(head ?? base)?.isSetup) return false;
  return !base || !head || !describeRenaming([base.term], [head.term]);
}

/** The two statements or, if what differs comes from a variable, a row or a helper, the lines that it comes from. */
function pickTexts(base: Written, head: Written): { before: string; after: string } {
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
    const at = base.length === head.length ? base.findIndex(({ key }, n) => key !== head[n]?.key) : -1;
    const [old, now] = [base[at], head[at]];
    if (!old || !now) return innermost;
    if (old.range && now.range) innermost = [old, now];
    if (old.kind !== now.kind || old.name !== now.name) return innermost;
    [base, head] = [old.parts, now.parts];
  }
}

/**
 * A cause for all tests in which one thing took the place of another. A changed constant is each test's own, and has
 * none.
 */
export function identifyReplacement(base: Term, head: Term): string | undefined {
  const [old, now] = findInnermostDifference([base], [head]) ?? [];
  return old && now && !isConstant(old) && !isConstant(now) ? `${old.key}\0${now.key}` : undefined;
}

export function groupByCause(all: FindingText[]): RawFinding[] {
  const groups = groupBy(all, ({ level, what, cause, before, after, range }) =>
    [level, what, cause ?? [before, after, range.file.path].join('\0')].join('\0'),
  );
  return [...groups.values()].map((group) => {
    const { level, before, after, what, range } = group[0];
    const finding = describeTests([...new Set(group.flatMap(({ tests }) => tests))], what);
    // These also go into the finding's id, so that one more change with the same cause is a new finding.
    const others = group.filter(
      (each) => each.before !== before || each.after !== after || each.range.file !== range.file,
    );
    const lines = new Set(others.map(formatInOneLine));
    const details = lines.size > 0 ? [...lines] : undefined;
    return { ...finding, level, before, after, file: range.file.path, line: findLine(range), details };
  });
}

function formatInOneLine({ range, before = '', after = '' }: FindingText): string {
  return `also ${range.file.path}:${findLine(range)}  ${before} → ${after}`.replace(/\s*\n\s*/g, ' ');
}
