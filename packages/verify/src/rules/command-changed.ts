import type { Evidence, Observation } from '../evidence.ts';
import type { Side } from '../side.ts';
import { commandLine } from '../wording.ts';

export function* commandChanged({ base, head, policy }: Evidence): Iterable<Observation> {
  const rule = 'command-changed';
  if (policy.command) {
    const designated = lineOf(policy.command);
    const given = head.intact.map(({ receipt }) => receipt.command).filter(({ witness }) => witness === 'parent');
    const other = given.map(({ argv }) => lineOf(argv)).find((line) => line !== designated);
    if (other !== undefined) {
      yield { rule, level: 'hold', message: "The command is not the policy's", before: designated, after: other };
      return;
    }
  }
  const [before, after] = [base && commandsOf(base), commandsOf(head)];
  if (before && after && before !== after)
    yield { rule, message: 'The command differs from that of base', before, after };
}

/** An import's arguments name a report, and say nothing of how the tests ran. */
function commandsOf({ intact }: Side): string {
  const commands = intact.map(({ receipt }) => receipt.command).filter(({ witness }) => witness !== 'importer');
  return [...new Set(commands.map(({ argv }) => lineOf(argv)))].sort().join('\n');
}

/** Without shard arguments, or the `--` that only they needed. */
function lineOf(argv: string[]): string {
  return commandLine(argv)
    .replace(/ --(test-)?shard[= ]\d+\/\d+(?= |$)/, '')
    .replace(/ --$/, '');
}
