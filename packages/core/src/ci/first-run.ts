// A service forgets old runs, and some pushes start none. So only git can say that base never had receipts.
import { POLICY_FILE } from '@test-receipt/receipt';
import { type Checkout, tryGit } from '@test-receipt/record';

/** GitLab's file can include any other. */
const YAML_FILES = ['*.yml', '*.yaml', ':!*pnpm-lock.yaml'];
const CI_FILES = ['.github/workflows', '.gitlab-ci.yml'];

/** Whether base, a commit that the checkout has, was made before the project took up test-receipt. */
export function isFirstRun({ root }: Checkout, base: string): boolean {
  const ask = (...args: string[]): string => tryGit(args, { cwd: root }).stdout;
  const has = (paths: string[]): boolean => ask('ls-tree', base, '--', ...paths) !== '';
  const namesUs = (commit: string): boolean => ask('grep', '-lF', 'test-receipt', commit, '--', ...YAML_FILES) !== '';
  if (has([POLICY_FILE]) || namesUs(base)) return false;
  // If head does not name it either, this job comes from another repository's file, which base may have used too.
  return namesUs('HEAD') || !has(CI_FILES);
}
