// Compiling is a third of a short command's time, so what V8 compiled is kept for the next start. Node's own cache
// begins with version 22, and lies in a folder that all users of a machine share.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { prepareFolder, writeAtomically } from '@test-receipt/record';

/** The build ends each bundle with this many characters of a digest of it. V8 only compares the length of the text. */
const DIGEST_LENGTH = 16;

/** Runs a CommonJS bundle of dist/. Each `use` of it compiles other parts, and so has a cache of its own. */
export function runBundle(name: string, use: string): void {
  const filename = path.join(import.meta.dirname, `${name}.cjs`);
  const text = fs.readFileSync(filename, 'utf8');
  // V8 crashes on compiled code that is damaged.
  const headerOf = (code: Buffer): string =>
    `${text.slice(-DIGEST_LENGTH)} ${process.version} ${process.arch} ${crc32(code)}\n`;
  const cachedData = ifPossible(() => {
    const kept = fs.readFileSync(cacheFile(use));
    const start = kept.indexOf('\n') + 1;
    return kept.toString('latin1', 0, start) === headerOf(kept.subarray(start)) ? kept.subarray(start) : undefined;
  });

  const script = new Script(`(function (require, __dirname, __filename) {${text}\n})`, { filename, cachedData });
  const keep = (): void => {
    const code = script.createCachedData();
    // A CI job may keep its caches in the checkout, where a new file would make the receipt stale.
    prepareFolder(path.dirname(cacheFile(use)));
    writeAtomically(cacheFile(use), Buffer.concat([Buffer.from(headerOf(code)), code]));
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
