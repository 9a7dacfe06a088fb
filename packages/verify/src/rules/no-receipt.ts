import { groupBy, type RunnerTraits } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { formatCommand } from '../wording.ts';

export function* noReceipt({ head, location, runners }: RuleContext): Iterable<RawFinding> {
  if (head.opened.length === 0) {
    const details = ['Run the tests with a recorder: test-receipt run -- npm test'];
    yield { message: `There is no receipt in ${location}: no runner started, or none was recorded`, details };
  }
  for (const { receipt } of head.intact) {
    if (receipt.runs.length > 0 || !receipt.command.completed) continue;
    const message = `${formatCommand(receipt.command.argv)} started no runner that could be recorded`;
    yield { message, details: adviseOnConfig(runners) };
  }
  for (const { message, details } of describeRefusals(head).values()) yield { message, details };
}

function adviseOnConfig(runners: RunnerTraits[]): string[] {
  const lines = runners.flatMap(({ title, configLine }) => (configLine ? `${title.padEnd(10)}  ${configLine}` : []));
  const withoutLine = runners.filter(({ configLine }) => !configLine).map(({ title }) => title);
  return [
    'If the command does run tests, name the recorder in their config:',
    ...lines,
    `${['Any other runner', ...withoutLine].join(', or ')}: write JUnit XML and add --junit FILE`,
  ];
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
