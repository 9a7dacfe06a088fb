// What a Playwright test reads from a page, as the subject of the matcher that waits for the same thing.
import type { Claim } from '../outline.ts';
import { chainOf, literal, member, stringIn, type Term } from '../term.ts';

const PROPERTIES = new Map([
  ['textContent', 'text'],
  ['innerText', 'text'],
  ['inputValue', 'value'],
  ['count', 'count'],
  ['url', 'url'],
  ['title', 'title'],
]);

const STATES = new Map<string, [state: string, isOpposite?: true]>([
  ['isVisible', ['visible']],
  ['isHidden', ['visible', true]],
  ['isEnabled', ['enabled']],
  ['isDisabled', ['enabled', true]],
  ['isChecked', ['checked']],
]);

/** jest-dom has matchers of the same names that do not wait. */
export function isOfPage(subject: Term): boolean {
  return chainOf(subject).some(({ name }) => /^(\$context|page|locator|request)$/.test(name));
}

/** `await locator.textContent()`, as in `toHaveText`. */
export function claimsOnRead(claim: Claim): Claim[] | undefined {
  const [callee, argument] = claim.subject.parts;
  if (claim.subject.kind !== 'call' || callee?.kind !== 'member') return undefined;
  const name = callee.name === 'getAttribute' ? stringIn(argument) : !argument && PROPERTIES.get(callee.name);
  return name && isOfPage(callee) ? [{ ...claim, subject: member(callee.parts[0]!, name) }] : undefined;
}

/** `await locator.isVisible()` as a condition. */
export function claimsOfState({ kind, parts: [callee, argument] }: Term, negated: boolean): Claim[] | undefined {
  const [state, isOpposite = false] = (kind === 'call' && !argument && STATES.get(callee!.name)) || [];
  if (!state || !isOfPage(callee!)) return undefined;
  return [{ subject: callee!.parts[0]!, check: 'state', negated: negated !== isOpposite, expected: [literal(state)] }];
}
