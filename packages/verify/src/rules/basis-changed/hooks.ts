import type { Comparison, RawFinding } from '../../rule-context.ts';
import { changesSetup, groupByCause, showStepChange } from '../reporting/edits.ts';

/** Reports the steps that changed, went or are new in the hooks and fixtures of a test. */
export function reportChangedHooks({ stepChanges, base, head }: Comparison): RawFinding[] {
  return groupByCause(stepChanges.filter(changesSetup).map(showStepChange), { base, head });
}
