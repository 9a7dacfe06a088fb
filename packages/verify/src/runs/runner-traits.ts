import type { Run, RunnerTraits } from '@test-receipt/receipt';

export function findTraits(runners: RunnerTraits[], { runner }: Run): RunnerTraits | undefined {
  return runners.find(({ name }) => name === runner);
}
