import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import type { Placed } from './matching/matching.ts';
import type { Side } from './side.ts';
import { termsOf } from './text/features.ts';

/** Gives, for a test of base, the first module that went and that the test uses or its file is named after. */
export function goneModuleFinder(base: Side, head: Side): (placed: Placed) => string | undefined {
  const gone = goneModules(base, head);
  if (gone.size === 0) return () => undefined;
  const byStem = groupBy(gone, stemOf);
  return ({ declaration, test: { file } }) => {
    const used = declaration && [...termsOf(declaration)].find(({ path }) => path !== undefined && gone.has(path));
    return used?.path ?? (file === undefined ? undefined : byStem.get(stemOf(file))?.[0]);
  };
}

/** A module that lives on under another path, with its content or its name, did not go. */
function goneModules(base: Side, head: Side): Set<string> {
  const digests = new Set(head.code.values());
  const newStems = new Set([...head.code.keys()].filter((path) => !base.code.has(path)).map(stemOf));
  const livesOn = (path: string, digest: string): boolean =>
    head.code.has(path) || head.basis.has(path) || digests.has(digest) || newStems.has(stemOf(path));
  return new Set([...base.code].filter(([path, digest]) => !livesOn(path, digest)).map(([path]) => path));
}

/** `price` for src/price.js, price.test.js, test_price.py and PriceTest.java. */
function stemOf(path: string): string {
  const name = posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\..*/, '');
  return name.replace(/^test_|[_-](test|spec)$|Tests?$/, '');
}
