// Compares what two claims with one check ask besides their expected values: tolerances, options and demands.
import { type Expectation, findNamed, readNumber, type Term } from '@test-receipt/source';
import { compareSets, pickWorst, type Relation } from './relation.ts';

/** A relative tolerance moves with its value, so beside a new value only one that grew more than this was widened. */
const MAX_TOLERANCE_GROWTH = 5;

/** Options of which a larger number lets more through. */
const TOLERANCE = /^(rtol|atol|maxDiffPixels|maxDiffPixelRatio|threshold)$/;
/** Switches that are off unless they are given, and then ask more. */
const TIGHTENS = /^(strict|check_exact|count)$/;
/** Switches that are off unless they are given, and then ask less. */
const LOOSENS = /^(check_like|ignoreCase|anyKey)$/;
/** Switches that are on unless they are given, and ask more while they are. */
const CHECKS = /^(check_\w+|ordered|fetch_redirect_response)$/;

export function compareOptions(base: Expectation, head: Expectation): Relation {
  const [before, after] = [base.options ?? [], head.options ?? []];
  const names = new Set([...before, ...after].map(({ name }) => name));
  return pickWorst([...names].map((name) => compareOption(name, findNamed(before, name), findNamed(after, name))));
}

function compareOption(name: string, base: Term | undefined, head: Term | undefined): Relation {
  if (base?.key === head?.key) return 'same';
  if ([base, head].some((each) => each && each.kind !== 'literal')) return 'rewritten';

  if (TOLERANCE.test(name)) return (readNumber(head) ?? 0) > (readNumber(base) ?? 0) ? 'weaker' : 'stronger';
  const [before, after] = [isTight(name, base), isTight(name, head)];
  if (before === undefined || after === undefined) return 'rewritten';
  if (before === after) return base && head ? 'changed' : 'same';
  return after ? 'stronger' : 'weaker';
}

/** Whether a switch is in the position that asks more. Undefined for an option that no table lists. */
function isTight(name: string, given: Term | undefined): boolean | undefined {
  if (TIGHTENS.test(name)) return Boolean(given?.value);
  if (LOOSENS.test(name)) return !given?.value;
  return CHECKS.test(name) ? Boolean(given?.value ?? true) : undefined;
}

export function compareDemands(base: Expectation, head: Expectation): Relation {
  return compareSets(base.demands ?? [], head.demands ?? []);
}

/** Relates two positive `close` claims. A tolerance that is no number in the text is among the options. */
export function compareCloseness(base: Expectation, head: Expectation): Relation {
  const isSameValue = base.expected[0]?.key === head.expected[0]?.key;
  if (base.tolerance === undefined || head.tolerance === undefined) {
    if (!isSameValue) return 'changed';
    return base.tolerance === head.tolerance ? compareOptions(base, head) : 'rewritten';
  }

  const [relativeBefore = 0, relativeAfter = 0] = [base.relativeTolerance, head.relativeTolerance];
  const [before, after] = [base.tolerance + relativeBefore, head.tolerance + relativeAfter];
  if (after > before * (isSameValue ? 1 : MAX_TOLERANCE_GROWTH)) return 'weaker';
  if (!isSameValue) return 'changed';
  if (head.tolerance > base.tolerance || relativeAfter > relativeBefore) return 'rewritten';
  return pickWorst([after < before ? 'stronger' : 'same', compareOptions(base, head)]);
}
