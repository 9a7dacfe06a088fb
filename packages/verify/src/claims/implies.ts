// Shows that one claim implies another of a different check. What is not shown here is never `stronger`.
import { type Claim, collectTerms, createLiteral, isOperator, readNumber, type Term } from '@test-receipt/source';
import { asksOnlyPresence } from './claim.ts';
import { passesClaim } from './compare-expected.ts';
import { compareDemands } from './compare-options.ts';
import { matchesText } from './compare-texts.ts';
import { isAsStrong } from './relation.ts';
import { mayPassFalsy, mayPassUndefined, relateKinds } from './value-kinds.ts';

/** `stronger` if each value that passes head passes base, and `changed` if none does. Else the text does not tell. */
export function relateByImplication(base: Claim, head: Claim): 'stronger' | 'changed' | undefined {
  const answer = passesWithValues(base, head) ?? passesWithCalls(base, head) ?? passesWithRange(base, head);
  if (answer !== undefined) return answer ? 'stronger' : 'changed';

  const rejectsEmptyText = head.check === 'matches' && !head.negated && matchesText(head, '') === false;
  return relateKinds(base, rejectsEmptyText ? { ...head, check: 'contains', expected: [createLiteral('?')] } : head);
}

/** Tries base on each of the values that head spells out. */
function passesWithValues(
  base: Claim,
  { check, negated, mode, expected: [value], options }: Claim,
): boolean | undefined {
  if (negated || !value || options?.length) return undefined;
  // A text that reads as no number is loosely equal only to itself.
  const isExact =
    mode === 'loose' ? typeof value.value === 'string' && Number.isNaN(Number(value.value)) : mode !== 'unordered';
  const isList = check === 'oneOf' && (value.kind === 'array' || isOperator(value, 'set')) && !value.hasEscaped;
  const values = check === 'equal' && isExact ? [value] : isList ? value.parts : [];

  const answers = new Set(values.map((each) => passesClaim(each, base)));
  return answers.size === 1 ? [...answers][0] : undefined;
}

function passesWithCalls(base: Claim, head: Claim): boolean | undefined {
  if (head.negated || !base.check.startsWith('called')) return undefined;
  const count = head.check === 'calledTimes' ? readNumber(head.expected[0]) : undefined;
  if (count === 0 && !head.demands?.length) return base.check === 'calledTimes' ? undefined : base.negated;

  const isCalled = (head.check === 'calledWith' && !head.options?.length) || (count !== undefined && count > 0);
  if (base.check !== 'called' || base.negated || !isCalled) return undefined;
  return isAsStrong(compareDemands(base, head)) || undefined;
}

/** A bound, or the nearness to a number, implies a bound that both of its ends pass. */
function passesWithRange(base: Claim, head: Claim): boolean | undefined {
  const number = readNumber(head.expected[0]);
  if (number === undefined || head.negated) return undefined;

  if (head.check === 'close' && head.tolerance !== undefined && (base.check === 'above' || base.check === 'below')) {
    const ends = [number - head.tolerance, number + head.tolerance];
    return ends.every((end) => passesClaim(createLiteral(end), base)) || undefined;
  }
  const [excluded] = base.check === 'equal' && base.negated && !base.options?.length ? base.expected : [];
  const isBound = head.check === 'above' || head.check === 'below';
  return (isBound && excluded && passesClaim(excluded, head) === false) || undefined;
}

/** Whether head, which is about a part of base's subject, could not pass unless that is there, true, or throws nothing. */
export function presupposes(base: Claim, head: Claim): boolean {
  const { subject, check, negated, isPython } = base;
  const terms = [...collectTerms([head.subject])];
  if (check === 'throws') {
    const isComputed = terms.some(({ key }) => key === subject.key) && !terms.some(isDeferred);
    return negated && subject.kind === 'call' && head.check !== 'throws' && isComputed;
  }

  const part = findPart(head.subject, subject);
  // `user?.name` is undefined where there is no user.
  if (!part || head.check === 'throws' || (!isPython && mayPassUndefined(head))) return false;
  if (asksOnlyPresence(base)) return true;
  if (check !== 'truthy') return false;

  const isLength = part === head.subject && part.name === 'length';
  if (negated)
    return isPython === true && isLength && head.check === 'equal' && !head.negated && head.expected[0]?.value === 0;
  if (isLength) return !mayPassFalsy({ ...head, isPython: false });
  // An empty text, list or dict has methods too, and they give a false result.
  const hasMethod = isPython ? head.subject.kind === 'call' : part.name in Object('') || part.name in Object(0);
  return !hasMethod || !mayPassFalsy(head);
}

/** The property of `owner` through which a chain goes: `a.b` in `a.b.c()`. */
export function findPart(chain: Term, owner: Term): Term | undefined {
  for (let at = chain; at.kind === 'member' || at.kind === 'call'; at = at.parts[0]) {
    if (at.kind === 'member' && at.parts[0].key === owner.key) return at;
  }
  return undefined;
}

/** Code that may not run, or whose error is caught. */
function isDeferred(term: Term): boolean {
  return term.kind === 'function' || isOperator(term, 'error', '&&', '||', '??', '?');
}
