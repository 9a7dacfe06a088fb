import { ADAPTERS } from '@test-receipt/launch';
import * as verify from '@test-receipt/verify';

/** Judges with the traits of the real runners, as every command does. */
export function judge(input: Omit<verify.JudgeInput, 'runners'>): Promise<verify.Verdict> {
  return verify.judge({ ...input, runners: ADAPTERS });
}
