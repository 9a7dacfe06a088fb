import type { Comparison, Evidence, Observation } from '../evidence.ts';
import { absentTests } from './absent-tests.ts';
import { baseIncomplete } from './base-incomplete.ts';
import { checksDisabled } from './checks-disabled.ts';
import { commandChanged } from './command-changed.ts';
import { environmentChanged } from './environment-changed.ts';
import { errorsInOutput } from './errors-in-output.ts';
import { exitUnknown } from './exit-unknown.ts';
import { focused } from './focused.ts';
import { incomplete } from './incomplete.ts';
import { missingRun } from './missing-run.ts';
import { missingShard } from './missing-shard.ts';
import { newlyFlaky } from './newly-flaky.ts';
import { newlySkipped } from './newly-skipped.ts';
import { noReceipt } from './no-receipt.ts';
import { outcomeRewritten } from './outcome-rewritten.ts';
import { runFailed } from './run-failed.ts';
import { signatures } from './signatures.ts';
import { treeMismatch } from './tree-mismatch.ts';
import { untestedChange } from './untested-change.ts';
import { zeroTests } from './zero-tests.ts';

/** These judge head with or without a base. */
export const RULES_OF_ONE_RUN: ((evidence: Evidence) => Iterable<Observation>)[] = [
  noReceipt,
  signatures,
  incomplete,
  runFailed,
  zeroTests,
  focused,
  checksDisabled,
  outcomeRewritten,
  missingShard,
  treeMismatch,
  newlyFlaky,
  exitUnknown,
  commandChanged,
];

export const COMPARING_RULES: ((comparison: Comparison) => Iterable<Observation>)[] = [
  missingRun,
  absentTests,
  newlySkipped,
  untestedChange,
  baseIncomplete,
  errorsInOutput,
  environmentChanged,
];
