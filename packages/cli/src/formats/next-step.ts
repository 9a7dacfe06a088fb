// What the reader of a verdict should do, in the same words for every format.
import type { Judged } from '@test-receipt/core';
import { type Finding, formatCount, RULES, type Verdict } from '@test-receipt/verify';
import { formatProgram, spellCommands } from '../invocation.ts';
import type { RenderOptions } from './index.ts';

/** More ids than this make a command that nobody reads before pasting it. */
const MAX_IDS = 8;

/** Undefined where nothing is left to do. */
export function describeNextStep({ verdict, findings }: Verdict): string | undefined {
  if (verdict === 'clear') return undefined;
  const open = findings.filter(({ level, accepted }) => level === verdict && accepted === undefined);
  if (open.length > 0 && open.every(({ awaitsApproval }) => awaitsApproval))
    return 'Get the change approved, and run this job again.';
  if (verdict === 'hold') return `Mend ${formatCount(open.length, 'finding')} before you merge.`;
  if (open.length === 0) return 'Read the accepted findings and their reasons before you merge.';
  return `Read ${formatCount(open.length, 'finding')} before you merge.`;
}

/** The command that accepts all that fails the check and can be accepted. It has no reason, since `accept` asks for one. */
export function formatAcceptCommand(
  { findings }: Verdict,
  { root, failOn, isInCi }: RenderOptions,
): string | undefined {
  const failsCheck = ({ level, accepted }: Finding): boolean =>
    level === 'hold' || (level === 'review' && failOn === 'unaccepted' && accepted === undefined);
  const isOpen = ({ rule, awaitsApproval }: Finding): boolean => !RULES[rule].fixed && !awaitsApproval;
  const ids = findings.filter((each) => failsCheck(each) && isOpen(each)).map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const operands = isInCi ? [...ids, '--from-ci'] : ids.length > MAX_IDS ? ['--all'] : ids;
  return `${formatProgram(root)} accept ${operands.join(' ')}`;
}

/** The details of `no-receipt` are advice, which names commands. A rule cannot know how they are started. */
export function spellAdvisedCommands(judged: Judged, root: string): Judged {
  const findings = judged.verdict.findings.map((finding) =>
    finding.rule === 'no-receipt' && finding.details
      ? { ...finding, details: finding.details.map((line) => spellCommands(line, root)) }
      : finding,
  );
  return { ...judged, verdict: { ...judged.verdict, findings } };
}
