// The reasons for which a run cannot be recorded, in the words that all runners share.
import { getErrorMessage, type Refusal, type TestReceiptError } from '@test-receipt/receipt';

const OLDEST_NODE = 20;

const OR_USE_JUNIT = 'Or have the runner write JUnit XML, and name that file with --junit.';

function describeTooOld(name: string, version: string | undefined, oldest: string): Refusal {
  return {
    cause: `${version ? `${name} ${version}` : `this ${name}`} is too old`,
    nextStep: `Use ${name} ${oldest} or later. ${OR_USE_JUNIT}`,
  };
}

/** Gives nothing on a Node that can record. */
export function checkNodeVersion(): Refusal | undefined {
  const { node } = process.versions;
  return parseInt(node) < OLDEST_NODE ? describeTooOld('Node', node, `${OLDEST_NODE}.19`) : undefined;
}

/** Gives nothing for a runner that is new enough. One that does not tell its version is not. */
export function checkRunnerVersion(name: string, version: string | undefined, oldest: string): Refusal | undefined {
  const isNewEnough = version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
  return isNewEnough ? undefined : describeTooOld(name, version, oldest);
}

/** The refusal for a runner whose private API is not what our code expects. */
export function describeUnknownBuild(name: string): Refusal {
  return {
    cause: `this ${name} is built in a way that test-receipt does not know`,
    nextStep: `Upgrade test-receipt. ${OR_USE_JUNIT}`,
  };
}

/** The refusal for whatever a recorder threw. */
export function describeFault(error: unknown): Refusal {
  const cause = getErrorMessage(error).replace(/\s+/g, ' ').trim();
  const { nextStep, syscall } = Object(error) as Partial<TestReceiptError & NodeJS.ErrnoException>;
  if (nextStep) return { cause, nextStep };
  if (syscall) return { cause, nextStep: 'Mend that, and run the tests again.' };
  return {
    cause: `the recorder failed: ${cause}`,
    nextStep: `Upgrade test-receipt, and report the fault if it stays. ${OR_USE_JUNIT}`,
  };
}

/** The line for standard error, without the program's name. */
export function formatRefusal({ cause, nextStep }: Refusal, subject = 'this run'): string {
  return `${subject} was not recorded: ${cause.replace(/\.$/, '')}. ${nextStep}`;
}

export function printRefusal(refusal: Refusal): void {
  process.stderr.write(`test-receipt: ${formatRefusal(refusal)}\n`);
}
