import type { Command } from 'commander';
import { examples } from '../options.ts';

export function defineGitlab(program: Command): void {
  program
    .command('gitlab')
    .description("in a GitLab job: judge the test jobs' receipts against base's, and write test-receipt-report/")
    .option('--strict', 'exit 1 on review too')
    .addHelpText('after', examples('test-receipt gitlab'))
    .action(async (flags: { strict?: boolean }) => (await import('../ci/gitlab.ts')).judge(flags));
}
