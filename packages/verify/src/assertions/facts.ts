import {
  type Claim,
  createLiteral,
  createMember,
  createOperator,
  FIRST_PARAMETER,
  getCalleeName,
  isOperator,
  readString,
  replaceTerm,
  type Term,
} from '@test-receipt/source';

const MOST_FACTS = 300;

/** The claims about parts of its subject that a claim includes: `x` equals `{ a: 1 }`, so `x.a` equals 1. */
export function factsIn(claim: Claim): Claim[] {
  const facts = [claim];
  for (const fact of facts) {
    const [value] = fact.expected;
    if (facts.length > MOST_FACTS) break;
    if (fact.negated || !value || (fact.check !== 'equal' && fact.check !== 'subset')) continue;
    const isPartial = fact.check === 'subset' || getCalleeName(value) === 'objectContaining';
    const about = (name: string, part: Term): void => {
      if (facts.length > MOST_FACTS) return;
      const check = isPartial && part.kind === 'object' ? 'subset' : 'equal';
      facts.push({
        subject: partOf(fact.subject, name),
        check,
        negated: false,
        expected: [part],
        mode: fact.mode === 'loose' ? 'loose' : undefined,
      });
    };
    const whole = getCalleeName(value) === 'objectContaining' ? (value.parts[1] ?? value) : value;
    if (whole.kind === 'object')
      for (const { kind, name, parts } of whole.parts) if (kind === 'named') about(name, parts[0]!);
    if (whole.kind === 'array' && !isPartial && !whole.parts.some((part) => isOperator(part, '...'))) {
      about('length', createLiteral(whole.parts.length));
      if (fact.mode !== 'unordered') for (const [n, item] of whole.parts.entries()) about(String(n), item);
    }
    if (readString(whole) !== undefined) about('length', createLiteral(readString(whole)!.length));
  }
  return facts;
}

/** Of a list that is mapped from another, the length is the other's, and an item is made from the other's item. */
function partOf(whole: Term, name: string): Term {
  const [list, element, item] = mappingIn(whole) ?? [];
  if (!list || !element || !item || element.size > MOST_FACTS) return createMember(whole, name);
  return name === 'length' ? createMember(list, name) : replaceTerm(element, item, createMember(list, name));
}

/** `list.map((item) => element)` and `[element for item in list]`. The item is given by its key. */
function mappingIn(whole: Term): [list: Term, element: Term, item: string] | undefined {
  const [first, second] = whole.parts;
  if (!first || !second || whole.parts.length > 2) return undefined;
  if (isOperator(whole, 'comprehension')) return [first, second, createOperator('item', [first]).key];
  const isMap = getCalleeName(whole) === 'map' && first.kind === 'member' && second.kind === 'function';
  return isMap && second.parts.length === 1 ? [first.parts[0]!, second.parts[0]!, FIRST_PARAMETER] : undefined;
}

/** The claims on the fields or items of its subject, one level down, which together say about as much as it does. */
export function fieldsIn(claim: Claim): Claim[] {
  const [value] = claim.expected;
  if (value?.kind !== 'object' && value?.kind !== 'array') return [];
  const names = value.kind === 'object' ? value.parts.map(({ name }) => name) : value.parts.map((_, n) => String(n));
  const keys = new Set((names.length > 0 ? names : ['length']).map((name) => partOf(claim.subject, name).key));
  return factsIn(claim).filter(({ subject }) => keys.has(subject.key));
}
