import { type Command, Option } from 'commander';
import { VERDICT_FORMATS, type VerdictFormat } from './formats/index.ts';

export interface JudgingFlags {
  format: VerdictFormat;
  policy?: string;
  strict?: boolean;
  verbose?: boolean;
}

export function createFormatOption(formats: object): Option {
  return new Option('--format <format>', 'how to print it').choices(Object.keys(formats)).default('text');
}

/** Adds the flags of every command that ends in a verdict. */
export function addJudgingFlags(command: Command): Command {
  return command
    .option('--policy <file>', 'judge by this policy')
    .option('--strict', 'exit 1 on review too')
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
