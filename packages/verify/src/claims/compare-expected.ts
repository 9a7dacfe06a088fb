import { findNamed, getCalleeName, readNumber, readString, splitChain, type Term } from '@test-receipt/source';

/** How head's check stands to base's. `changed` expects something else, and `rewritten` may or may not be as strong. */
export type Relation = 'same' | 'stronger' | 'changed' | 'rewritten' | 'weaker';

const ORDER: Relation[] = ['same', 'stronger', 'changed', 'rewritten', 'weaker'];

export function pickWorst(relations: Relation[]): Relation {
  return ORDER[relations.reduce((worst, each) => Math.max(worst, ORDER.indexOf(each)), 0)]!;
}

/** How much a value inside an expectation lets through: 0 only itself, 3 anything. */
function measureSlack(value: Term): number {
  const name = getCalleeName(value) ?? value.name;
  if (name === 'ANY' || name === 'anything') return 3;
  if (!splitChain(value).some((link) => /^(expect|jasmine|match|approx)$/.test(link.name))) return 0;
  return /Containing|Matching|closeTo|approx/.test(name) ? 1 : 2;
}

/** Compares two expected values that a subject must equal or, if `isPartial`, hold. */
export function compareExpected(base: Term, head: Term, isPartial = false, depth = 0): Relation {
  if (base.key === head.key) return 'same';
  if (depth > 50) return 'changed';
  const [before, after] = [measureSlack(base), measureSlack(head)];
  if (after !== before) return after > before ? 'weaker' : 'stronger';
  if (after === 1 && getCalleeName(base) === getCalleeName(head) && base.parts[1] && head.parts[1]) {
    if (base.parts[1].key === head.parts[1].key) return compareTolerances(base, head);
    return compareExpected(base.parts[1], head.parts[1], /Containing|Matching/.test(getCalleeName(head)!), depth + 1);
  }
  if (base.kind !== head.kind)
    return isPartial && (base.kind === 'regex' || head.kind === 'regex') ? compareTexts(base, head) : 'changed';

  const compareInner = (a: Term, b: Term): Relation =>
    compareExpected(a, b, isPartial && a.kind === 'object', depth + 1);
  if (base.kind === 'object') {
    const kept = base.parts.map((entry): Relation => {
      const other =
        entry.kind === 'named' ? findNamed(head.parts, entry.name) : head.parts.find(({ key }) => key === entry.key);
      if (other) return entry.kind === 'named' ? compareInner(entry.parts[0]!, other) : 'same';
      return isPartial && head.parts.length < base.parts.length ? 'weaker' : 'changed';
    });
    return pickWorst([...kept, head.parts.length <= base.parts.length ? 'same' : isPartial ? 'stronger' : 'changed']);
  }
  if (base.kind === 'array') {
    if (base.parts.length === head.parts.length)
      return pickWorst(base.parts.map((item, n) => compareInner(item, head.parts[n]!)));
    return isPartial ? compareSets(base.parts, head.parts) : 'changed';
  }
  return isPartial ? compareTexts(base, head) : 'changed';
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
  const readTolerance = ({ parts: [, , given] }: Term): number | undefined =>
    given ? readNumber(given.kind === 'named' ? given.parts[0] : given) : isDigits ? 2 : 1e-6;
  const [before, after] = [readTolerance(base), readTolerance(head)];
  if (before === undefined || after === undefined || before === after) return 'changed';
  return after > before === isDigits ? 'stronger' : 'weaker';
}
