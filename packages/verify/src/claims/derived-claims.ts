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

const MAX_DERIVED_CLAIMS = 300;

/** The claims about parts of its subject that a claim includes: `x` equals `{ a: 1 }`, so `x.a` equals 1. */
export function deriveClaims(claim: Claim): Claim[] {
  const claims = [claim];
  for (const parent of claims) {
    const [value] = parent.expected;
    if (claims.length > MAX_DERIVED_CLAIMS) break;
    if (parent.negated || !value || (parent.check !== 'equal' && parent.check !== 'subset')) continue;
    const isPartial = parent.check === 'subset' || getCalleeName(value) === 'objectContaining';
    const derive = (name: string, part: Term): void => {
      if (claims.length > MAX_DERIVED_CLAIMS) return;
      const check = isPartial && part.kind === 'object' ? 'subset' : 'equal';
      claims.push({
        subject: selectPart(parent.subject, name),
        check,
        negated: false,
        expected: [part],
        mode: parent.mode === 'loose' ? 'loose' : undefined,
      });
    };
    const whole = getCalleeName(value) === 'objectContaining' ? (value.parts[1] ?? value) : value;
    if (whole.kind === 'object')
      for (const { kind, name, parts } of whole.parts) if (kind === 'named') derive(name, parts[0]!);
    if (whole.kind === 'array' && !isPartial && !whole.parts.some((part) => isOperator(part, '...'))) {
      derive('length', createLiteral(whole.parts.length));
      if (parent.mode !== 'unordered') for (const [n, item] of whole.parts.entries()) derive(String(n), item);
    }
    if (readString(whole) !== undefined) derive('length', createLiteral(readString(whole)!.length));
  }
  return claims;
}

/** Of a list that is mapped from another, the length is the other's, and an item is made from the other's item. */
function selectPart(whole: Term, name: string): Term {
  const [list, element, item] = readMapping(whole) ?? [];
  if (!list || !element || !item || element.size > MAX_DERIVED_CLAIMS) return createMember(whole, name);
  return name === 'length' ? createMember(list, name) : replaceTerm(element, item, createMember(list, name));
}

/** `list.map((item) => element)` and `[element for item in list]`. The item is given by its key. */
function readMapping(whole: Term): [list: Term, element: Term, item: string] | undefined {
  const [first, second] = whole.parts;
  if (!first || !second || whole.parts.length > 2) return undefined;
  if (isOperator(whole, 'comprehension')) return [first, second, createOperator('item', [first]).key];
  const isMap = getCalleeName(whole) === 'map' && first.kind === 'member' && second.kind === 'function';
  return isMap && second.parts.length === 1 ? [first.parts[0]!, second.parts[0]!, FIRST_PARAMETER] : undefined;
}

/** The claims on the fields or items of its subject, one level down, which together say about as much as it does. */
export function deriveFieldClaims(claim: Claim): Claim[] {
  const [value] = claim.expected;
  if (value?.kind !== 'object' && value?.kind !== 'array') return [];
  const names = value.kind === 'object' ? value.parts.map(({ name }) => name) : value.parts.map((_, n) => String(n));
  const keys = new Set((names.length > 0 ? names : ['length']).map((name) => selectPart(claim.subject, name).key));
  return deriveClaims(claim).filter(({ subject }) => keys.has(subject.key));
}
