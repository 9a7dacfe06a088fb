// What `acceptance: approved` asks of a review, on either service.
import type { Approval } from '@test-receipt/verify';

/** An approval that has been neither withdrawn nor dismissed. */
export interface Approver {
  name: string;
  isAuthor: boolean;
  /** False if it was given before the last push. */
  isCurrent: boolean;
  findStanding(): Promise<'writer' | 'reader' | 'bot'>;
}

const RULE = 'It counts once a person with write access, other than the author, approves';

export async function findApprover(commit: string, approvers: Approver[]): Promise<Approval> {
  const objections: string[] = [];
  for (const approver of approvers) {
    const objection = await findObjection(approver);
    if (!objection) return { by: approver.name };
    objections.push(`${approver.name} ${objection}.`);
  }
  return { missing: [`${RULE} ${commit.slice(0, 7)}.`, ...objections].join('\n') };
}

async function findObjection(approver: Approver): Promise<string | undefined> {
  if (approver.isAuthor) return 'is the author';
  if (!approver.isCurrent) return 'approved before the last push';
  return { writer: undefined, reader: 'has no write access', bot: 'is a bot' }[await approver.findStanding()];
}
