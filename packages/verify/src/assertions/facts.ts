import { calleeName, type Claim, isOperator, literal, member, stringIn, type Term } from '@test-receipt/source';

const MOST_FACTS = 300;

/** The claims about parts of its subject that a claim includes: `x` equals `{ a: 1 }`, so `x.a` equals 1. */
export function factsIn(claim: Claim): Claim[] {
  const facts = [claim];
  for (const fact of facts) {
    const [value] = fact.expected;
    if (facts.length > MOST_FACTS) break;
    if (fact.negated || !value || (fact.check !== 'equal' && fact.check !== 'subset')) continue;
    const isPartial = fact.check === 'subset' || calleeName(value) === 'objectContaining';
    const about = (name: string, part: Term): void => {
      const check = isPartial && part.kind === 'object' ? 'subset' : 'equal';
      facts.push({
        subject: member(fact.subject, name),
        check,
        negated: false,
        expected: [part],
        mode: fact.mode === 'loose' ? 'loose' : undefined,
      });
    };
    const whole = calleeName(value) === 'objectContaining' ? (value.parts[1] ?? value) : value;
    if (whole.kind === 'object')
      for (const { kind, name, parts } of whole.parts) if (kind === 'named') about(name, parts[0]!);
    if (whole.kind === 'array' && !isPartial && !whole.parts.some((part) => isOperator(part, '...'))) {
      about('length', literal(whole.parts.length));
      if (fact.mode !== 'unordered') for (const [n, item] of whole.parts.entries()) about(String(n), item);
    }
    if (stringIn(whole) !== undefined) about('length', literal(stringIn(whole)!.length));
  }
  return facts;
}

/** The claims on the fields or items of its subject, one level down, which together say about as much as it does. */
export function fieldsIn(claim: Claim): Claim[] {
  const [value] = claim.expected;
  if (value?.kind !== 'object' && value?.kind !== 'array') return [];
  return factsIn(claim).filter(
    ({ subject }) => subject.parts[0] === claim.subject && (subject.name !== 'length' || value.parts.length === 0),
  );
}
