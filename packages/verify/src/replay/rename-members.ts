// Gives an old test the new names of methods, options and exports. One word may mean several things, as `total` does in
// `cart.total()` and in `{ total: 5 }`. Head's version of the test shows which uses were renamed.
import { isPython } from '@test-receipt/source';
import type { Rename } from '../explain/renames.ts';

const TOKEN = /[\p{ID_Continue}$]+|\S/gu;
/** How many tokens before and after a word are compared, from the most telling to the least. */
const CONTEXTS = [
  [4, 3],
  [2, 1],
  [2, 0],
  [1, 1],
  [0, 1],
  [1, 0],
  [0, 0],
] as const;

/** `successor` is head's version of the text, which is empty for a file that is gone. */
export function renameMembers(path: string, text: string, successor: string, renames: Rename[]): string {
  const byName = new Map(renames.filter(({ from, to }) => from.name !== to.name).map((each) => [each.from.name, each]));
  if (byName.size === 0) return text;
  const [before, after] = [splitTokens(text), splitTokens(successor)];
  const oldNames = new Map([...byName.values()].map(({ from, to }) => [to.name, from.name]));
  const spellContexts = (tokens: string[], at: number): string[] =>
    CONTEXTS.map(([back, on]) => {
      const around = [...tokens.slice(Math.max(0, at - back), at), '\0', ...tokens.slice(at + 1, at + 1 + on)];
      return [back, on, tokens[at], ...around.map((token) => oldNames.get(token) ?? token)].join(' ');
    });
  const isTracked = (token: string): boolean => byName.has(token) || oldNames.has(token);
  const inHead = new Set(after.flatMap((token, at) => (isTracked(token) ? spellContexts(after, at) : [])));
  const importsAll = isPython(path) && /\bimport\s+\*/.test(text);

  let at = -1;
  return text.replace(TOKEN, (word) => {
    at += 1;
    const rename = byName.get(word);
    if (!rename) return word;
    const { name } = rename.to;
    const [previous = '', next = ''] = [before[at - 1], before[at + 1]];
    // An export that is imported by name keeps its old one as a local name.
    if (rename.kind === 'export' && !importsAll && previous !== '.' && previous !== "'") return word;
    const isShorthand = !isPython(path) && /^[{,]$/.test(previous) && /^[,}]$/.test(next) && isInBraces(before, at);
    if (isShorthand && after.join(' ').includes(` ${name} : ${word} `)) return `${name}: ${word}`;

    const [kept, renamed] = [spellContexts(before, at), spellContexts(before.with(at, name), at)];
    const telling = kept.findIndex((context, n) => inHead.has(context) !== inHead.has(renamed[n]!));
    const isKept = telling === -1 ? kept.some((context) => inHead.has(context)) : inHead.has(kept[telling]!);
    return isKept ? word : name;
  });
}

/** A formatter may have changed the quotes. */
function splitTokens(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) => (token === '"' || token === '`' ? "'" : token));
}

function isInBraces(tokens: string[], at: number): boolean {
  let depth = 0;
  for (let n = at - 1; n >= 0; n -= 1) {
    if (')]}'.includes(tokens[n]!)) depth += 1;
    else if ('([{'.includes(tokens[n]!) && depth-- === 0) return tokens[n] === '{';
  }
  return false;
}
