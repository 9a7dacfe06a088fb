// The old and new text of a change, and one observation for the same change in many tests or rows.
import { groupBy, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  isConstant,
  lineOf,
  linesAround,
  type Site,
  type Term,
  textOf,
  wholeTextOf,
} from '@test-receipt/source';
import { aboutAll } from '../about-tests.ts';
import type { Observation } from '../evidence.ts';
import type { AssertionChange } from './ledger.ts';

export interface Shown extends Pick<Observation, 'rule' | 'level' | 'before' | 'after'> {
  what: string;
  tests: Test[];
  /** The assertion or step in head, or in base if it is gone. */
  site: Site;
  /** Changes with one cause make one finding, even where their texts differ. */
  cause?: string | undefined;
}

interface Written {
  site: Site;
  terms: Term[];
}

export function shownOf({
  kind,
  base,
  head,
  guard,
  revision,
}: AssertionChange): Pick<Shown, 'site' | 'before' | 'after' | 'cause'> {
  if (!head) {
    // Of an assertion in a helper, either the call went or the assertion itself.
    const { via } = base;
    const isStillCalled = via && [...revision.heads].some(({ site }) => wholeTextOf(site).includes(textOf(via)));
    const site = via && !isStillCalled ? via : base.site;
    return { site, before: textOf(site) };
  }
  const termsOf = ({ site, subject, expected }: Assertion): Written => ({ site, terms: [subject, ...expected] });
  const causeAt = ({ file, start }: Site): string => `${file.path}:${start}`;
  const cause = kind === 'rewritten' ? causeAt(head.site) : undefined;
  if (!guard) return { site: head.site, cause, ...textsOf(termsOf(base), termsOf(head)) };
  const [opening = ''] = textOf(guard.site).split('\n');
  const isAround = lineOf(guard.site) !== lineOf(head.site) || guard.site.file !== head.site.file;
  return {
    site: head.site,
    cause: causeAt(guard.site),
    before: textOf(base.site),
    after: isAround ? `${opening} …\n${textOf(head.site)}` : textOf(guard.site),
  };
}

/** The two statements or, if what differs comes from a variable, a row or a helper, the lines that it comes from. */
export function textsOf(base: Written, head: Written): { before: string; after: string } {
  const squeezed = (site: Site): string => textOf(site).replace(/[\s'"]+/g, '');
  const isWithin = (inner: Site, { file, start, end }: Site): boolean =>
    inner.file === file && start <= inner.start && inner.end <= end;
  const statements = { before: textOf(base.site), after: textOf(head.site) };
  const [old, now] = firstDifference(base.terms, head.terms) ?? [];
  if (!old?.site || !now?.site) return statements;

  const isAlike = squeezed(base.site) === squeezed(head.site);
  const isElsewhere =
    isAlike || (!isWithin(old.site, base.site) && !isWithin(now.site, head.site) && head.terms.length === 1);
  const lines = { before: textOf(linesAround(old.site)), after: textOf(linesAround(now.site)) };
  if (isElsewhere && lines.before !== lines.after) return lines;
  // A value that was worked out from several places.
  return isAlike && old.kind === 'literal' && now.kind === 'literal' ? { before: old.key, after: now.key } : statements;
}

/** The innermost terms that differ and have a place in the text. */
function firstDifference(base: Term[], head: Term[]): [Term, Term] | undefined {
  let innermost: [Term, Term] | undefined;
  for (;;) {
    const at = base.length === head.length ? base.findIndex(({ key }, n) => key !== head[n]!.key) : -1;
    if (at < 0) return innermost;
    const [old, now] = [base[at]!, head[at]!];
    if (old.site && now.site) innermost = [old, now];
    if (old.kind !== now.kind || old.name !== now.name) return innermost;
    [base, head] = [old.parts, now.parts];
  }
}

/** Where one thing took the place of another in many tests, this is the same for them all. A value is each test's own. */
export function replacementIn(base: Term, head: Term): string | undefined {
  const [old, now] = firstDifference([base], [head]) ?? [];
  return old && now && !isConstant(old) && !isConstant(now) ? `${old.key}\0${now.key}` : undefined;
}

export function observationsOf(all: Shown[]): Observation[] {
  const groups = groupBy(all, ({ rule, level, what, cause, before, after, site }) =>
    [rule, level, what, cause ?? [before, after, site.file.path].join('\0')].join('\0'),
  );
  return [...groups.values()].map((group) => {
    const { rule, level, before, after, what, site } = group[0]!;
    const about = aboutAll([...new Set(group.flatMap(({ tests }) => tests))], what);
    // These also go into the finding's id, so that one more change with the same cause is a new finding.
    const others = group.filter(
      (each) => each.before !== before || each.after !== after || each.site.file !== site.file,
    );
    const lines = new Set(others.map(inOneLine));
    const details = lines.size > 0 ? [...lines] : undefined;
    return { ...about, rule, level, before, after, file: site.file.path, line: lineOf(site), details };
  });
}

function inOneLine({ site, before = '', after = '' }: Shown): string {
  return `also ${site.file.path}:${lineOf(site)}  ${before} → ${after}`.replace(/\s*\n\s*/g, ' ');
}
