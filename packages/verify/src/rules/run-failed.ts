import type { Command } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCommand, splitMessage } from '../wording.ts';
import { listFailures, shortenFailures } from './reporting/failures.ts';

/** How much of the end of the output is shown, where no test says why the command failed. */
const MAX_OUTPUT_LINES = 15;
const AS_ON_BASE = 'It fails on base too, so this change did not cause it';

export function* runFailed({ base, head }: RuleContext): Iterable<RawFinding> {
  const ofBase = (base?.intact ?? []).map(({ receipt }) => receipt);
  const earlier = new Map(ofBase.flatMap(listFailures).map((failure) => [identify(failure), failure]));
  const findings: RawFinding[] = [];
  for (const { receipt } of head.intact) {
    const { argv, exitCode, output } = receipt.command;
    // A failure under a command that exited 0 is `exit-masked`.
    if (exitCode === 0) continue;

    const failures = listFailures(receipt).map((failure) => compareFailures(failure, earlier.get(identify(failure))));
    if (failures.length > 0) {
      findings.push(...shortenFailures(failures.sort((a, b) => Number(!b.alsoInBase) - Number(!a.alsoInBase))));
    } else if (exitCode) {
      const recorded = receipt.runs.some((run) => run.refusal) ? ' among those that were recorded' : '';
      const message = `${formatCommand(argv)} exited ${exitCode}, with no failed test${recorded}`;
      const finding = { message, details: output ? splitMessage(output).slice(-MAX_OUTPUT_LINES) : undefined };
      yield ofBase.some(({ command }) => endsAlike(command, receipt.command)) ? markOld(finding) : finding;
    }
  }
  const headline = findings.every(({ alsoInBase }) => alsoInBase) ? 'The run failed, as it does on base' : undefined;
  for (const finding of findings) yield { ...finding, headline };
}

function identify({ file, message }: RawFinding): string {
  return `${file}\0${message}`;
}

/** Base may have failed only for what its sandbox lacks, so the same test must also fail with the same words. */
function compareFailures(now: RawFinding, earlier: RawFinding | undefined): RawFinding {
  if (!earlier) return now;
  if (blur(earlier.details?.slice(0, 1)) === blur(now.details?.slice(0, 1))) return markOld(now);
  return { ...now, details: ['It fails on base too, but in another way', ...(now.details ?? [])] };
}

function endsAlike(base: Command, head: Command): boolean {
  const readEnd = ({ output }: Command): string => blur(splitMessage(output).slice(-MAX_OUTPUT_LINES));
  return base.exitCode === head.exitCode && Boolean(head.output) && readEnd(base) === readEnd(head);
}

/** Leaves out what differs between two runs of the same failure: paths, and numbers such as times and ports. */
function blur(lines: string[] = []): string {
  return lines.map((line) => line.split(/\s+/).map((word) => (/[\d/\\]/.test(word) ? '' : word))).join();
}

function markOld(finding: RawFinding): RawFinding {
  const advice = 'Mend it in a change of its own. Until then no change can pass.';
  return { ...finding, alsoInBase: true, advice, details: [AS_ON_BASE, ...(finding.details ?? [])] };
}
