import { removeShardOption } from '@test-receipt/receipt';
import escapeStringRegexp from 'escape-string-regexp';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { escapeCommand, formatCommand } from '../wording.ts';

const FOLDER = String.raw`(?:[A-Za-z]:)?[/\\]\S*`;
/** What each mark of the mask may stand for. None takes in a space, behind which a script could have further words. */
const MARKS = new Map([
  ['***', String.raw`\S+`],
  ['<host>', String.raw`[\w.-]+`],
  ['<tmp>', FOLDER],
  ['<node>', FOLDER],
  ['~', `(?:~|${FOLDER})`],
]);
/** More marks in one word would make the search slow. */
const MAX_MARKS = 5;

export function* commandChanged({ base, head, policy }: RuleContext): Iterable<RawFinding> {
  if (policy.command) {
    const designated = stripShardArguments(policy.command);
    const isDesignated = (words: string[]): boolean =>
      words.length === designated.length && words.every((word, n) => matchesMasked(word, designated[n]!));
    const given = head.intact.map(({ receipt }) => receipt.command).filter(({ witness }) => witness === 'parent');
    const other = given.map(({ argv }) => stripShardArguments(argv)).find((words) => !isDesignated(words));
    if (other !== undefined) {
      yield { level: 'hold', ...describeDifference("The command is not the policy's", [designated], [other]) };
      return;
    }
  }
  const [before, after] = [base ? listCommands(base) : [], listCommands(head)];
  if (before.length > 0 && after.length > 0 && joinLines(before, escapeCommand) !== joinLines(after, escapeCommand))
    yield describeDifference('The command differs from that of base', before, after);
}

function describeDifference(message: string, before: string[][], after: string[][]): RawFinding {
  const word = (format: typeof formatCommand) => ({
    message,
    before: joinLines(before, format),
    after: joinLines(after, format),
  });
  return { ...word(formatCommand), formerly: word(escapeCommand) };
}

function joinLines(commands: string[][], format: typeof formatCommand): string {
  return [...new Set(commands.map(format))].sort().join('\n');
}

/** An import's arguments name a report, and say nothing of how the tests ran. */
function listCommands({ intact }: ReceiptSet): string[][] {
  const commands = intact.map(({ receipt }) => receipt.command).filter(({ witness }) => witness !== 'importer');
  return commands.map(({ argv }) => stripShardArguments(argv));
}

/** A command's words without shard arguments, or the `--` that only they needed. */
function stripShardArguments(argv: string[]): string[] {
  const words = removeShardOption(argv);
  return words.at(-1) === '--' ? words.slice(0, -1) : words;
}

/** A receipt's words are masked, and the policy's are not. A word may be a whole script, with any number of marks. */
function matchesMasked(masked: string, word: string): boolean {
  const [maskedPieces, pieces] = [masked.split(/(\s+)/), word.split(/(\s+)/)];
  return maskedPieces.length === pieces.length && maskedPieces.every((piece, n) => fitsMarks(piece, pieces[n]!));
}

function fitsMarks(masked: string, word: string): boolean {
  const parts = masked.split(/(\*\*\*|<host>|<tmp>|<node>|~)/);
  if (masked === word || parts.length > 2 * MAX_MARKS + 1) return masked === word;
  const pattern = parts.map((part) => MARKS.get(part) ?? escapeStringRegexp(part));
  return new RegExp(`^${pattern.join('')}$`).test(word);
}
