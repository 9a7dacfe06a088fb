import type { FullConfig, TestCase } from '@playwright/test/reporter';
import { listExpectSteps } from './results.ts';

/** A message of the user's takes the place of the matcher in a step's title, so such a step may be a snapshot's too. */
const MAY_BE_SNAPSHOT = /^(?!Expect ")|Snapshot|Screenshot/;
/** What a worker prints is the only sign that it overwrote a snapshot. */
const OVERWRITTEN = /(is not the same|does not match|is re-generated), writing actual\.|A snapshot is generated at/;

/** The ways in which this test's snapshots were kept from failing. */
export function listDisabledSnapshotChecks(test: TestCase, { updateSnapshots }: FullConfig): string[] {
  const hasStep = (title: RegExp): boolean =>
    test.results.some(({ steps }) => listExpectSteps(steps, true).some((step) => title.test(step.title)));
  if (test.parent.project()?.ignoreSnapshots) return hasStep(MAY_BE_SNAPSHOT) ? ['snapshots were ignored'] : [];
  if (updateSnapshots !== 'all' && updateSnapshots !== 'changed') return [];
  if (test.results.some(({ stdout }) => OVERWRITTEN.test(stdout.join(''))))
    return ['snapshots were overwritten by the run'];
  // An inline ARIA snapshot that differs passes without a word, and is patched after the run.
  return hasStep(/AriaSnapshot/) ? ['ARIA snapshots could not fail (--update-snapshots)'] : [];
}
