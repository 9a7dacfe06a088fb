// Applies the renames and moves that the change shows to base's test code, so that it can run on head's source.
import { createImportResolver, isJs, isPython } from '@test-receipt/source';
import type { Change } from '../change.ts';
import { collectRenaming, findRenames } from '../explain/renames.ts';
import { openSourceChange } from '../explain/source-change.ts';
import type { BothSides, ReceiptSet } from '../runs/receipt-set.ts';
import { renameMembers } from './rename-members.ts';
import { rewriteImports } from './rewrite-imports.ts';

export interface Followed {
  /** The text of base's files with the new names, by path. Only of those that this changes. */
  rewritten: Record<string, string>;
  /** The names that head's source no longer has in their old place. */
  oldNames: string[];
}

export async function followSource(change: Change, sides: BothSides, testCode: string[]): Promise<Followed> {
  const source = await openSourceChange(change, sides);
  const renames = findRenames(source);
  // Test code returns to its old place. Data and programs of any kind are found in their new one.
  const moved = change.files.flatMap(({ base, head }): [string, string][] =>
    base && head && base.path !== head.path && !testCode.includes(base.path) ? [[base.path, head.path]] : [],
  );
  const moves = new Map([...moved, ...collectRenaming(source).paths]);
  if (moves.size + renames.length === 0) return { rewritten: {}, oldNames: [] };

  const [resolveInBase, resolveInHead] = [createResolver(sides.base), createResolver(sides.head)];
  const entries = change.files.flatMap(({ base: { path = '', text } = {}, head }): [string, string][] => {
    if (text === undefined || !testCode.includes(path) || !(isJs(path) || isPython(path))) return [];
    const renamed = renameMembers(path, text, head?.text ?? '', renames);
    const followed = rewriteImports(path, renamed, { moves, renames, resolveInBase, resolveInHead });
    return followed === text ? [] : [[path, followed]];
  });
  return { rewritten: Object.fromEntries(entries), oldNames: renames.map(({ from }) => from.name) };
}

export function createResolver({ basis, code }: ReceiptSet): ReturnType<typeof createImportResolver> {
  return createImportResolver([...basis.keys(), ...code.keys()]);
}
