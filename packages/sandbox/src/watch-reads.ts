// Loaded first by every Node process in a sandbox. It writes down each file that is read from the user's.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from '@test-receipt/record';

const { appendFileSync } = fs;

export function watchReads(sourceRoot: string, log: string): void {
  const seen = new Set<string>();
  const note = (given: unknown): void => {
    const file = given instanceof URL ? fileURLToPath(given) : given;
    if (typeof file !== 'string' || !path.isAbsolute(file) || seen.has(file)) return;
    seen.add(file);
    if (isWithin(sourceRoot, file)) appendFileSync(log, `${file}\n`);
  };
  const watched = <T extends (...args: never[]) => unknown>(read: T): T =>
    new Proxy(read, {
      apply(target, self, args: unknown[]): unknown {
        try {
          note(args[0]);
        } catch {
          // The read itself must go as it would have.
        }
        return Reflect.apply(target, self, args);
      },
    });
  fs.readFileSync = watched(fs.readFileSync);
  fs.readFile = watched(fs.readFile);
  fs.promises.readFile = watched(fs.promises.readFile);
  syncBuiltinESMExports();
}
