import { type Command, InvalidArgumentError } from 'commander';
import { printVerdict } from '../print-verdict.ts';
import { addJudgingFlags, createRepeatableOption, formatExamples, type JudgingFlags } from '../options.ts';
import { logProgress } from '../terminal.ts';

interface Flags extends JudgingFlags {
  base?: string;
  patch?: string[];
  max?: number;
}

export function defineProbe(program: Command): void {
  const command = program
    .command('probe')
    .description('break the change on purpose, in a scratch checkout: would the tests fail on a wrong fix?')
    .usage('[options] [-- command...]')
    .argument('[command...]', "the test command (default: the policy's, else the test script or pytest)")
    .option('--base <ref>', 'probe what changed since HEAD left this (default: the default branch)')
    .addOption(
      createRepeatableOption(
        '--patch <file>',
        'a wrong fix that must turn a test red, as a diff against the working tree or base',
      ),
    )
    .option('--max <n>', 'how many wrong fixes to make of the changed lines (default: 8)', parseWholeNumber)
    .passThroughOptions();
  addJudgingFlags(command)
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt probe',
        'test-receipt probe --base HEAD~1 --max 20',
        'test-receipt probe --patch wrong.patch -- pytest',
      ),
    )
    .action(runProbe);
}

function parseWholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(text);
}

async function runProbe(command: string[], flags: Flags): Promise<void> {
  const { check, planCheck } = await import('@test-receipt/core');
  const plan = planCheck({
    ...flags,
    command,
    probe: { max: flags.max, patches: flags.patch, isAlone: true },
    progress: logProgress,
  });
  await printVerdict(await check(plan), flags, plan.checkout);
}
