import type { Evidence, Observation } from '../evidence.ts';

export function* focused({ head }: Evidence): Iterable<Observation> {
  for (const file of head.slots.flatMap(({ runs }) => runs.flatMap((run) => run.focused))) {
    yield { rule: 'focused', file, message: 'A .only kept other tests from running' };
  }
}
