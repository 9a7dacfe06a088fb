import { type Edit, grouped, RANK } from './edit.ts';
import { type Call, type Span, textAt } from './sites.ts';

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

export function callEdits(site: Call & Span, text: string): Edit[] {
  const { start, end, receiver, args } = site;
  const name = textAt(text, site.name);
  const leaving = (subject: Span): Edit => {
    const replacement = grouped(textAt(text, subject));
    return { start, end, replacement, kind: `${name} left out`, rank: RANK.likely, about: site.name };
  };
  const normalized = NORMALIZING_FUNCTION.test(name) ? args[0] : NORMALIZING_METHOD.test(name) && receiver;
  if (normalized) return [leaving(normalized)];
  const opposite = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
  if (opposite) return [{ ...site.name, replacement: opposite, kind: 'call swapped', rank: RANK.usual }];

  const wrapped = site.isStatement ? undefined : args.length === 1 ? args[0] : args.length === 0 && receiver;
  if (!wrapped) return withoutLastArgument(site, text);
  const wordBefore = /\w*[^\w\n]*$/.exec(text.slice(Math.max(0, start - 40), start))![0];
  return [{ ...leaving(wrapped), restores: wordBefore + textAt(text, wrapped) }];
}

function withoutLastArgument({ name, args }: Call, text: string): Edit[] {
  if (args.length < 2) return [];
  const [before, last] = args.slice(-2) as [Span, Span];
  const restores = `${text.slice(name.start, before.end)})`;
  const cut = { start: before.end, end: last.end };
  return [{ ...cut, replacement: '', kind: 'argument dropped', rank: RANK.likely, about: last, restores }];
}
