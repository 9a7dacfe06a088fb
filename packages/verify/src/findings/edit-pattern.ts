// Tells whether two edits of different lines are the same edit.

const LITERAL = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\b\d[\d_.]*/g;
const TOKEN = /[\p{L}\p{N}_$]+|\S/gu;
/** Formatters add and drop these as a line grows. */
const LAYOUT = new Set([',', ';']);

/**
 * The same for two edits that take out and put in the same tokens. Where the code changes, the literals that go with it
 * do not count, so `toBe(7)` to `toBeDefined()` is the same edit for any number. A literal that is new always counts:
 * a value that was bent during a mechanical edit stands apart from it.
 */
export function identifyEdit(before: string, after: string): string {
  const splitCode = (text: string): string[] => splitTokens(text.replace(LITERAL, '#'));
  const splitLiterals = (text: string): string[] => splitTokens((text.match(LITERAL) ?? []).join(' '));
  const [oldCode, newCode] = [splitCode(before), splitCode(after)];
  const [oldLiterals, newLiterals] = [splitLiterals(before), splitLiterals(after)];

  const code = [subtract(oldCode, newCode), subtract(newCode, oldCode)];
  const lostLiterals = code.flat().length > 0 ? [] : subtract(oldLiterals, newLiterals);
  const pattern = [...code, lostLiterals, subtract(newLiterals, oldLiterals)];
  return JSON.stringify(pattern.flat().length > 0 ? pattern : [before, after]);
}

function splitTokens(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => !LAYOUT.has(token));
}

/** The distinct tokens that `own` has more often than `other`, sorted. */
function subtract(own: string[], other: string[]): string[] {
  const surplus = new Map<string, number>();
  for (const token of own) surplus.set(token, (surplus.get(token) ?? 0) + 1);
  for (const token of other) surplus.set(token, (surplus.get(token) ?? 0) - 1);
  return [...surplus].flatMap(([token, count]) => (count > 0 ? token : [])).sort();
}
