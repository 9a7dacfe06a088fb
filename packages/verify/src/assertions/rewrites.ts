// Pairs assertions whose subject changed: a new input, a part of the old subject, or another way to the same end.
import { groupBy } from '@test-receipt/receipt';
import {
  type Assertion,
  calleeName,
  isConstant,
  isInForce,
  isOperator,
  type Term,
  termsIn,
} from '@test-receipt/source';
import { computedBy, isVacuous, likeness, tablesIn, wordsIn } from '../text/features.ts';
import { type Ledger, ownHeads, settle } from './ledger.ts';
import { fieldsIn } from './facts.ts';
import type { Relation } from './looseness.ts';
import { rankOf, relate } from './strength.ts';

const MOST_CANDIDATES = 100;

/** What keeps only a part of a value, so that a check on it lets more through. */
const LOSSY =
  /^(length|size|count|keys|round|floor|ceil|trunc|toFixed|toPrecision|abs|sign|int|bool|Boolean|slice.*|sort|sorted|toSorted|set|Set|lower|toLowerCase|substring|typeof|type|boolean|\|\||\?\?)$/;

export function pairRewritten(ledger: Ledger): void {
  if (ledger.open.length === 0) return;
  const heads = ownHeads(ledger);
  // A branch that only other rows of a table take succeeds nothing.
  const taken = new Set(heads.filter(isInForce).map(({ site }) => site));
  const free = new Set(heads.filter((each) => !ledger.claimed.has(each) && (isInForce(each) || !taken.has(each.site))));
  const fresh = [...free].slice(0, MOST_CANDIDATES).filter(isInForce);
  const take = (head: Assertion | undefined, base: Assertion): [Assertion, Relation] | undefined =>
    head && free.delete(head) ? [head, relateAcross(base, head)] : undefined;

  settle(ledger, (base) => pairWithFields(base, fresh, free));

  // A spy may have given way to a list that a callback fills.
  const list = fresh.find(({ subject, check }) => check === 'equal' && subject.kind === 'array');
  const isSpyGone = ({ check, subject }: Assertion): boolean =>
    check.startsWith('called') && ![...ledger.revision.heads].some((each) => computedBy(each).has(subject.key));
  settle(ledger, (base) => (list && isSpyGone(base) ? [list, 'rewritten'] : undefined));

  const outcomeOf = ({ check, negated, expected }: Assertion): string =>
    [check, negated, ...expected.map(({ key }) => key)].join('\0');
  const alike = groupBy(free, outcomeOf);
  settle(ledger, (base) => {
    const same = alike.get(outcomeOf(base)) ?? [];
    // `true`, 0 and null are expected of all sorts of things.
    const isTelling =
      (base.expected[0]?.key.length ?? 0) > 1 && !/^(true|false|null|undefined)$/.test(base.expected[0]!.key);
    const head = nearest(base, same.slice(0, MOST_CANDIDATES)) ?? (isTelling ? same[0] : undefined);
    if (head) same.splice(same.indexOf(head), 1);
    return take(head, base);
  });
  settle(ledger, (base) => take(nearest(base, firstOf(free)), base));

  // One snapshot, custom matcher or whole value may stand for several checks.
  const broad = fresh.filter(
    ({ check, expected, negated }) =>
      !negated && (['unknown', 'snapshot'].includes(check) || (check === 'equal' && expected[0]?.kind !== 'literal')),
  );
  settle(ledger, (base) => {
    const head = nearest(
      base,
      broad.filter(
        (each) =>
          each.check === 'unknown' || contains(base.subject, each.subject) || contains(each.subject, base.subject),
      ),
    );
    return head && [head, 'rewritten'];
  });
  // What a callback was given may be checked through a spy now, or through a promise.
  settle(ledger, (base) => {
    const isOfCallback = [...termsIn([base.subject])].some(
      ({ kind, name }) => kind === 'operator' && name.startsWith('argument'),
    );
    const head = isOfCallback ? fresh.find(({ check }) => check === 'calledWith') : undefined;
    return head && [head, 'rewritten'];
  });
  settle(ledger, (base) => take(firstOf(free).find(isVacuous), base));
}

function firstOf(all: Set<Assertion>): Assertion[] {
  const first: Assertion[] = [];
  for (const each of all) if (first.push(each) >= MOST_CANDIDATES) break;
  return first;
}

/** A whole value, checked field by field now. */
function pairWithFields(base: Assertion, fresh: Assertion[], free: Set<Assertion>): [Assertion, Relation] | undefined {
  const fields = fieldsIn(base);
  const found = fields.map((field) => fresh.find(({ subject }) => pathOf(subject).includes(field.subject.key)));
  const heads = found.filter((head) => head !== undefined);
  // With the same whole value expected, only the way to it changed.
  if (heads.length === 0 || heads.some(({ expected }) => expected[0]?.key === base.expected[0]?.key)) return undefined;
  for (const head of heads) free.delete(head);
  const isLooser = found.some(
    (head, n) => !head || (head.subject.key === fields[n]!.subject.key && relate(fields[n]!, head) === 'weaker'),
  );
  return [heads[0]!, isLooser ? 'weaker' : 'rewritten'];
}

function pathOf(subject: Term): string[] {
  return subject.kind === 'member' ? [subject.key, ...pathOf(subject.parts[0]!)] : [];
}

function contains(whole: Term, part: Term): boolean {
  return [...termsIn([whole])].some(({ key }) => key === part.key);
}

const known = new WeakMap<Assertion, Set<string>>();

function wordsOf(assertion: Assertion): Set<string> {
  if (!known.has(assertion))
    known.set(
      assertion,
      wordsIn(
        termsIn([
          assertion.subject,
          ...assertion.expected.filter((value) => assertion.check === 'unknown' || !isConstant(value)),
        ]),
      ),
    );
  return known.get(assertion)!;
}

function nearest(base: Assertion, heads: Assertion[]): Assertion | undefined {
  // Of two that are as near, the stronger.
  const scores = heads.map((head) => likeness(wordsOf(base), wordsOf(head)) * (1 + rankOf(head) / 50));
  const best = Math.max(0, ...scores);
  return best > 0 ? heads[scores.indexOf(best)] : undefined;
}

/** As `relate`, where the subjects differ too. Nothing can then be the same, or plainly stronger. */
function relateAcross(base: Assertion, head: Assertion): Relation {
  if (isVacuous(head)) return 'weaker';
  // An error's type in place of its message is another check, and not plainly a weaker one.
  if (isOperator(head.subject, 'error') && head.check === 'type' && contains(base.subject, head.subject))
    return 'rewritten';
  const isSome = /^(some|any)$/.test(calleeName(head.subject) ?? '') && tablesIn(base).length > 0;
  // `bill.get("total", 1200) == 1200`
  const isDefaulted =
    calleeName(head.subject) === 'get' &&
    head.subject.parts.length === 3 &&
    head.subject.parts[2]!.key === head.expected[0]?.key &&
    calleeName(base.subject) !== 'get';
  if (isSome || isDefaulted) return 'weaker';
  const isPart = contains(head.subject, base.subject);
  const wrappers = isPart
    ? [...termsIn([head.subject])].filter((each) => each.key !== base.subject.key && contains(each, base.subject))
    : [];
  const isLossy = wrappers.some((each) => LOSSY.test(calleeName(each) ?? each.name) && each.parts.length > 0);
  // From "it is there" to its length is a gain.
  if (isLossy && rankOf(base) > 3) return 'weaker';
  if (isPart && rankOf(base) <= 2 && rankOf(head) > rankOf(base)) return 'stronger';

  const relation = relate(base, head);
  const isAlike = base.check === head.check && base.negated === head.negated;
  // On another input, a bound or a text that differs is a new expectation.
  if (relation === 'weaker')
    return isAlike && ['above', 'below', 'contains', 'matches'].includes(base.check) ? 'changed' : 'weaker';
  return base.check === head.check && !isPart ? 'changed' : 'rewritten';
}
