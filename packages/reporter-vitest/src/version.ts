import type { Refusal } from '@test-receipt/receipt';
import { describeTooOld } from '@test-receipt/record';

const OLDEST_MAJOR = 3;

/** Gives nothing for a Vitest that can be recorded. Vitest 1 does not tell a reporter its version. */
export function checkVitestVersion(version: string | undefined): Refusal | undefined {
  return version && parseInt(version) >= OLDEST_MAJOR ? undefined : describeTooOld('Vitest', version, OLDEST_MAJOR);
}
