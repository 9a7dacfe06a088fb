// Compiling is a third of a short command's time, so what V8 compiled is kept for the next start. Node's own cache
// begins with version 22, and lies in a folder that all users of a machine share.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Script } from 'node:vm';
import { writeAtomically } from '@test-receipt/record';

/** The build ends each bundle with this many characters of a digest of it. V8 only compares the length of the text. */
const DIGEST_LENGTH = 16;

/** Runs a CommonJS bundle of dist/. Each `use` of it compiles other parts, and so has a cache of its own. */
export function runBundle(name: string, use: string): void {
  const filename = path.join(import.meta.dirname, `${name}.cjs`);
  const text = fs.readFileSync(filename, 'utf8');
  const digest = Buffer.from(text.slice(-DIGEST_LENGTH));
  const kept = ifPossible(() => fs.readFileSync(cacheFile(use)));
  const cachedData = kept?.subarray(0, DIGEST_LENGTH).equals(digest) ? kept.subarray(DIGEST_LENGTH) : undefined;

  const script = new Script(`(function (require, __dirname, __filename) {${text}\n})`, { filename, cachedData });
  const keep = (): void => {
    fs.mkdirSync(path.dirname(cacheFile(use)), { recursive: true });
    writeAtomically(cacheFile(use), Buffer.concat([digest, script.createCachedData()]));
  };
  if (!cachedData || script.cachedDataRejected) process.once('exit', () => ifPossible(keep));
  (script.runInThisContext() as (...scope: unknown[]) => void)(require, import.meta.dirname, filename);
}

function cacheFile(use: string): string {
  const caches = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
  return path.join(caches, 'test-receipt', `node-${parseInt(process.versions.node)}-${use}.bin`);
}

function ifPossible<Value>(work: () => Value): Value | undefined {
  try {
    return process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : work();
  } catch {
    return undefined;
  }
}
