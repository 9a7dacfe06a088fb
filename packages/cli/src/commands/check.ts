import type { Command } from 'commander';
import { printVerdict } from '../print-verdict.ts';
import { addJudgingFlags, createJunitOption, formatExamples, type JudgingFlags } from '../options.ts';
import { logProgress } from '../terminal.ts';

interface Flags extends JudgingFlags {
  base?: string;
  partial?: boolean;
  clean?: boolean;
  replay: boolean;
  probe?: boolean;
  junit?: string[];
}

export function defineCheck(program: Command): void {
  const command = program
    .command('check')
    .description('run the tests, and judge them against the merge base: does this change prove less?')
    .usage('[options] [-- command...]')
    .argument('[command...]', "the test command (default: the policy's, else the test script or pytest)")
    .option('--base <ref>', 'compare with the commit at which HEAD left this (default: the default branch)')
    .option('--partial', 'the command picks its own tests, as turbo --affected does: base runs what head ran')
    .option('--clean', "run head in a scratch checkout too: no ignored files, few variables, base's protected paths")
    .option('--no-replay', "do not run base's version of the changed tests on the new source")
    .option('--probe', 'also do what the probe command does, for one joint verdict')
    .addOption(createJunitOption())
    .passThroughOptions();
  addJudgingFlags(command)
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt check',
        'test-receipt check --base release/2 --clean',
        'test-receipt check -- pytest tests/unit',
        'test-receipt check --partial -- npx turbo run test --affected',
      ),
    )
    .action(runCheck);
}

async function runCheck(command: string[], flags: Flags): Promise<void> {
  const { check, planCheck } = await import('@test-receipt/core');
  const plan = planCheck({
    ...flags,
    command,
    probe: flags.probe ? {} : undefined,
    output: flags.format === 'text' ? 'inherit' : 'stderr',
    progress: logProgress,
  });
  await printVerdict(await check(plan), flags, plan.checkout);
}
