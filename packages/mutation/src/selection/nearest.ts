import { buildNameKey, type Test } from '@test-receipt/receipt';

/** What the neighbours may add to a run, which is less than a runner takes to start. */
const NEIGHBOURS_MS = 300;
/** To leave out less than this is not worth a mutant that then needs the whole command. */
const MIN_SAVING_MS = 500;
/** The titles go on a command line, and that of Windows holds 8,191 characters. */
const MAX_CHARACTERS = 3000;

export const sumDurations = (tests: Test[]): number => tests.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0);

/**
 * The `touched` tests, and as many of their neighbours among `tests` as take next to no time. Nothing, if that saves
 * little.
 */
export function findNearestTests(touched: Test[], tests: Test[]): Test[] | undefined {
  const names = new Set(touched.map(buildNameKey));
  const places = tests.flatMap((test, at) => (names.has(buildNameKey(test)) ? [at] : []));
  const chosen = new Set(places.map((at) => tests[at]!));
  const titles = new Set(touched.map(({ title }) => title.at(-1)!));
  let room = MAX_CHARACTERS - [...titles].join().length;
  if (places.length === 0 || room < 0) return undefined;

  let spareMs = NEIGHBOURS_MS;
  for (const test of listOutwards(places, tests)) {
    const title = test.title.at(-1)!;
    const { durationMs = 0 } = test;
    const length = titles.has(title) ? 0 : title.length + 1;
    if (chosen.has(test) || durationMs > spareMs || length > room) continue;
    chosen.add(test);
    titles.add(title);
    spareMs -= durationMs;
    room -= length;
  }
  // Runners are given the last title alone, which tests in other groups may share.
  const leftOut = tests.filter(({ title }) => !titles.has(title.at(-1)!));
  return sumDurations(leftOut) < MIN_SAVING_MS ? undefined : [...touched, ...chosen];
}

/** The tests in the files of those at `places`, the nearest to one of them first. */
function listOutwards(places: number[], tests: Test[]): Test[] {
  const reached = new Set(places);
  for (const at of reached) {
    for (const next of [at - 1, at + 1]) if (tests[next] && tests[next].file === tests[at]!.file) reached.add(next);
  }
  return [...reached].map((at) => tests[at]!);
}
