import { type Claim, isConstant, readNumber, readString, type Term } from '@test-receipt/source';
import { asksOnlyPresence, isNothing } from './claim.ts';
import { compareExpected, isAsStrong, type Relation } from './compare-expected.ts';

/** A user's pattern is run only on a text this short, and with this few quantifiers, so that it cannot take long. */
const MAX_MATCHED_LENGTH = 100;
const MAX_QUANTIFIERS = 3;

/**
 * `stronger` if what the first claim expects also passes `lower`, which ranks below it. Undefined where the text does
 * not tell.
 */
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
      return answer(isAsStrong(compareExpected(wanted, value, true)));
    case 'contains': {
      const part = readString(wanted);
      if (text !== undefined && part !== undefined) return answer(lower.negated !== text.includes(part));
      if (value.kind !== 'array') return undefined;
      return answer(lower.negated !== value.parts.some(({ key }) => key === wanted.key));
    }
    case 'matches':
      return text !== undefined && !lower.negated && surelyMatches(wanted, text) ? 'stronger' : undefined;
    default:
      return undefined;
  }
}

/** False also where the pattern is not tried. */
function surelyMatches(pattern: Term, text: string): boolean {
  const source = readString(pattern) ?? (pattern.kind === 'regex' ? pattern.name : undefined);
  if (source === undefined || text.length > MAX_MATCHED_LENGTH) return false;
  if (/[(|]/.test(source) || source.split(/[*+?{]/).length - 1 > MAX_QUANTIFIERS) return false;
  try {
    return new RegExp(source, readString(pattern.parts[0])).test(text);
  } catch {
    return false; // Python's patterns are not all JavaScript's.
  }
}
