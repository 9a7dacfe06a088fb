import { sha256 } from '@test-receipt/receipt';
import type { FindingWording, RawFinding } from '../rule-context.ts';
import type { Level, RuleName } from '../rule-table.ts';

/** A raw finding with its rule, and the level that the policy gives it. */
export interface GradedFinding extends RawFinding {
  rule: RuleName;
  level: Level;
  /** A finding's id is the start of this. */
  digest: string;
  /** The reason for which it was accepted. */
  accepted?: string | undefined;
  awaitsApproval?: boolean;
  /** For a group, the findings that it stands for. None of them is a group of its own. */
  members?: GradedFinding[];
}

export const RANK: Record<Level | 'off', number> = { off: 0, note: 1, review: 2, hold: 3 };

/** In hex digits: short enough to type. An entry that gives the rule and the message must match in those too. */
export const ID_LENGTH = 6;

/** Users have stored ids that were made in just this way, so it must not change. */
export function digestWording(rule: RuleName, { message, file, before, after, details }: FindingWording): string {
  return sha256(JSON.stringify([rule, message, file, before, after, details?.map(stripPositions)]));
}

function stripPositions(line: string): string {
  return line.replace(/:\d+(:\d+)?\b/g, '');
}
