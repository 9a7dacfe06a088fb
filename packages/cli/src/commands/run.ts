import type { Command } from 'commander';
import { createJunitOption, formatExamples } from '../options.ts';

interface Flags {
  junit?: string[];
}

export function defineRun(program: Command): void {
  program
    .command('run')
    .description('run a test command and record it, with no configuration; it does not judge')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the command and its arguments')
    .addOption(createJunitOption())
    .passThroughOptions()
    .addHelpText('after', '\nExits as the command did, or with 127 if it cannot be started.')
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt run -- npm test',
        'test-receipt run -- pytest -x',
        'test-receipt run --junit "**/surefire-reports/TEST-*.xml" -- mvn test',
      ),
    )
    .action(run);
}

async function run(argv: string[], { junit }: Flags): Promise<void> {
  const { runRecorded } = await import('../recorded-run.ts');
  await runRecorded(argv, junit);
}
