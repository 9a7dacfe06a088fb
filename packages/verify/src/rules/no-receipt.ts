import { groupBy } from '@test-receipt/receipt';
import type { RuleContext, RawFinding } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { formatCommand } from '../wording.ts';

const CONFIG_LINES = [
  'If the command does run tests, name the recorder in their config:',
  "Jest        reporters: ['default', 'test-receipt/jest']",
  "Vitest      reporters: ['default', 'test-receipt/vitest']",
  "Playwright  reporter: [['list'], ['test-receipt/playwright']]",
  'Mocha       --require test-receipt/mocha',
  'node:test   --test-reporter=test-receipt/node-test',
  'Any other runner, or pytest: write JUnit XML and add --junit FILE',
];

export function* noReceipt({ head, location }: RuleContext): Iterable<RawFinding> {
  const rule = 'no-receipt';
  if (head.opened.length === 0) {
    const details = ['Run the tests with a recorder: test-receipt run -- npm test'];
    yield { rule, message: `There is no receipt in ${location}: no runner started, or none was recorded`, details };
  }
  for (const { receipt } of head.intact) {
    if (receipt.runs.length > 0 || !receipt.command.completed) continue;
    const message = `${formatCommand(receipt.command.argv)} started no runner that could be recorded`;
    yield { rule, message, details: CONFIG_LINES };
  }
  for (const { message, details } of describeRefusals(head).values()) yield { rule, message, details };
}

/** The runners of a side that ran and could not be recorded, by cause. */
export function describeRefusals({ runGroups }: ReceiptSet): Map<string, { message: string; details: string[] }> {
  const refused = runGroups.flatMap(({ runs }) =>
    runs.flatMap((run) => (run.refusal ? { ...run, ...run.refusal } : [])),
  );
  const described = [...groupBy(refused, ({ cause }) => cause)].map(([cause, runs]) => {
    const message = `${listDistinct(runs, 'runner').join(' and ')} could not be recorded: ${cause}`;
    const directories = listDistinct(runs, 'directory').join(', ');
    const details = [...listDistinct(runs, 'nextStep'), ...(directories === '.' ? [] : [`It ran in ${directories}`])];
    return [cause, { message, details }] as const;
  });
  return new Map(described);
}

function listDistinct<Key extends string>(items: Record<Key, string>[], key: Key): string[] {
  return [...new Set(items.map((item) => item[key]))].sort();
}
