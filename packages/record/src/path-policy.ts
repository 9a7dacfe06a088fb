import path from 'node:path';
import { POLICY_FILE, readTextFile } from '@test-receipt/receipt';
import type Picomatch from 'picomatch';

/** The part of a policy that decides what gets recorded. */
export interface PolicyPaths {
  ignore?: string[];
  protect?: string[];
}

export function matcherOf(globs: string[] = []): (path: string) => boolean {
  // Loaded only here, since most projects have no globs and every run pays for what we load.
  return globs.length > 0 ? (require('picomatch') as typeof Picomatch)(globs, { dot: true }) : () => false;
}

/** A recorder does not judge, so it passes over a faulty policy. Whatever judges with that policy refuses it. */
export function policyPathsOf(root: string): PolicyPaths {
  try {
    const { ignore, protect } = JSON.parse(readTextFile(path.join(root, POLICY_FILE))) as Record<string, unknown>;
    return { ignore: globsIn(ignore), protect: globsIn(protect) };
  } catch {
    return {};
  }
}

function globsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((glob): glob is string => typeof glob === 'string' && glob !== '') : [];
}
