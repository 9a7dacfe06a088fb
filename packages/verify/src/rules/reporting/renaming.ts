import type { Term } from '@test-receipt/source';

type Renaming = [from: string, to: string];

const NAMED = new Set<Term['kind']>(['name', 'member', 'named']);

/** A name that changed in many tests is one cause. Undefined if the terms differ in anything else. */
export function describeRenaming(
  base: Term[],
  head: Term[],
): { what: string; formerWhat: string; cause: string } | undefined {
  const [from, to] = findRenaming(base, head) ?? [];
  if (from === undefined) return undefined;
  const names = `${to} in place of ${from}`;
  // The interpreter numbers the parameters of a function, and those names mean nothing to a reader.
  const what = /^\$\d/.test(from) ? 'a function that it passes on changed' : names;
  return { what, formerWhat: names, cause: from };
}

/** The one name of a function, property or key in which two lists of terms differ, if they differ in nothing else. */
function findRenaming(base: Term[], head: Term[]): Renaming | undefined {
  let found: Renaming | undefined;
  const seen = new Set<Term>();
  const lists: [Term[], Term[]][] = [[base, head]];
  for (const [before, after] of lists) {
    if (before.length !== after.length) return undefined;
    for (const [n, old] of before.entries()) {
      const now = after[n]!;
      if (old.key === now.key || seen.has(old)) continue;
      seen.add(old);
      if (old.kind !== now.kind) return undefined;
      if (old.name !== now.name) {
        found ??= [old.name, now.name];
        if (!NAMED.has(old.kind) || found[0] !== old.name || found[1] !== now.name) return undefined;
      }
      // What a module exports is known by its name alone.
      if (old.kind !== 'member' || old.parts[0]?.kind !== 'module') lists.push([old.parts, now.parts]);
    }
  }
  return found;
}
