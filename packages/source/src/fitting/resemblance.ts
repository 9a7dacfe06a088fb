import { listChildren, type Statement, type Syntax } from '../syntax/tree.ts';

type Tally = Map<string, number>;

/**
 * Whether a built file was made from the old version of its source, going by what the two versions differ in. What a
 * compiler keeps best is asked first: literals and properties, then names, then operators, then their order.
 */
export function isBuiltFromOld(built: Statement[], old: Statement[], now: Statement[]): boolean {
  const [inBuilt, inOld, inNow] = [tallyFeatures(built), tallyFeatures(old), tallyFeatures(now)];
  for (const [level, tally] of inBuilt.entries()) {
    let votes = 0;
    for (const feature of new Set([...inOld[level]!.keys(), ...inNow[level]!.keys()])) {
      const [has, had, should] = [tally, inOld[level]!, inNow[level]!].map((each) => each.get(feature) ?? 0);
      votes += Number(has === had) - Number(has === should);
    }
    if (votes !== 0) return votes > 0;
  }
  return false;
}

function tallyFeatures(body: Statement[]): Tally[] {
  const tallies: Tally[] = [new Map(), new Map(), new Map(), new Map()];
  const count = (level: number, feature: string): void => {
    tallies[level]!.set(feature, (tallies[level]!.get(feature) ?? 0) + 1);
  };
  let previous = '';
  const visit = (node: Syntax): void => {
    if ('kind' in node) {
      // A compiler drops the imports of types, and spells the others in its own way.
      if (node.kind === 'bind' && [node.value, node.value.parts[0]].some((each) => each?.kind === 'module')) return;
      const word = node.kind === 'literal' ? `=${node.value}` : 'name' in node && node.name ? node.name : node.kind;
      if (['literal', 'regex', 'member', 'named'].includes(node.kind)) count(0, word);
      else count(node.kind === 'name' ? 1 : 2, word);
      count(3, `${previous} ${word}`);
      previous = word;
    }
    for (const child of listChildren(node)) visit(child);
  };
  for (const statement of body) visit(statement);
  return tallies;
}
