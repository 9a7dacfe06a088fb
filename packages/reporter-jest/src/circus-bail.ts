// Stops a file at its first failure, since Jest's own --bail ends a run only between files. Only `probe` asks for it.
import type { Mode } from './internals.ts';

/** Set by `probe` for a run that is to stop at its first failure. */
export const BAIL_VARIABLE = 'TEST_RECEIPT_BAIL';

interface Event {
  name: string;
  test: { mode?: Mode; errors?: unknown[] };
}

/** A handler of one file's events, which skips the tests after a failure. `sandbox` is the file's global object. */
export function createBailHandler(sandbox: object): (event: Event) => void {
  let hasFailed = false;
  return ({ name, test }) => {
    if (name === 'test_start' && hasFailed) test.mode = 'skip';
    // A test that is to be retried has not failed yet.
    if (name === 'test_done' && test.errors?.length && !Reflect.get(sandbox, Symbol.for('RETRY_TIMES')))
      hasFailed = true;
  };
}
