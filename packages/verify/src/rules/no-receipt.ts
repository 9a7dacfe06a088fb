import type { Evidence, Observation } from '../evidence.ts';
import { commandLine } from '../wording.ts';

const CONFIG_LINES = [
  'If the command does run tests, name the recorder in their config:',
  "Jest        reporters: ['default', 'test-receipt/jest']",
  "Vitest      reporters: ['default', 'test-receipt/vitest']",
  "Playwright  reporter: [['list'], ['test-receipt/playwright']]",
  'Mocha       --require test-receipt/mocha',
  'node:test   --test-reporter=test-receipt/node-test',
  'Any other runner, or pytest: write JUnit XML and add --junit FILE',
];

export function* noReceipt({ head, location }: Evidence): Iterable<Observation> {
  const rule = 'no-receipt';
  if (head.opened.length === 0) {
    const details = ['Run the tests with a recorder: test-receipt run -- npm test'];
    yield { rule, message: `There is no receipt in ${location}: no runner started, or none was recorded`, details };
  }
  for (const { receipt } of head.intact) {
    if (receipt.runs.length > 0 || !receipt.command.completed) continue;
    const message = `${commandLine(receipt.command.argv)} started no runner that could be recorded`;
    yield { rule, message, details: CONFIG_LINES };
  }
}
