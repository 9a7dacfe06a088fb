// Tells a probe which test is running, and skips those that it does without.
import type { Probe, Scope } from '@test-receipt/record';
import type { Entry, Event, State } from './circus-watch.ts';

/** Gives a handler of one file's events. `sandbox` is the file's global object. */
export function followTests(probe: Probe, file: string, sandbox: object): (event: Event, state: State) => void {
  const leaveFile = probe.enter({ file });
  const running = new Map<Entry, (hasFailed?: boolean) => void>();
  const locate = (test: Entry): Scope => ({ file, title: listTitles(test) });
  let hasConcurrentTests = false;

  /** A block with nothing left to run is skipped too, and so are its hooks. */
  const markSkipped = (entry: Entry): boolean => {
    hasConcurrentTests ||= entry.concurrent === true;
    const isSkipped = entry.children ? entry.children.map(markSkipped).every(Boolean) : probe.skips(locate(entry));
    if (isSkipped) entry.mode = 'skip';
    return isSkipped;
  };

  return ({ name, test }, { rootDescribeBlock }) => {
    if (name === 'run_start') markSkipped(rootDescribeBlock);
    else if (name === 'run_finish') leaveFile();
    else if (name === 'test_start' && !markSkipped(test)) {
      const leave = probe.enter(locate(test));
      // Jest 29 starts concurrent tests long before it says so, and their code then counts for the whole file.
      if (hasConcurrentTests) leave();
      else running.set(test, leave);
    } else if (/^test_(done|skip|todo)$/.test(name)) {
      // A test that is to be retried has not failed yet.
      running.get(test)?.(Boolean(test.errors?.length) && !Reflect.get(sandbox, Symbol.for('RETRY_TIMES')));
      running.delete(test);
    }
  };
}

function listTitles({ name, parent }: Entry): string[] {
  return parent ? [...listTitles(parent), name] : [];
}
