// Jest's own --bail ends a run only between files. No recorded run of the user's is stopped by this, only a probe's.

/** Set by `probe` for a run that is to stop at its first failure. */
export const BAIL_VARIABLE = 'TEST_RECEIPT_BAIL';

interface Event {
  name: string;
  test: { mode?: string; errors?: unknown[] };
}

/** Gives what hears the events of one file, and skips the tests that follow a failure. `sandbox` is its global object. */
export function bailingIn(sandbox: object): (event: Event) => void {
  let hasFailed = false;
  return ({ name, test }) => {
    if (name === 'test_start' && hasFailed) test.mode = 'skip';
    // A test that is to be retried has not failed yet.
    if (name === 'test_done' && test.errors?.length && !Reflect.get(sandbox, Symbol.for('RETRY_TIMES')))
      hasFailed = true;
  };
}
