import { groupBy, type Receipt, type RunnerTraits } from '@test-receipt/receipt';
import { findRecipe, formatRecipe, type Recipe, RECIPES } from '../recipes.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { hasPickedNothing } from '../runs/subset.ts';
import { formatCommand } from '../wording.ts';

export function* noReceipt(context: RuleContext): Iterable<RawFinding> {
  const { head, location, runners } = context;
  if (head.opened.length === 0) {
    const details = ['Run the tests with a recorder: test-receipt run -- npm test'];
    yield { message: `There is no receipt in ${location}: no runner started, or none was recorded`, details };
  }
  for (const { receipt } of head.intact) {
    if (receipt.runs.length > 0 || !receipt.command.completed || hasPickedNothing(context)) continue;
    const message = `${formatCommand(receipt.command.argv)} started no runner that could be recorded`;
    const recipe = guessRecipe(receipt);
    yield { message, details: recipe ? formatRecipe(recipe, receipt.command.argv) : adviseOnConfig(runners) };
  }
  for (const { message, details } of describeRefusals(head).values()) yield { message, details };
}

/** A package manager prints the script that it starts. On a terminal no output is kept, and the dependencies tell. */
function guessRecipe({ command: { argv, output = '' }, basis }: Receipt): Recipe | undefined {
  if (/No module named '?pytest/.test(output)) return RECIPES.unittest;
  const scripts = output.match(/(?<=^[>$] ).*/gm) ?? [];
  const named = [argv.join(' '), ...scripts, ...(basis.packages ?? [])].map(findRecipe).find(Boolean);
  return named ?? (argv[0] === 'bun' && scripts.length === 0 ? RECIPES.Bun : undefined);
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
