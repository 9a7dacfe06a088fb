import fs from 'node:fs';
import path from 'node:path';
import { isRunnerVariable } from '@test-receipt/launch';
import { open, type Receipt, seal, sha256 } from '@test-receipt/receipt';
import { readRecordedVariables, resolveSettings, runGit, writeAtomically } from '@test-receipt/record';
import type { CheckPlan } from '../check/plan.ts';
import { type Bound, prune } from './prune.ts';

const BOUND: Bound = { entries: 20, bytes: Infinity };
/** Besides those that a receipt records or an adapter names, the variables that are likely to select or skip tests. */
const STEERS_TESTS = /TEST|SKIP|^NODE_(ENV|OPTIONS|PATH)$|^PYTHONPATH$|^VIRTUAL_ENV$|^GOFLAGS$/;
const OURS = /^TEST_RECEIPT_/;

export interface RebuiltBase {
  receipt: Receipt;
  /** The test files that failed in base, perhaps only because it ran in a sandbox. */
  inconclusiveFiles: string[];
}

interface Entry {
  envelope: string;
  /** The inconclusive files, under the name that earlier releases stored. */
  doubtful: string[];
  /** What was installed in the user's checkout at the time. */
  versions: Record<string, string>;
}

/** All that decides what a run of a tree in a sandbox gives. */
type Recipe = Pick<
  CheckPlan,
  'checkout' | 'argv' | 'directory' | 'junit' | 'clean' | 'policy' | 'progress' | 'steps'
> & {
  base: { tree: string };
};

/** Where the rebuilt base of one tree, command and environment is kept. */
export interface BaseCache {
  /** From the working directory. */
  folder: string;
  /** The entry, whether or not it is there. Its name stands for the tree, the command and the environment. */
  file: string;
  /** Head shows which runners are installed now. Without it, only the version of Node is known. */
  load(head?: Receipt): RebuiltBase | undefined;
  save(rebuilt: RebuiltBase, head: Receipt): void;
}

/** The cache lies in git's own folder, which is in no tree, and which all worktrees share. */
export function openBaseCache(plan: Recipe): BaseCache {
  const common = runGit(['rev-parse', '--path-format=absolute', '--git-common-dir'], { cwd: plan.checkout.root });
  const folder = path.join(common.trimEnd(), 'test-receipt-bases');
  const file = path.join(folder, `${plan.base.tree.slice(0, 12)}-${computeKey(plan).slice(0, 32)}.json`);
  return {
    folder: path.relative('.', folder),
    file,
    load(head) {
      try {
        const { envelope, doubtful, versions } = JSON.parse(fs.readFileSync(file, 'utf8')) as Entry;
        const { receipt } = open(envelope, file);
        const now = head ? readVersions(head) : { node: process.versions.node };
        const fitsHead = Object.entries(versions).every(([name, was]) => (now[name] ?? was) === was);
        return receipt && fitsHead ? { receipt, inconclusiveFiles: [...doubtful] } : undefined;
      } catch {
        return undefined;
      }
    },
    save({ receipt, inconclusiveFiles }, head) {
      try {
        fs.mkdirSync(folder, { recursive: true });
        const entry: Entry = { envelope: seal(receipt), doubtful: inconclusiveFiles, versions: readVersions(head) };
        writeAtomically(file, JSON.stringify(entry));
        prune(folder, BOUND);
      } catch {
        plan.progress?.(`${folder} cannot be written, so the next check will run base again`);
      }
    },
  };
}

function computeKey({ base, argv, directory, junit = [], clean = false, policy, checkout, steps }: Recipe): string {
  const { name, sources } = resolveSettings(checkout.root);
  const steering = Object.entries(process.env).filter(
    ([key]) => (STEERS_TESTS.test(key) || isRunnerVariable(key, 'steering')) && !OURS.test(key),
  );
  // Another release may record more. The bundle that this file becomes part of lies directly in dist/.
  const release = fs.readFileSync(path.join(import.meta.dirname, '../package.json'), 'utf8');
  const command = [argv, directory, junit, clean, policy.build, policy.protect, name, sources, steps];
  const environment = [
    process.platform,
    process.arch,
    readRecordedVariables(),
    steering.map((pair) => pair.join('=')).sort(),
  ];
  return sha256(JSON.stringify([base.tree, command, environment, release]));
}

function readVersions({ runs, environment }: Receipt): Record<string, string> {
  const names = new Set(runs.flatMap(({ runner, runtime }) => [runner, runtime?.name]));
  return Object.fromEntries(Object.entries(environment.parts).filter(([name]) => names.has(name)));
}
