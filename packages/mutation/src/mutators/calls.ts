import { type Mutation, parenthesize, RANK } from './mutation.ts';
import { type CallSite, type Span, sliceSpan } from './sites.ts';

const OPPOSITES: [string, string][] = [
  ['min', 'max'],
  ['floor', 'ceil'],
  ['some', 'every'],
  ['any', 'all'],
  ['startsWith', 'endsWith'],
  ['startswith', 'endswith'],
  ['trimStart', 'trimEnd'],
  ['lstrip', 'rstrip'],
  ['padStart', 'padEnd'],
];
/** They give a value like the one they take, so the code still runs without them. */
const NORMALIZING_FUNCTION = /^(abs|round|trunc|sorted|deepcopy)$/;
const NORMALIZING_METHOD = /^(trim|strip|to(Lower|Upper)Case|lower|upper|casefold|reverse|sort|filter)$/;

export function mutateCall(site: CallSite & Span, text: string): Mutation[] {
  const { start, end, receiver, args } = site;
  const name = sliceSpan(text, site.name);
  const leaving = (subject: Span): Mutation => {
    const replacement = parenthesize(sliceSpan(text, subject));
    return { start, end, replacement, mutator: `${name} left out`, rank: RANK.likely, about: site.name };
  };
  const normalized = NORMALIZING_FUNCTION.test(name) ? args[0] : NORMALIZING_METHOD.test(name) && receiver;
  if (normalized) return [leaving(normalized)];
  const opposite = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
  if (opposite) return [{ ...site.name, replacement: opposite, mutator: 'call swapped', rank: RANK.usual }];

  const wrapped = site.isStatement ? undefined : args.length === 1 ? args[0] : args.length === 0 && receiver;
  // A predicate's argument was not there in its place before.
  if (!wrapped || /^(is|has)[A-Z_]/.test(name)) return dropLastArgument(site, text);
  const wordBefore = /\w*[^\w\n]*$/.exec(text.slice(Math.max(0, start - 40), start))![0];
  return [{ ...leaving(wrapped), restores: wordBefore + sliceSpan(text, wrapped) }];
}

function dropLastArgument({ name, args }: CallSite, text: string): Mutation[] {
  if (args.length < 2) return [];
  const [before, last] = args.slice(-2) as [Span, Span];
  const restores = `${text.slice(name.start, before.end)})`;
  const cut = { start: before.end, end: last.end };
  return [{ ...cut, replacement: '', mutator: 'argument dropped', rank: RANK.likely, about: last, restores }];
}
