// Decides which tests a mutant needs, and which of them to try first.
import { groupBy } from '@test-receipt/receipt';
import type { Reach, TracedTest } from '../switches/coverage.ts';

/** Some tests of the suite. */
export interface Selection {
  /** The likeliest to fail first. Undefined for all. */
  files: string[] | undefined;
  /** The keys of the tests in them that are left out. */
  skipped: string[];
}

export interface Suite {
  tests: TracedTest[];
  /** The keys of the new and edited tests. */
  changed: Set<string>;
  /** Whether what one test file leaves in a module is there for the next. */
  sharesProcess: boolean;
}

/** What is known of the tests that may notice a mutant. */
export interface Exposure {
  reach: Reach;
  /** The tests that call some function of its file. */
  users: Set<TracedTest>;
  /** Its result is kept, at the top of its file or in a cache, so a test may depend on it without running it. */
  isKept: boolean;
}

export const EVERYTHING: Selection = { files: undefined, skipped: [] };

/** Less than a runner takes to start. */
const SPARE_MS = 200;
const SLOW_MS = 100;

/** A survivor must pass each stage. The first is one file, and is all that most mutants need. */
export function planStages(exposure: Exposure, suite: Suite): Selection[] {
  const needed = listNeeded(exposure, suite);
  const [best] = needed;
  if (!best) return [EVERYTHING];

  const nearby = suite.sharesProcess ? [...exposure.users] : [];
  const all = addBystanders(needed, suite, nearby);
  const inFile = needed.filter(({ file }) => file === best.file);
  const first = addBystanders([best], suite, [], inFile);
  const isDone = inFile.every((test) => first.includes(test));
  const rest = isDone && !suite.sharesProcess ? all.filter(({ file }) => file !== best.file) : all;
  const isOneStage = best.durationMs > SPARE_MS || all.every((test) => first.includes(test));
  return (isOneStage ? [all] : [first, rest]).flatMap((tests) => (tests.length > 0 ? select(tests, suite) : []));
}

export function selectWithBystanders(tests: TracedTest[], suite: Suite): Selection {
  return select(addBystanders(tests, suite), suite);
}

/** The quick ones first, and of those the ones that were written for the change. */
export function listNeeded({ reach, users, isKept }: Exposure, { tests, changed, sharesProcess }: Suite): TracedTest[] {
  const reachingFiles = new Set([...reach.tests].map(({ file }) => file));
  const isNear = (test: TracedTest): boolean => reach.tests.has(test) || users.has(test);
  const isNeeded = (test: TracedTest): boolean => {
    const isShared = reach.isGlobal || reach.files.has(test.file);
    if (reach.tests.has(test) || !isKept) return reach.tests.has(test) || isShared;
    // Nearly every test loads the top of a file. A slow one is left out unless something else ties it to that file.
    const isTied = users.size === 0 || users.has(test) || changed.has(test.key) || test.durationMs < SLOW_MS;
    return isTied && (isShared || sharesProcess || reachingFiles.has(test.file));
  };
  const grade = (test: TracedTest): number =>
    4 * Number(test.durationMs > SPARE_MS) + 2 * Number(!isNear(test)) + Number(!changed.has(test.key));
  return tests.filter(isNeeded).sort((a, b) => grade(a) - grade(b) || a.durationMs - b.durationMs);
}

/**
 * A test may need one before it, or check what one before it left. So the other tests of the same files run too, and
 * those `nearby`, as far as they take next to no time. The `preferred` are the first to get that time.
 */
function addBystanders(
  tests: TracedTest[],
  suite: Suite,
  nearby: TracedTest[] = [],
  preferred: TracedTest[] = [],
): TracedTest[] {
  const chosen = new Set(tests);
  const files = new Set(tests.map(({ file }) => file));
  const others = [...suite.tests.filter(({ file }) => files.has(file)), ...nearby].sort(
    (a, b) => a.durationMs - b.durationMs,
  );
  let spareMs = SPARE_MS;
  for (const test of [...preferred, ...others]) {
    if (chosen.has(test) || test.durationMs > spareMs) continue;
    chosen.add(test);
    spareMs -= test.durationMs;
  }
  return [...chosen];
}

function select(tests: TracedTest[], suite: Suite): Selection {
  const chosen = new Set(tests);
  const files = groupBy(tests, ({ file }) => file);
  const skipped = suite.tests.filter((test) => files.has(test.file) && !chosen.has(test));
  return { files: [...files.keys()], skipped: skipped.map(({ key }) => key) };
}
