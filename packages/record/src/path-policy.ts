import path from 'node:path';
import { LIMITS, POLICY_FILE, readTextFile } from '@test-receipt/receipt';
import type Picomatch from 'picomatch';

/** The part of a policy that decides what gets recorded. */
export interface PolicyPaths {
  ignore?: string[];
  protect?: string[];
}

/** `!(a|b)` is a glob of its own. */
const EXCEPTION = /^!(?!\()/;

/** A glob takes in all that lies below a folder that it fits. The last one that fits decides, and `!` makes it an exception. */
export function matcherOf(globs: string[] = []): (path: string) => boolean {
  const rules = globs.map((glob) => {
    // An accent may be typed as part of its letter, and be stored in a file name as a mark of its own.
    const plain = plainGlob(glob.replace(EXCEPTION, '')).normalize();
    // Loaded only here, since most projects have no globs and every run pays for what we load.
    const fits = (require('picomatch') as typeof Picomatch)([plain, `${plain}/**`], { dot: true, nonegate: true });
    return { fits, isException: EXCEPTION.test(glob) };
  });
  const lastFirst = [...rules].reverse();
  return (file) => lastFirst.find(({ fits }) => fits(file.normalize()))?.isException === false;
}

/** `/acc`, `./acc` and `acc/` as `acc`. */
export function plainGlob(glob: string): string {
  return glob.replace(/^(\.?\/|\.$)+|\/+$/g, '') || '**';
}

export function policyPathsOf(root: string): PolicyPaths {
  try {
    return policyPathsIn(readTextFile(path.join(root, POLICY_FILE), LIMITS.policy));
  } catch {
    return {};
  }
}

/** A recorder does not judge, so it passes over a faulty policy. Whatever judges with that policy refuses it. */
export function policyPathsIn(text = '{}'): PolicyPaths {
  try {
    const { ignore, protect } = JSON.parse(text) as Record<string, unknown>;
    return { ignore: globsIn(ignore), protect: globsIn(protect) };
  } catch {
    return {};
  }
}

function globsIn(value: unknown): string[] {
  const isGlob = (glob: unknown): glob is string =>
    typeof glob === 'string' && glob !== '' && glob.length <= LIMITS.globLength.most;
  return Array.isArray(value) ? value.slice(0, LIMITS.globs.most).filter(isGlob) : [];
}
