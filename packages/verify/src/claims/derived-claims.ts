import {
  type Claim,
  createLiteral,
  createMember,
  createOperator,
  FIRST_PARAMETER,
  getCalleeName,
  isOperator,
  readString,
  readWildcard,
  replaceTerm,
  respellElementClaim,
  type Term,
} from '@test-receipt/source';

/** A large literal would give a claim for each of its leaves, and each claim is compared with others. */
const MAX_DERIVED_CLAIMS = 300;
/** A mapped element is copied for each item that a claim is about, so one of more terms is left as it is. */
const MAX_ELEMENT_SIZE = 300;

/** A claim, and those about parts of its subject that it includes: `x` equals `{ a: 1 }`, so `x.a` equals 1. */
export function deriveClaims(claim: Claim): Claim[] {
  const claims = [claim, respellElementClaim(claim) ?? []].flat();
  // The loop also visits the claims that it adds.
  for (const parent of claims) {
    for (const child of deriveChildren(parent)) {
      if (claims.length > MAX_DERIVED_CLAIMS) return claims;
      claims.push(child);
    }
  }
  return claims;
}

function* deriveChildren({
  subject,
  check,
  negated,
  mode,
  expected: [value],
  options,
  isPython,
}: Claim): Iterable<Claim> {
  if (negated || !value || options?.length || (check !== 'equal' && check !== 'subset')) return;
  const derive = (name: string, part: Term): Claim => {
    const about = { subject: selectPart(subject, name), isPython };
    const wildcard = readWildcard(part);
    if (typeof wildcard === 'object') return { ...wildcard, ...about };

    const child: Claim = { ...about, check: 'equal', negated: false, expected: [part] };
    const isContainer = part.kind === 'object' || part.kind === 'array';
    if (check === 'equal')
      return { ...child, mode: mode === 'loose' || (isContainer && mode !== 'unordered') ? mode : undefined };
    if (!isContainer) return child;
    // In a subset, a list of plain values is matched as a whole, unless lists may have more items.
    const isWhole =
      mode === 'strict' || (part.kind === 'array' && !mode && part.parts.every(({ kind }) => kind === 'literal'));
    return isWhole ? { ...child, mode: 'lenient' } : { ...child, check: 'subset', mode };
  };

  if (value.kind === 'object') {
    for (const { kind, name, parts } of value.parts) if (kind === 'named' && parts[0]) yield derive(name, parts[0]);
  }
  const hasAllItems = value.kind === 'array' && !value.parts.some((part) => isOperator(part, '...'));
  if (hasAllItems && (check === 'equal' || !mode)) {
    yield derive('length', createLiteral(value.parts.length));
    if (mode !== 'unordered') for (const [n, item] of value.parts.entries()) yield derive(String(n), item);
  }
  const text = readString(value);
  if (text !== undefined && mode !== 'loose') yield derive('length', createLiteral(text.length));
}

/** Of a list that is mapped from another, the length is the other's, and an item is made from the other's item. */
function selectPart(whole: Term, name: string): Term {
  const [list, element, item] = readMapping(whole) ?? [];
  if (!list || !element || !item || element.size > MAX_ELEMENT_SIZE) return createMember(whole, name);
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

/**
 * The claims on the fields or items of a claim's subject, one level down, which together say about as much as it does.
 */
export function deriveFieldClaims(claim: Claim): Claim[] {
  const [value] = claim.expected;
  if (value?.kind !== 'object' && value?.kind !== 'array') return [];
  const names = value.kind === 'object' ? value.parts.map(({ name }) => name) : value.parts.map((_, n) => String(n));
  const keys = new Set((names.length > 0 ? names : ['length']).map((name) => selectPart(claim.subject, name).key));
  return deriveClaims(claim).filter(({ subject }) => keys.has(subject.key));
}
