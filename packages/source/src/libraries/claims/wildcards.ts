// Expected values that stand for many, such as `expect.any(Number)`, `mock.ANY` and `approx(0.3)`.
import type { Claim } from '../../model.ts';
import { createLiteral, getCalleeName, isNamed, listChainNames, type Term } from '../../term.ts';
import { APPROX } from '../matchers/python.ts';
import { claimCloseness } from './options.ts';

/** What a claim asks, of whichever subject. */
export type Expectation = Omit<Claim, 'subject'>;

const HAS_WILDCARDS = /^(expect|jasmine|match)$/;

/** What a wildcard asks of the value in its place. Any other term gives undefined. */
export function readWildcard(value: Term): Expectation | 'anything' | undefined {
  if (value.kind !== 'call' && value.kind !== 'member' && value.kind !== 'name') return undefined;
  if (value.name === 'ANY') return 'anything';
  const name = getCalleeName(value);
  const args = value.parts.slice(1);
  if (name === 'approx') return claimCloseness(APPROX, value, args, false);

  const names = listChainNames(value);
  // `text.match(…)` is no wildcard, as Sinon's `match(…)` is.
  const isOwnMatch = names.includes('match') && !names.some((each) => /^(sinon|@sinonjs\/.*)$/.test(each));
  if (isOwnMatch || !names.some((each) => HAS_WILDCARDS.test(each))) return undefined;

  const known = names.includes('not') ? undefined : readAsymmetricMatcher(value, name, args);
  return known ?? { check: 'unknown', negated: false, expected: [value] };
}

function readAsymmetricMatcher(value: Term, name: string | undefined, args: Term[]): Expectation | undefined {
  const [first = createLiteral(undefined)] = args;
  const positive = { negated: false, expected: [first] };
  switch (name) {
    case 'anything':
      return { check: 'equal', mode: 'loose', negated: true, expected: [createLiteral(null)] };
    case 'any':
      return { ...positive, check: 'type', expected: [isNamed(first, 'Object') ? createLiteral('object') : first] };
    case 'objectContaining':
      return { ...positive, check: 'subset', mode: 'strict' };
    case 'arrayContaining':
      return { ...positive, check: 'subset', mode: 'unordered' };
    case 'stringContaining':
      return { ...positive, check: 'contains' };
    case 'stringMatching':
      return { ...positive, check: 'matches' };
    case 'closeTo':
      return claimCloseness({ check: 'close', parameters: ['places'], defaults: { places: 2 } }, value, args, false);
    default:
      return undefined;
  }
}
