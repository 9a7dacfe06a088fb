import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ACCEPTED_FILE, checkLimit, LIMITS, sha256, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, writeAtomically } from '@test-receipt/record';
import { type Finding, RULES, type Verdict } from '@test-receipt/verify';
import { readAccepted } from './load-policy.ts';

type Remembered = Pick<Finding, 'id' | 'rule' | 'message' | 'file'>;

/** Beside git's index, where it is in no tree and no artifact, and each worktree has its own. */
function locateLastVerdict({ root, git }: Checkout): string {
  if (git) return path.join(path.dirname(git.index), 'test-receipt-findings.json');
  return path.join(os.tmpdir(), `test-receipt-findings-${sha256(root).slice(0, 16)}.json`);
}

/** Keeps a verdict's findings for `accept`. A checkout that cannot be written still gets its verdict. */
export function rememberVerdict({ findings }: Verdict, checkout: Checkout): void {
  const remembered: Remembered[] = findings.map(({ id, rule, message, file }) => ({ id, rule, message, file }));
  try {
    if (findings.length > 0) writeAtomically(locateLastVerdict(checkout), JSON.stringify(remembered));
    else fs.rmSync(locateLastVerdict(checkout), { force: true });
  } catch {
    // `accept` will say that it knows no such finding.
  }
}

/** Accepts all of these findings of the last verdict, or none. */
export function accept(ids: string[], reason: string, checkout: Checkout): Remembered[] {
  const file = locateLastVerdict(checkout);
  const known = fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Remembered[]) : [];
  const chosen = [...new Set(ids.map((id) => id.toLowerCase()))].map((id) => {
    const finding = known.find((each) => each.id === id);
    if (!finding) {
      const nextStep = 'Run "test-receipt check" or "diff" in this checkout, and give an id that it prints.';
      throw new TestReceiptError('usage', `The last verdict has no finding ${id}.`, nextStep);
    }
    if (!RULES[finding.rule].fixed) return finding;
    throw new TestReceiptError(
      'usage',
      `${id} is ${finding.rule}, which cannot be accepted.`,
      'Mend its cause, and run the tests again.',
    );
  });

  const kept = readAccepted(checkout).filter(
    (old) => !chosen.some(({ id, message }) => id === old.id && message === old.message),
  );
  const accepted = [...kept, ...chosen.map((finding) => ({ ...finding, reason }))];
  const text = `${JSON.stringify({ version: 1, accepted }, null, 2)}\n`;
  checkLimit(`${ACCEPTED_FILE}, with these findings,`, Buffer.byteLength(text), LIMITS.accepted);
  writeAtomically(path.join(checkout.root, ACCEPTED_FILE), text);
  return chosen;
}
