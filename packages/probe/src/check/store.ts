import fs from 'node:fs';
import path from 'node:path';
import { open, type Receipt, seal, sha256 } from '@test-receipt/receipt';
import { git, lazy, recordedVariables, settingsOf, writeAtomically } from '@test-receipt/record';
import type { CheckPlan } from './plan.ts';

const MOST_STORED = 20;
/** Besides those that a receipt records, the variables that are likely to select or skip tests. */
const STEERS_TESTS = /TEST|JEST|MOCHA|PLAYWRIGHT|SKIP|^NODE_(ENV|OPTIONS|PATH)$|^PYTHONPATH$|^VIRTUAL_ENV$|^GOFLAGS$/;
const OURS = /^TEST_RECEIPT_/;

export interface Rebuilt {
  receipt: Receipt;
  /** The test files that failed in base, perhaps only because it ran in a scratch checkout. */
  doubtful: string[];
}

interface Entry {
  envelope: string;
  doubtful: string[];
  /** What was installed in the user's checkout at the time. */
  versions: Record<string, string>;
}

/** Where the rebuilt base of one tree, command and environment is kept. */
export interface Shelf {
  /** What is there, whether or not it will fit head. */
  peek(): Receipt | undefined;
  load(head: Receipt): Rebuilt | undefined;
  save(rebuilt: Rebuilt, head: Receipt): void;
}

/** It lies in git's own folder, which is in no tree, and which all worktrees share. It is read once. */
export function shelfFor(plan: CheckPlan): Shelf {
  const fileOf = lazy(() => {
    const common = git(['rev-parse', '--path-format=absolute', '--git-common-dir'], { cwd: plan.checkout.root });
    const name = `${plan.base.tree.slice(0, 12)}-${keyOf(plan).slice(0, 32)}.json`;
    return path.join(common.trimEnd(), 'test-receipt-bases', name);
  });
  const stored = lazy(() => {
    try {
      const { envelope, doubtful, versions } = JSON.parse(fs.readFileSync(fileOf(), 'utf8')) as Entry;
      const { receipt } = open(envelope, fileOf());
      return receipt && { rebuilt: { receipt, doubtful: [...doubtful] }, versions: Object.entries(versions) };
    } catch {
      return undefined;
    }
  });
  return {
    peek: () => stored()?.rebuilt.receipt,
    load(head) {
      const now = versionsIn(head);
      return stored()?.versions.every(([name, was]) => (now[name] ?? was) === was) ? stored()!.rebuilt : undefined;
    },
    save({ receipt, doubtful }, head) {
      const folder = path.dirname(fileOf());
      try {
        fs.mkdirSync(folder, { recursive: true });
        const entry: Entry = { envelope: seal(receipt), doubtful, versions: versionsIn(head) };
        writeAtomically(fileOf(), JSON.stringify(entry));
        prune(folder);
      } catch {
        plan.progress?.(`${folder} cannot be written, so the next check will run base again`);
      }
    },
  };
}

function keyOf({ base, argv, directory, junit = [], clean = false, policy, checkout }: CheckPlan): string {
  const { name, sources } = settingsOf(checkout.root);
  const steering = Object.entries(process.env).filter(([key]) => STEERS_TESTS.test(key) && !OURS.test(key));
  // Another release may record more. The bundle that this file becomes part of lies directly in dist/.
  const release = fs.readFileSync(path.join(import.meta.dirname, '../package.json'), 'utf8');
  const command = [argv, directory, junit, clean, policy.build, policy.protect, name, sources];
  const environment = [
    process.platform,
    process.arch,
    recordedVariables(),
    steering.map((pair) => pair.join('=')).sort(),
  ];
  return sha256(JSON.stringify([base.tree, command, environment, release]));
}

function versionsIn({ runs, environment }: Receipt): Record<string, string> {
  const names = new Set(runs.flatMap(({ runner, runtime }) => [runner, runtime?.name]));
  return Object.fromEntries(Object.entries(environment.parts).filter(([name]) => names.has(name)));
}

function prune(folder: string): void {
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const writtenAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const file of files.sort((a, b) => writtenAt(b) - writtenAt(a)).slice(MOST_STORED))
    fs.rmSync(file, { force: true });
}
