import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Every folder that the tests make lies in this one, outside the checkout. KEEP_TEST_FOLDERS=1 leaves it there. */
export default function setup() {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-tests-')));
  process.env.TESTS_TEMPORARY_ROOT = root;
  process.env.GIT_CONFIG_SYSTEM = path.join(import.meta.dirname, 'gitconfig');
  // Vitest ends its workers meanwhile, and reports a timeout if this blocks for ten seconds.
  return async () => {
    if (process.env.KEEP_TEST_FOLDERS) console.log(`Kept ${root}`);
    else await fs.promises.rm(root, { recursive: true, force: true, maxRetries: 5 });
  };
}
