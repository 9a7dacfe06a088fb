import { type Claim, isConstant, readNumber, readString, type Term } from '@test-receipt/source';
import { type Relation, compareExpected } from './compare-expected.ts';
import { asksOnlyPresence, isNothing } from './claim.ts';

/** Whether what a higher check expects also passes the lower one. Undefined where the text does not tell. */
export function relateByImplication({ check, negated, expected: [value] }: Claim, lower: Claim): Relation | undefined {
  const [wanted] = lower.expected;
  const answer = (holds: boolean): Relation => (holds ? 'stronger' : 'changed');
  if (negated) return undefined;
  if (lower.check === 'called')
    return check === 'calledWith' || check === 'calledTimes' ? answer(value?.key !== '0') : undefined;
  if (asksOnlyPresence(lower)) return answer(!(check === 'equal' && isNothing(value)));
  if (lower.check === 'truthy')
    return answer(lower.negated !== (check !== 'equal' || value?.kind !== 'literal' || Boolean(value.value)));
  if (lower.check === 'either') return 'stronger';
  if ((check !== 'equal' && check !== 'close') || !value || !wanted) return undefined;

  const [number, bound, text] = [readNumber(value), readNumber(wanted), readString(value)];
  switch (lower.check) {
    case 'equal':
      return answer(value.key !== wanted.key);
    case 'above':
    case 'below':
      if (number === undefined || bound === undefined) return undefined;
      return answer(number === bound ? lower.mode === 'inclusive' : number > bound === (lower.check === 'above'));
    case 'close':
      return number === undefined || bound === undefined
        ? answer(value.key === wanted.key)
        : answer(Math.abs(number - bound) <= (lower.tolerance ?? 0));
    case 'type':
      return isConstant(value) ? 'stronger' : undefined;
    case 'oneOf':
      return answer(lower.negated !== wanted.parts.some(({ key }) => key === value.key));
    case 'subset':
      return answer(['same', 'stronger'].includes(compareExpected(wanted, value, true)));
    case 'contains':
      if (text !== undefined && readString(wanted) !== undefined)
        return answer(lower.negated !== text.includes(readString(wanted)!));
      return value.kind === 'array'
        ? answer(lower.negated !== value.parts.some(({ key }) => key === wanted.key))
        : undefined;
    case 'matches':
      return text !== undefined && !lower.negated && surelyMatches(wanted, text) ? 'stronger' : undefined;
    default:
      return undefined;
  }
}

/** The pattern is a user's, so only one that cannot take long is tried. */
function surelyMatches(pattern: Term, text: string): boolean {
  const source = readString(pattern) ?? (pattern.kind === 'regex' ? pattern.name : undefined);
  if (source === undefined || text.length > 100 || /[(|]/.test(source) || source.split(/[*+?{]/).length > 4)
    return false;
  try {
    return new RegExp(source, readString(pattern.parts[0])).test(text);
  } catch {
    return false; // Python's patterns are not all JavaScript's.
  }
}
