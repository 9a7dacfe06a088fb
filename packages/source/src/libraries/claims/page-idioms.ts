// What a Playwright test reads from a page, as the subject of the matcher that waits for the same thing.
import { CONTEXT } from '../../interpreter/index.ts';
import type { Claim } from '../../model.ts';
import { createLiteral, createMember, listChainNames, readString, type Term } from '../../term.ts';

const PAGE_OBJECTS = new Set([CONTEXT, 'page', 'locator', 'request']);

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

/** Whether a subject comes from Playwright. jest-dom has matchers of the same names that do not wait. */
export function isOfPage(subject: Term): boolean {
  return listChainNames(subject).some((name) => PAGE_OBJECTS.has(name));
}

/** Gives `await locator.textContent()` the subject that `toHaveText` has, and so for any element's attribute. */
export function rewritePageRead(claim: Claim): Claim[] | undefined {
  const [callee, argument] = claim.subject.parts;
  if (claim.subject.kind !== 'call' || callee?.kind !== 'member') return undefined;
  const attribute = callee.name === 'getAttribute' ? readString(argument) : undefined;
  if (attribute) return [{ ...claim, subject: createMember(createMember(callee.parts[0], 'attributes'), attribute) }];
  const name = !argument && PROPERTIES.get(callee.name);
  return name && isOfPage(callee) ? [{ ...claim, subject: createMember(callee.parts[0], name) }] : undefined;
}

/** What `await locator.isVisible()` claims as a condition. */
export function claimPageState(condition: Term, negated: boolean): Claim[] | undefined {
  const [callee, argument] = condition.parts;
  if (condition.kind !== 'call' || callee?.kind !== 'member' || argument) return undefined;
  const [state, isOpposite = false] = STATES.get(callee.name) ?? [];
  if (!state || !isOfPage(callee)) return undefined;
  return [
    { subject: callee.parts[0], check: 'state', negated: negated !== isOpposite, expected: [createLiteral(state)] },
  ];
}
