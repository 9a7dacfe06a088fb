// Puts each version of the files into the sandbox, and starts the tests on it.
import fs from 'node:fs';
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { readTextFile, type Receipt } from '@test-receipt/receipt';
import { sharesTestSettings } from '@test-receipt/record';
import {
  checkOutFiles,
  createCheckpoint,
  findUsualBuild,
  type Invocation,
  type Sandbox,
  selectFiles,
} from '@test-receipt/sandbox';
import type { Change, OldTest, ReplayPlan } from '@test-receipt/verify';
import type { CheckPlan } from '../check/plan.ts';
import { type Ended, readObservation } from './observation.ts';
import { restoreRunnerSettings } from './runner-settings.ts';
import type { Stage, Version, Way } from './settle.ts';

const BUILD_LIMIT_MS = 600_000;
/** The sandbox's caches may be empty, and an old test may hang on the new source. */
const limitRunTime = (usualMs: number): number => 5 * usualMs + 30_000;

export interface Setting {
  check: CheckPlan;
  plan: ReplayPlan;
  change: Change;
  sandbox: Sandbox;
  base: Receipt[];
  head: Receipt[];
}

interface Start {
  listInvocations: (version: Version, tests: OldTest[]) => Invocation[];
  /** The test files to remove first, so that a command which picks its own files runs fewer. */
  leftOut?: string[];
  /** Whether the project's usual build comes first. */
  builds?: boolean;
}

export function createStage(setting: Setting): Stage {
  const { check, plan, sandbox, base, head } = setting;
  const checkpoint = createCheckpoint(sandbox);
  checkpoint.save();
  const known = base.flatMap(({ runs }) => runs.flatMap(({ tests }) => tests));
  const usualMs = Math.max(...[...base, ...head].map(({ command }) => command.durationMs));
  const timeoutMs = limitRunTime(usualMs) + (check.policy.build ? BUILD_LIMIT_MS : 0);
  const build = check.policy.build ? undefined : findUsualBuild(sandbox.root, check.directory);

  const run = async ({ argv, ...options }: Invocation, limitMs: number): Promise<Ended> => {
    // A red run is what a replay looks for, and no sign of a missing build.
    const ran = await sandbox.run(argv, { ...options, timeoutMs: limitMs, isEnough: () => true });
    return {
      runs: ran.buildFailed ? [] : ran.receipt.runs,
      stopped: Boolean(ran.stopped),
      output: ran.receipt.command.output,
    };
  };
  const createWay =
    ({ listInvocations, leftOut = [], builds }: Start): Way =>
    async (version, tests, unloadable = []) => {
      // What one run has built or written must not serve the next.
      checkpoint.restore();
      sandbox.forgetBuild();
      const removed = [...leftOut, ...unloadable.flatMap(({ test }) => test.file ?? [])];
      writeVersion(setting, version);
      sandbox.write(Object.fromEntries(removed.map((file) => [file, null])));
      if (builds && build) await run(build, BUILD_LIMIT_MS);
      const endings: Ended[] = [];
      for (const invocation of listInvocations(version, tests)) endings.push(await run(invocation, timeoutMs));
      return readObservation(endings, known, plan.oldNames);
    };
  return {
    ways: listStarts(setting, build !== undefined).map(createWay),
    hasNewSetting: plan.config.length + plan.addedSupport.length > 0,
  };
}

/**
 * The runners alone are quickest, but lack what the user's script gives them. The script can be kept to few tests only by
 * removing the others. And some tests need those others.
 */
function listStarts({ check, plan, sandbox, base, head }: Setting, hasBuild: boolean): Start[] {
  const { argv, junit } = check;
  const listCommand = (): Invocation[] => [{ argv, junit }];
  const listRunners = (version: Version, tests: OldTest[]): Invocation[] =>
    version === 'head'
      ? selectFiles(new Set(plan.successors), head, { argv, sandbox })
      : selectFiles(new Set(tests.flatMap(({ test }) => test.file ?? [])), base, { argv, sandbox });

  const isKnown = base.every(({ runs }) => runs.every(({ runner }) => findAdapter(runner)?.selection));
  const starts: Start[] = [];
  if (isKnown && !plan.isBuilt) starts.push({ listInvocations: listRunners });
  const leftOut = isKnown ? plan.idleFiles : [];
  starts.push({ listInvocations: listCommand, leftOut });
  if (hasBuild) starts.push({ listInvocations: listCommand, leftOut, builds: true });
  if (leftOut.length > 0) starts.push({ listInvocations: listCommand, builds: true });
  return starts;
}

function writeVersion({ check, plan, change, sandbox }: Setting, version: Version): void {
  const checkOut = (files: string[]): void => checkOutFiles(sandbox, check.base.commit, files);
  if (version === 'head') return;
  if (version === 'base') return checkOut(plan.changed);
  const isInOldSetting = version === 'old';
  checkOut(plan.testCode.filter((file) => isInOldSetting || !plan.addedSupport.includes(file)));
  sandbox.write(plan.rewritten);
  if (isInOldSetting) {
    checkOut(plan.config.filter((file) => !sharesTestSettings(file)));
    for (const file of plan.config.filter(sharesTestSettings)) {
      const oldText = change.files.find(({ base }) => base?.path === file)?.base?.text;
      const place = path.join(sandbox.root, file);
      if (fs.existsSync(place)) sandbox.write({ [file]: restoreRunnerSettings(file, oldText, readTextFile(place)) });
    }
  }
}
