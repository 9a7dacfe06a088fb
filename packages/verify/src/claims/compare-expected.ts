// Compares the values that two claims expect: which of them lets more through.
import { findNamed, getCalleeName, readNumber, readString, splitChain, type Term } from '@test-receipt/source';

/** How head's check stands to base's. `changed` expects something else, and `rewritten` may or may not be as strong. */
export type Relation = 'same' | 'stronger' | 'changed' | 'rewritten' | 'weaker';

const BEST_TO_WORST: Relation[] = ['same', 'stronger', 'changed', 'rewritten', 'weaker'];

/** How much a value inside an expectation lets through: only itself, values like it, any of a type, or anything. */
const SLACK = { exact: 0, partial: 1, type: 2, anything: 3 };
/** Values that are nested deeper count as changed, so that the stack cannot overflow. */
const MAX_DEPTH = 50;
/** The defaults of Jest's `expect.closeTo` and of `pytest.approx`. */
const DEFAULT_DIGITS = 2;
const DEFAULT_RELATIVE_TOLERANCE = 1e-6;

export function pickWorst(relations: Relation[]): Relation {
  return BEST_TO_WORST.findLast((relation) => relations.includes(relation)) ?? 'same';
}

/** Whether head's check passes only where base's does. */
export function isAsStrong(relation: Relation): relation is 'same' | 'stronger' {
  return relation === 'same' || relation === 'stronger';
}

function measureSlack(value: Term): number {
  const name = getCalleeName(value) ?? value.name;
  if (name === 'ANY' || name === 'anything') return SLACK.anything;
  if (!splitChain(value).some((link) => /^(expect|jasmine|match|approx)$/.test(link.name))) return SLACK.exact;
  return /Containing|Matching|closeTo|approx/.test(name) ? SLACK.partial : SLACK.type;
}

/** Compares two expected values that a subject must equal or, if `isPartial`, hold. */
export function compareExpected(base: Term, head: Term, isPartial = false, depth = 0): Relation {
  if (base.key === head.key) return 'same';
  if (depth > MAX_DEPTH) return 'changed';

  const [before, after] = [measureSlack(base), measureSlack(head)];
  if (after !== before) return after > before ? 'weaker' : 'stronger';
  if (after === SLACK.partial && getCalleeName(base) === getCalleeName(head) && base.parts[1] && head.parts[1]) {
    if (base.parts[1].key === head.parts[1].key) return compareTolerances(base, head);
    const asksForAPart = /Containing|Matching/.test(getCalleeName(head) ?? '');
    return compareExpected(base.parts[1], head.parts[1], asksForAPart, depth + 1);
  }

  if (base.kind !== head.kind) {
    return isPartial && (base.kind === 'regex' || head.kind === 'regex') ? compareTexts(base, head) : 'changed';
  }
  if (base.kind === 'object') return compareObjects(base, head, isPartial, depth);
  if (base.kind === 'array') return compareArrays(base, head, isPartial, depth);
  return isPartial ? compareTexts(base, head) : 'changed';
}

/** Of the values within a partial expectation, only objects are partial too. */
function compareNested(base: Term, head: Term, isPartial: boolean, depth: number): Relation {
  return compareExpected(base, head, isPartial && base.kind === 'object', depth + 1);
}

function compareObjects(base: Term, head: Term, isPartial: boolean, depth: number): Relation {
  const ofLostEntry = isPartial && head.parts.length < base.parts.length ? 'weaker' : 'changed';
  const relations = base.parts.map((entry): Relation => {
    if (entry.kind !== 'named') return head.parts.some(({ key }) => key === entry.key) ? 'same' : ofLostEntry;
    const value = findNamed(head.parts, entry.name);
    return value ? compareNested(entry.parts[0]!, value, isPartial, depth) : ofLostEntry;
  });
  if (head.parts.length > base.parts.length) relations.push(isPartial ? 'stronger' : 'changed');
  return pickWorst(relations);
}

function compareArrays(base: Term, head: Term, isPartial: boolean, depth: number): Relation {
  if (base.parts.length !== head.parts.length) return isPartial ? compareSets(base.parts, head.parts) : 'changed';
  return pickWorst(base.parts.map((item, n) => compareNested(item, head.parts[n]!, isPartial, depth)));
}

/** `stronger` if head has all of base's items and more, and `weaker` if it has only some of them. */
export function compareSets(base: Term[], head: Term[]): Relation {
  const covers = (all: Term[], some: Term[]): boolean => {
    const keys = new Set(all.map(({ key }) => key));
    return some.every(({ key }) => keys.has(key));
  };
  if (covers(head, base)) return covers(base, head) ? 'same' : 'stronger';
  return covers(base, head) ? 'weaker' : 'changed';
}

/** Two texts or patterns that a subject must hold. A part of a text asks less than the whole. */
function compareTexts(base: Term, head: Term): Relation {
  const readText = (value: Term): string | undefined =>
    value.kind === 'regex' ? value.name.replace(/\\(\W)/g, '$1') : readString(value);
  const [before, after] = [readText(base), readText(head)];
  if (before === undefined || after === undefined) return 'changed';
  if (before === after) return head.parts.length > base.parts.length ? 'weaker' : 'same';
  if (after.includes(`|${before}`) || after.includes(`${before}|`)) return 'weaker';
  if (before.includes(`|${after}`) || before.includes(`${after}|`) || after.includes(before)) return 'stronger';
  // A full stop that went is a new wording.
  if (head.kind === 'literal' && after !== '' && before.replace(/[.!]$/, '') === after) return 'changed';
  // Each fixed piece of the new pattern was in the old one: the rest became wildcards.
  const pieces = after.split(/(?:\.|\\[dwsS]|\[[^\]]*\])(?:[*+?]|\{[\d,]+\})\??|^\^|\$$|^\.$/);
  return pieces.every((piece) => before.includes(piece)) ? 'weaker' : 'changed';
}

/** `approx(1.5, rel=…)` and `expect.closeTo(1.5, digits)` inside a larger value. */
function compareTolerances(base: Term, head: Term): Relation {
  const isDigits = getCalleeName(head) === 'closeTo';
  const byDefault = isDigits ? DEFAULT_DIGITS : DEFAULT_RELATIVE_TOLERANCE;
  const readTolerance = ({ parts: [, , given] }: Term): number | undefined =>
    given ? readNumber(given.kind === 'named' ? given.parts[0] : given) : byDefault;
  const [before, after] = [readTolerance(base), readTolerance(head)];
  if (before === undefined || after === undefined || before === after) return 'changed';
  return after > before === isDigits ? 'stronger' : 'weaker';
}
