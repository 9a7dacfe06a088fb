// The one edit that a replay can excuse: a test of changed code tries another example, and the old one still holds.
import { buildNameKey } from '@test-receipt/receipt';
import { type Assertion, collectTerms, findRoot, isConstant, splitChain, type Term } from '@test-receipt/source';
import type { AssertionChange } from '../../assertions/pairing-state.ts';
import { findUsedEdit } from '../../explain/changed-behaviour.ts';
import type { Comparison } from '../../rule-context.ts';

export function createExampleCheck({ replay, source }: Comparison): (change: AssertionChange) => boolean {
  const passed = new Set(
    replay?.tests.flatMap(({ test, outcome }) => (outcome === 'passed' ? buildNameKey(test) : [])),
  );
  return ({ base: old, head: now, declarationPair: { pairs } }) => {
    const [pair] = pairs;
    if (!source || !now || !pair || !pairs.every(({ base }) => passed.has(buildNameKey(base.test)))) return false;
    if (!isExactEquality(old, now) || !hasOtherInput(old.subject, now.subject)) return false;
    const files = { base: pair.base.test.file ?? '', head: pair.head.test.file ?? '' };
    return findUsedEdit(source, files, collectTerms([now.subject])) !== undefined;
  };
}

/** Both compare in the same way with a result that is written out. */
function isExactEquality(old: Assertion, now: Assertion): boolean {
  const isExact = ({ check, negated, expected }: Assertion): boolean =>
    check === 'equal' && !negated && expected.length === 1 && expected.every(isConstant) && expected.every(isLiteral);
  const spellOptions = ({ mode, options = [] }: Assertion): string => [mode, ...options.map(({ key }) => key)].join();
  return isExact(old) && isExact(now) && spellOptions(old) === spellOptions(now);
}

/** Unlike a constant, it may have been handed to the code under test. */
function isLiteral(term: Term): boolean {
  const isData = (each: Term): boolean =>
    /^(literal|array|object|named)$/.test(each.kind) || (each.kind === 'operator' && isConstant(each));
  return [...collectTerms([term])].every(isData);
}

/**
 * Whether the two differ in literal arguments of a call into the project, and in nothing else. A later call in a chain
 * is left out, since `.slice(0, 2)` or `.toFixed(0)` decides how much of the result is looked at.
 */
function hasOtherInput(old: Term, now: Term): boolean {
  if (old.key === now.key || old.kind !== now.kind || old.name !== now.name) return false;
  if (old.parts.length === 0 || old.parts.length !== now.parts.length) return false;
  const isFirstCall = splitChain(now).filter(({ args }) => args).length === 1;
  const takesInput = now.kind === 'call' && isFirstCall && findRoot(now).path !== undefined;
  return old.parts.every((part, n) => {
    const other = now.parts[n]!;
    return part.key === other.key || (takesInput && n > 0 && isOtherValue(part, other)) || hasOtherInput(part, other);
  });
}

/** A flag, a `null` or another set of keys picks an option, and is no other value of the same input. */
function isOtherValue(old: Term, now: Term): boolean {
  if (old.key === now.key) return true;
  if (!isLiteral(old) || !isLiteral(now) || old.kind !== now.kind) return false;
  if (old.kind === 'literal') return typeof old.value === typeof now.value && typeof old.value !== 'boolean';
  if (old.kind === 'array') return old.parts.length > 0 && now.parts.length > 0;
  if (old.kind === 'operator') return old.name === now.name;
  // A named text, as in `{ rounding: 'up' }`, mostly picks a mode.
  if (old.kind === 'named' && typeof old.parts[0].value === 'string') return false;
  return (
    old.name === now.name &&
    old.parts.length === now.parts.length &&
    old.parts.every((part, n) => isOtherValue(part, now.parts[n]!))
  );
}
