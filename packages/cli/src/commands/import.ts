import type { Command } from 'commander';
import type { ImportFlags } from '../import-reports.ts';
import { formatExamples } from '../options.ts';

export function defineImport(program: Command): void {
  program
    .command('import')
    .description('make a receipt from JUnit XML, with the tree and basis of this checkout; it does not judge')
    .argument('<xml...>', 'all reports of one run: files, folders or globs')
    .option('--exit-code <n>', "the runner's exit code; without it a verdict is review at best")
    .option('--dir <folder>', 'where the receipt goes (default: test-receipts/ at the repository root)')
    .option('--name <name>', 'a label that keeps this receipt apart from others of this directory')
    .option('--shard <index/total>', 'the part of the suite that the reports hold, such as 1/3')
    .addHelpText(
      'after',
      formatExamples(
        'rm -f x.xml; pytest --junitxml=x.xml; test-receipt import x.xml --exit-code $? && test-receipt verify',
        "test-receipt import '**/surefire-reports/TEST-*.xml' --exit-code 0 --name java",
      ),
    )
    .action(async (named: string[], flags: ImportFlags) => {
      const { importReports } = await import('../import-reports.ts');
      await importReports(named, flags);
    });
}
