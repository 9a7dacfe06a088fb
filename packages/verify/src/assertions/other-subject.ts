import { type Assertion, collectTerms, getCalleeName, isOperator } from '@test-receipt/source';
import { contains, isVacuous, listUnseenTables } from '../text/features.ts';
import type { Relation } from '../claims/compare-expected.ts';
import { rankClaim, RANKS } from '../claims/claim.ts';
import { relate } from '../claims/relate.ts';

/** What keeps only a part of a value, so that a check on it lets more through. */
const LOSSY =
  /^(length|size|count|keys|round|floor|ceil|trunc|toFixed|toPrecision|abs|sign|int|bool|Boolean|slice.*|sort|sorted|toSorted|set|Set|lower|toLowerCase|substring|typeof|type|boolean|\|\||\?\?)$/;

/** As `relate`, where the subjects differ too. Nothing can then be the same, or plainly stronger. */
export function relateAcrossSubjects(base: Assertion, head: Assertion): Relation {
  if (isVacuous(head)) return 'weaker';
  // An error's type in place of its message is another check, and not plainly a weaker one.
  if (isOperator(head.subject, 'error') && head.check === 'type' && contains(base.subject, head.subject))
    return 'rewritten';
  const isSome = /^(some|any)$/.test(getCalleeName(head.subject) ?? '') && listUnseenTables(base).length > 0;
  // `bill.get("total", 1200) == 1200`
  const isDefaulted =
    getCalleeName(head.subject) === 'get' &&
    head.subject.parts.length === 3 &&
    head.subject.parts[2]!.key === head.expected[0]?.key &&
    getCalleeName(base.subject) !== 'get';
  if (isSome || isDefaulted) return 'weaker';
  const isPart = contains(head.subject, base.subject);
  const wrappers = isPart
    ? [...collectTerms([head.subject])].filter((each) => each.key !== base.subject.key && contains(each, base.subject))
    : [];
  const isLossy = wrappers.some((each) => LOSSY.test(getCalleeName(each) ?? each.name) && each.parts.length > 0);
  // From "it is there" to its length is a gain.
  if (isLossy && rankClaim(base) > RANKS.type) return 'weaker';
  if (isPart && rankClaim(base) <= RANKS.truthy && rankClaim(head) > rankClaim(base)) return 'stronger';

  const relation = relate(base, head);
  const isAlike = base.check === head.check && base.negated === head.negated;
  // On another input, a bound or a text that differs is a new expectation.
  if (relation === 'weaker')
    return isAlike && ['above', 'below', 'contains', 'matches'].includes(base.check) ? 'changed' : 'weaker';
  return base.check === head.check && !isPart ? 'changed' : 'rewritten';
}
