import { type Command, Option } from 'commander';
import { VERDICT_FORMATS, type VerdictFormat } from './formats/index.ts';

const FAIL_ON = ['hold', 'unaccepted', 'review'] as const;

export interface ExitFlags {
  failOn?: (typeof FAIL_ON)[number] | undefined;
  strict?: boolean | undefined;
}

export interface JudgingFlags extends ExitFlags {
  format: VerdictFormat;
  policy?: string;
  verbose?: boolean;
}

export function createFormatOption(formats: object): Option {
  return new Option('--format <format>', 'how to print it').choices(Object.keys(formats)).default('text');
}

export function addExitFlags(command: Command): Command {
  const description = 'what exits 1: a hold (the default), also a review that nobody accepted, or any review';
  return command
    .addOption(new Option('--fail-on <what>', description).choices(FAIL_ON))
    .option('--strict', 'the same as --fail-on review');
}

/** Adds the flags of every command that ends in a verdict. */
export function addJudgingFlags(command: Command): Command {
  return addExitFlags(command.option('--policy <file>', 'judge by this policy'))
    .option('--verbose', 'print every finding in full')
    .addOption(createFormatOption(VERDICT_FORMATS))
    .addHelpText('after', '\nExits 0 on clear and review, 1 on hold, and 2 when it cannot tell.');
}

export function createRepeatableOption(flags: string, description: string): Option {
  const add = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  return new Option(flags, `${description}; may be repeated`).argParser(add);
}

export function createPublicKeyOption(): Option {
  return createRepeatableOption('--public-key <file>', 'trust only receipts that this key signed');
}

export function createJunitOption(): Option {
  return createRepeatableOption('--junit <glob>', 'also read the JUnit XML that the command writes there');
}

export function formatExamples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
