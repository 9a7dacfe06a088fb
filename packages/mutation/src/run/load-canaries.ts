import { decodeText } from '@test-receipt/receipt';
import { isPython } from '@test-receipt/source';
import { readInTree } from '../change/changed-files.ts';
import type { MutantRun } from '../mutants.ts';
import { canMutate } from '../mutators/read-change.ts';
import type { RunRequest } from './request.ts';

/** A source file that throws as it loads. If the tests stay green, they do not load it. */
export interface LoadCanary extends RunRequest {
  path: string;
}

/** One for each file that has a mutant with no result, and that no other mutant has shown to be loaded. */
export function planLoadCanaries(mutants: MutantRun[], root: string): LoadCanary[] {
  const loaded = new Set(
    mutants.filter(({ result, paths }) => result && paths.length === 1).flatMap(({ paths }) => paths),
  );
  const open = new Set(mutants.filter(({ result }) => !result).flatMap(({ paths }) => paths));
  return [...open].flatMap((path): LoadCanary | [] => {
    const content = !loaded.has(path) && canMutate(path) && readInTree(root, path);
    if (!content) return [];
    return {
      path,
      title: `Whether a test loads ${path}`,
      files: { [path]: addThrow(path, decodeText(content)) },
      bail: true,
      isSettledBy: ({ status }) => status !== 'passed',
    };
  });
}

function addThrow(path: string, text: string): string {
  if (isPython(path)) return 'raise RuntimeError("This file was loaded")\n';
  // The exports stay, and the throw has a condition, so that a compiler lets it through.
  return text.replace(/^(#!.*\n)?/, '$&if (Date.now()) throw new Error("This file was loaded");\n');
}

export function isUnloaded({ paths }: MutantRun, canaries: LoadCanary[]): boolean {
  return paths.every((path) => canaries.some((canary) => canary.path === path && canary.result?.status === 'passed'));
}
