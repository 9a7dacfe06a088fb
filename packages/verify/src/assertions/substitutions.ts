// When one new assertion may stand for an old one, or for several, though the text does not prove it as strong.
import { type Assertion, collectTerms, getCalleeName, isOperator, readString, type Term } from '@test-receipt/source';
import { asksOnlyPresence } from '../claims/claim.ts';
import { collectComputedKeys, collectKeys, contains } from '../text/features.ts';
import type { DeclarationPair } from './declaration-pairs.ts';

/** The same thing is watched by other means: a spy, a list that a callback fills, or the runner's record of logs. */
export function takesOverFrom(head: Assertion, base: Assertion, { heads }: DeclarationPair): boolean {
  if (base.check.startsWith('called'))
    return (
      head.check === 'equal' &&
      head.subject.kind === 'array' &&
      ![...heads].some((each) => collectComputedKeys(each).has(base.subject.key))
    );
  const isOfRecord = ['caplog', 'recwarn'].some((fixture) => collectKeys(head.subject).has(fixture));
  return (
    isOfRecord && [...collectTerms([base.subject])].some(({ kind, name }) => kind === 'member' && name === 'warnings')
  );
}

/** Whether head expects a larger value of the same origin, in which what base expected still stands. */
export function absorbs(head: Assertion, base: Assertion): boolean {
  const [[whole], [part]] = [head.expected, base.expected];
  const [text = '', pattern = ''] = [readString(part), whole?.kind === 'regex' ? whole.name : readString(whole)];
  if (base.check === 'contains' && head.check === 'matches' && !base.negated && !head.negated)
    return text !== '' && pattern.includes(text) && base.subject.name === head.subject.name;
  const isWhole =
    ['equal', 'contains', 'calledWith'].includes(head.check) && (whole?.kind === 'array' || whole?.kind === 'object');
  if (!isWhole || head.negated || (base.negated && !asksOnlyPresence(base))) return false;
  if (!shareAnOrigin(base.subject, head.subject)) return false;
  if (base.negated || base.check === 'truthy') return true;
  if (base.subject.name === 'length' && head.check === 'equal') return part?.value === whole.parts.length;
  return part !== undefined && part.key !== whole.key && contains(whole, part);
}

/** Whether head may check base's subject among much else: by a snapshot, a custom matcher or a whole value. */
export function coversBroadly(head: Assertion, base: Assertion): boolean {
  const { subject, check, negated, expected } = head;
  if (negated) return false;
  if (check === 'unknown') return true;
  const isWhole = check === 'snapshot' || (check === 'equal' && expected[0]?.kind !== 'literal');
  return isWhole && (contains(base.subject, subject) || contains(subject, base.subject));
}

/** What a callback was given may be checked through a spy now. */
export function spiesOn(head: Assertion, { subject }: Assertion): boolean {
  return (
    head.check === 'calledWith' &&
    [...collectTerms([subject])].some(({ kind, name }) => kind === 'operator' && name.startsWith('argument'))
  );
}

/** A yes or no that the test worked out is now written down: `fine(a) == (gauge(a) > 30)` to `not fine(a)`. */
export function replacesOracle({ subject, check, negated, expected }: Assertion, head: Assertion): boolean {
  if (check !== 'equal' || negated || head.check !== 'truthy') return false;
  const isAnswer = (value: Term): boolean =>
    isOperator(value, '!', 'boolean', '<', '<=', '>', '>=', '==', '!=', '===', '!==', 'is', 'is not', 'in', 'not in') ||
    /^((is|has)([A-Z_].*|instance|attr)|bool|Boolean|all|any|some|includes|(starts|ends)[wW]ith)$/.test(
      getCalleeName(value) ?? '',
    );
  const sides = [subject, ...expected];
  return (
    sides.some(({ key }) => key === head.subject.key) &&
    sides.some((each) => each.key !== head.subject.key && isAnswer(each))
  );
}

/** Whether both terms are read from the result of one call, or from one fixture. */
function shareAnOrigin(a: Term, b: Term): boolean {
  const isOrigin = ({ kind, name }: Term): boolean => kind === 'call' || (kind === 'name' && !/^[A-Z$]/.test(name));
  for (let at: Term | undefined = a; at; at = at.parts[0]) if (isOrigin(at) && contains(b, at)) return true;
  return false;
}
