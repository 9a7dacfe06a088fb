import type { Command } from 'commander';
import type { JudgeFlags, StoreFlags } from '../ci/github.ts';

/** Not in the list of commands: only action.yml calls it, and always its own copy. */
export function defineGithub(program: Command): void {
  const github = program.command('github', { hidden: true }).description('the steps of the GitHub Action');
  github
    .command('store')
    .description("put this job's receipts in a folder to upload, signed afresh if a key is set")
    .option('--gather', 'take those that the other jobs of this run stored')
    .option('--matrix <json>', "this job's leg of a matrix")
    .action(async (flags: StoreFlags) => (await import('../ci/github.ts')).store(flags));
  github
    .command('judge')
    .description("judge them against base's, and write the summary, the annotations and the page")
    .argument('<artifact>', 'the name that "store" gave')
    .option('--no-rebuild', 'run no tests, even if base has no artifact')
    .option('--strict', 'exit 1 on review too')
    .action(async (artifact: string, flags: JudgeFlags) => (await import('../ci/github.ts')).judge(artifact, flags));
}
