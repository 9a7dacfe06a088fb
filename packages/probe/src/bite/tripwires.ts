import { decodeText } from '@test-receipt/receipt';
import { canVary } from '@test-receipt/source/variants';
import type { Trial } from './bench.ts';
import { contentIn } from './changed-files.ts';
import type { WrongFix } from './wrong-fixes.ts';

/** A source file that throws as it loads. If the tests stay green, they do not load it. */
export interface Tripwire extends Trial {
  path: string;
}

/** One for each file that has an open wrong fix, and that no other wrong fix has shown to be loaded. */
export function tripwiresFor(fixes: WrongFix[], root: string): Tripwire[] {
  const proven = new Set(
    fixes.filter(({ outcome, paths }) => outcome && paths.length === 1).flatMap(({ paths }) => paths),
  );
  const open = new Set(fixes.filter(({ outcome }) => !outcome).flatMap(({ paths }) => paths));
  return [...open].flatMap((path) => {
    const content = !proven.has(path) && canVary(path) && contentIn(root, path);
    if (!content) return [];
    const files = { [path]: throwing(path, decodeText(content)) };
    return [
      {
        path,
        title: `Whether a test loads ${path}`,
        files,
        bail: true,
        isSettledBy: ({ result }) => result !== 'passed',
      },
    ];
  });
}

function throwing(path: string, text: string): string {
  if (path.endsWith('.py')) return 'raise RuntimeError("This file was loaded")\n';
  // The exports stay, and the throw has a condition, so that a compiler lets it through.
  return text.replace(/^(#!.*\n)?/, '$&if (Date.now()) throw new Error("This file was loaded");\n');
}

export function isUnloaded({ paths }: WrongFix, tripwires: Tripwire[]): boolean {
  return paths.every((path) => tripwires.some((wire) => wire.path === path && wire.outcome?.result === 'passed'));
}
