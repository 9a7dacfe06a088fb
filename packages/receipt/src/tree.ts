import type { Tree } from './model.ts';

/** Whether all runs began on the same source, whatever they left lying there for each other. */
export function isOneTree(trees: Tree[]): boolean {
  const outputs = new Set(trees.flatMap((tree) => tree.outputs));
  const covers = (tree: Tree, other: Tree): boolean =>
    Object.entries(other.untracked).every(([path, digest]) => outputs.has(path) || tree.untracked[path] === digest);
  const isSame = (a: Tree, b: Tree): boolean =>
    (a.gitTree !== undefined && a.gitTree === b.gitTree) || (a.tracked === b.tracked && covers(a, b) && covers(b, a));
  const [first] = trees;
  return !first || trees.every((tree) => isSame(first, tree));
}
