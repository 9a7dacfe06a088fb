// The many ways to say that a query finds an element, or finds none, as one claim.
import type { Claim } from '../../model.ts';
import { createCall, createLiteral, createMember, getCalleeName, readString, type Term } from '../../term.ts';

/** What testing-library.ts makes of each query's name: whether it throws, whether it finds all, and by what. */
const QUERY = /^\$(get|query)(All)?(By\w+)$/;
/** The DOM's own queries, which give null as `queryBy…` does. */
const DOM_QUERY = /^(querySelector|getElementById)$/;
const MATCHES_ANY_TEXT = /^\^?(\.[*+]?|\(\?:\)|\\[wS][*+]?)\$?$/;

/** The claim that a query finds something. It has the query's range, by which the uses of its result are known. */
export function claimFound(query: Term): Claim {
  if (!findsAll(query)) return { subject: requireElement(query), check: 'truthy', negated: false, expected: [] };
  const subject = createMember(requireElement(query), 'length', query.range);
  return { subject, check: 'above', negated: false, expected: [createLiteral(0)] };
}

/** Gives `queryByText('a')` as `getByText('a')`, for a claim that only what is found can pass. */
export function requireElement(value: Term): Term {
  const [, variant, all = '', by] = QUERY.exec(getCalleeName(value) ?? '') ?? [];
  const [callee, ...args] = value.parts;
  if (variant !== 'query' || !callee?.parts[0]) return value;
  return createCall(createMember(callee.parts[0], `$get${all}${by}`), args, value.range);
}

/** Whether a term is a query, or a part of the result of one, that any element with some text satisfies. */
export function findsAnyElement(value: Term): boolean {
  const query = value.kind === 'member' ? value.parts[0] : value;
  const [, wanted] = query.parts;
  return QUERY.test(getCalleeName(query) ?? '') && wanted?.kind === 'regex' && MATCHES_ANY_TEXT.test(wanted.name);
}

export function rewriteQueryClaim(claim: Claim): Claim | undefined {
  const { subject } = claim;
  const [list] = subject.kind === 'member' && subject.name === 'length' ? subject.parts : [];
  if (list && findsAll(list)) return { ...claim, subject: createMember(requireElement(list), 'length', subject.range) };

  const name = getCalleeName(subject) ?? '';
  const [, variant] = QUERY.exec(name) ?? [];
  const asked = variant || DOM_QUERY.test(name) ? readPresence(claim) : undefined;
  if (!asked) return undefined;
  if (variant === 'get' && asked !== 'absent') return claimFound(subject);
  // Null is defined, and an empty list is true.
  if (asked === 'defined' || (asked === 'present' && findsAll(subject))) {
    return { subject: createLiteral(true), check: 'truthy', negated: false, expected: [] };
  }
  return findsAll(subject) ? undefined : { ...claimFound(subject), negated: asked === 'absent' };
}

/** The same claim by other means, as linters rewrite it: by a count of elements or a single one, and by a property or a state. */
export function respellElementClaim(claim: Claim): Claim | undefined {
  const {
    subject,
    check,
    negated,
    expected: [value],
    isPython,
  } = claim;
  const isExact = check === 'equal' && !negated;
  if (subject.kind === 'member' && subject.name === 'length' && isExact && findsAll(subject.parts[0])) {
    const isSingle = value?.value === 0 || value?.value === 1;
    return isSingle ? { ...claimFound(toggleAll(subject.parts[0])), negated: value.value === 0 } : undefined;
  }
  if (check === 'truthy' && getCalleeName(subject)?.startsWith('$getBy')) {
    const count = createMember(toggleAll(subject), 'length');
    return { subject: count, check: 'equal', negated: false, expected: [createLiteral(negated ? 0 : 1)] };
  }
  const state = check === 'state' ? readString(value) : undefined;
  if (isPython || (state !== 'enabled' && state !== 'checked')) return undefined;
  const property = createMember(subject, state === 'enabled' ? 'disabled' : state);
  return {
    subject: property,
    check: 'equal',
    negated: false,
    expected: [createLiteral(negated === (state === 'enabled'))],
  };
}

/** `getAllByText('a')` for `getByText('a')`, and the other way round. */
function toggleAll(query: Term): Term {
  const [callee, ...args] = query.parts as [Term, ...Term[]];
  const name = callee.name.replace(/(All)?By/, (_, all) => (all ? 'By' : 'AllBy'));
  return createCall(createMember(callee.parts[0]!, name), args, query.range);
}

function findsAll(query: Term): boolean {
  return QUERY.exec(getCalleeName(query) ?? '')?.[2] !== undefined;
}

function readPresence({
  check,
  negated,
  mode,
  expected: [value],
}: Claim): 'present' | 'absent' | 'defined' | undefined {
  if (check === 'truthy' || (check === 'state' && readString(value) === 'attached')) {
    return negated ? 'absent' : 'present';
  }
  if (check !== 'equal' || value?.kind !== 'literal' || (value.value ?? null) !== null) return undefined;
  if (value.value === null || mode === 'loose') return negated ? 'present' : 'absent';
  return negated ? 'defined' : undefined;
}
