import { type Command, InvalidArgumentError } from 'commander';
import { AUDIT_FORMATS, type AuditFormat } from '../formats/index.ts';
import { createFormatOption, createJunitOption, formatExamples } from '../options.ts';
import { logProgress } from '../terminal.ts';

const DEFAULT_TIMEOUT = 900;
/** Node's timers take no longer delay. */
const MAX_TIMEOUT = 2_000_000;

interface Flags {
  format: AuditFormat;
  maxCount?: number;
  editedTests?: boolean;
  install: boolean;
  saveReceipts?: string;
  timeout: number;
  junit?: string[];
  policy?: string;
  verbose?: boolean;
}

export function defineAudit(program: Command): void {
  program
    .command('audit')
    .description('judge past commits, each against its parent: what would this tool have said?')
    .usage('[options] [range] [-- command...]')
    .argument('[range]', 'such as v1.0..main, or one commit (default: the last 30 commits)')
    .argument('[command...]', "the test command (default: the policy's, else the test script or pytest)")
    .option('--max-count <n>', 'only the latest n commits', parsePositive)
    .option('--edited-tests', 'only commits that change or delete lines of test files')
    .option('--no-install', 'run every commit on the packages that you have installed, whatever its lockfile says')
    .option('--save-receipts <dir>', 'write the receipt of each commit to dir/COMMIT.json, for show and diff')
    .option('--timeout <seconds>', 'stop an install, build or test run after this long', parsePositive, DEFAULT_TIMEOUT)
    .addOption(createJunitOption())
    .option('--policy <file>', "judge by this policy (default: each parent's)")
    .option('--verbose', 'print every finding in full')
    .addOption(createFormatOption(AUDIT_FORMATS))
    .addHelpText('after', '\nExits 0 whatever the verdicts, and 2 on bad usage.')
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt audit',
        'test-receipt audit v1.0..main --policy test-receipt.json',
        'test-receipt audit --edited-tests --max-count 20 -- pytest tests/unit',
      ),
    )
    .action((_range, _command, flags: Flags, self: Command) => run(self, flags));
}

function parsePositive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

/** Commander drops the `--`, and would take the first word of a command for the range. */
function splitOperands(self: Command): { range: string | undefined; command: string[] } {
  const dashes = process.argv.indexOf('--', process.argv.indexOf(self.name()));
  const command = dashes === -1 ? [] : process.argv.slice(dashes + 1);
  const [range, surplus] = self.args.slice(0, self.args.length - command.length);
  if (surplus !== undefined) self.error('error: audit takes one range. The test command goes after --.');
  return { range, command };
}

async function run(self: Command, flags: Flags): Promise<void> {
  const operands = splitOperands(self);
  const { audit, planAudit } = await import('@test-receipt/core');
  const timeout = Math.min(flags.timeout, MAX_TIMEOUT);
  const plan = planAudit({ ...flags, ...operands, timeout, progress: logProgress });
  const audited = await audit(plan);
  const { renderAudit } = await AUDIT_FORMATS[flags.format]();
  process.stdout.write(await renderAudit(audited, { verbose: flags.verbose ?? false, root: plan.checkout.root }));
}
