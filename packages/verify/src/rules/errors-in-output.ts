import type { Comparison, RawFinding } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { blankNumbers } from './reporting/phrases.ts';

/** The line that names the error, in a JavaScript stack trace or at the end of a Python traceback. */
const TRACES = [
  /^.{0,200}?(\w*(?:Error|Exception)\b.*)\n\s+at \S/gm,
  /^Traceback \(most recent call last\):\n(?:[ \t].*\n)+(\S.*)/gm,
];

export function* errorsInOutput({ base, head }: Comparison): Iterable<RawFinding> {
  const [before, after] = [listOutputs(base), listOutputs(head)];
  if (before.length === 0 || head.intact.some(({ receipt }) => receipt.command.exitCode !== 0)) return;

  const known = new Set(before.flatMap(findErrors).map(blankNumbers));
  const details = [...new Set(after.flatMap(findErrors))].filter((line) => !known.has(blankNumbers(line)));
  if (details.length > 0) yield { message: 'The run printed a traceback that base did not', details };
}

function listOutputs({ intact }: ReceiptSet): string[] {
  return intact.flatMap(({ receipt }) => receipt.command.output ?? []);
}

function findErrors(output: string): string[] {
  const text = output.replaceAll('\r\n', '\n');
  return TRACES.flatMap((trace) => [...text.matchAll(trace)].flatMap(([, line]) => line ?? []));
}
