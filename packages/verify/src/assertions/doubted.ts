// Assertions of base that seemed unable to fail. The reader may have been wrong about them, so their loss is a review.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, isConstant, sliceText } from '@test-receipt/source';
import { identifyClaim, isPlainlyVacuous, isVacuous } from '../claims/claim.ts';
import { type AssertionChange, listHeadAssertions, type PairingState } from './pairing-state.ts';

/** Unlike `canFail`, this counts an assertion that is not awaited, since that may still fail a run. */
export function seemsAbleToFail(assertion: Assertion): boolean {
  return !isVacuous(assertion) && !assertion.guards.some(({ kind }) => kind === 'unreachable' || kind === 'swallowed');
}

export function findLostDoubted(state: PairingState): AssertionChange[] {
  const { declarationPair, changes, open } = state;
  const { assertions } = declarationPair.base;
  const doubted = assertions.filter((each) => !seemsAbleToFail(each) && !isPlainlyVacuous(each) && !each.isIncidental);
  if (doubted.length === 0 || changes.length > 0 || open.length > 0 || declarationPair.hasLostRows) return [];

  // A statement that can fail in some rows of a table is compared in those.
  const compared = new Set(assertions.filter(seemsAbleToFail).map(({ range }) => range));
  const heads = listHeadAssertions(state);
  const kept = groupBy(heads, identifyClaim);
  const claimed = groupBy(assertions, identifyClaim);
  // Two variables that seem to hold one constant make one claim, so claims are counted.
  const isKept = (key: string): boolean => (kept.get(key)?.length ?? 0) >= (claimed.get(key)?.length ?? 0);
  const checked = new Set(heads.filter((each) => canFail(each) && !isVacuous(each)).map(({ subject }) => subject.key));
  const isMended = ({ subject }: Assertion): boolean => !isConstant(subject) && checked.has(subject.key);

  const written = new Set(assertions.map(squeeze));
  const head = heads.find((each) => !state.claimed.has(each) && !written.has(squeeze(each)));
  const base = doubted.find((each) => !compared.has(each.range) && !isKept(identifyClaim(each)) && !isMended(each));
  return base ? [{ declarationPair, kind: 'doubted', base, head }] : [];
}

function squeeze({ range }: Assertion): string {
  return sliceText(range).replace(/\s+/g, '');
}
