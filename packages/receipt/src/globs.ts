// What the globs of a policy mean. A recorder and the verifier must read them alike.
import type Picomatch from 'picomatch';

/** `!(a|b)` is a glob of its own. */
const EXCEPTION = /^!(?!\()/;

/**
 * Gives a test of repo-relative paths. A glob takes in all that lies below a folder that it matches. The last glob that
 * matches decides, and a leading `!` makes it an exception.
 */
export function compileGlobs(globs: string[] = []): (path: string) => boolean {
  const rules = globs.map((glob) => {
    // An accent may be typed as part of its letter, and be stored in a file name as a mark of its own.
    const plain = normalizeGlob(glob.replace(EXCEPTION, '')).normalize();
    // Loaded only here, since most projects have no globs and every run pays for what we load.
    const fits = (require('picomatch') as typeof Picomatch)([plain, `${plain}/**`], { dot: true, nonegate: true });
    return { fits, isException: isGlobException(glob) };
  });
  const lastFirst = [...rules].reverse();
  return (file) => lastFirst.find(({ fits }) => fits(file.normalize()))?.isException === false;
}

export function isGlobException(glob: string): boolean {
  return EXCEPTION.test(glob);
}

/** Writes `/acc`, `./acc` and `acc/` as `acc`. */
export function normalizeGlob(glob: string): string {
  return glob.replace(/^(\.?\/|\.$)+|\/+$/g, '') || '**';
}
