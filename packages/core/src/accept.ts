import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ACCEPTED_FILE, checkLimit, LIMITS, sha256, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, writeAtomically } from '@test-receipt/record';
import { type AcceptedFinding, type Finding, RULES, type Verdict } from '@test-receipt/verify';
import { dropSpent } from './acceptance.ts';
import { findBase } from './base/find-commit.ts';
import { readAccepted } from './load-policy.ts';

type Remembered = Pick<Finding, 'id' | 'rule' | 'level' | 'message' | 'file' | 'accepted'>;
type Chosen = Omit<AcceptedFinding, 'reason'>;

interface LastVerdict {
  /** HEAD at that time. */
  commit?: string | undefined;
  findings: Remembered[];
}

export interface AcceptRequest {
  ids: string[];
  reason: string;
  /** Takes every finding of the last verdict that is open and can be accepted. */
  all?: boolean | undefined;
  /** Takes ids that the last verdict here does not have. */
  fromCi?: boolean | undefined;
}

export interface AcceptResult {
  /** One that no verdict here has is known by its id alone. */
  added: AcceptedFinding[];
  /** With `all`, the findings that cannot be accepted. */
  refused: Remembered[];
  spentCount: number;
}

/** What is typed to get past the flag, or left in from an example. */
const PLACEHOLDER =
  /^(|.|(.)\2+|todo|tbd|fixme|n ?a|none|null|undefined|foo|asdf|text|placeholder|(the |a |my |your |some |no )?reason( here)?|(say )?why( .* is (right|intended))?)$/u;

/** Beside git's index, where it is in no tree and no artifact, and each worktree has its own. */
function locateLastVerdict({ root, git }: Checkout): string {
  if (git) return path.join(path.dirname(git.index), 'test-receipt-verdict.json');
  return path.join(os.tmpdir(), `test-receipt-verdict-${sha256(root).slice(0, 16)}.json`);
}

/** Keeps a verdict's findings for `accept`. A checkout that cannot be written still gets its verdict. */
export function rememberVerdict(verdict: Verdict, checkout: Checkout): void {
  const findings = verdict.findings.map(({ id, rule, level, message, file, accepted }) => {
    return { id, rule, level, message, file, accepted };
  });
  try {
    writeAtomically(locateLastVerdict(checkout), JSON.stringify({ commit: checkout.git?.commit, findings }));
  } catch {
    // `accept` will take ids as it does in a fresh clone.
  }
}

function recallVerdict(checkout: Checkout): LastVerdict | undefined {
  const file = locateLastVerdict(checkout);
  return fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as LastVerdict) : undefined;
}

/** Accepts all of these findings, or none, and takes out the entries that no longer count. */
export function accept(request: AcceptRequest, checkout: Checkout): AcceptResult {
  const reason = checkReason(request.reason);
  const last = recallVerdict(checkout);
  const open = request.all ? listOpenFindings(last) : [];
  const refused = open.filter(({ rule }) => RULES[rule].fixed);
  const acceptable = open.filter((finding) => !refused.includes(finding));
  const ids = new Set([...request.ids.map((id) => id.toLowerCase()), ...acceptable.map(({ id }) => id)]);
  if (ids.size === 0) throw explainNothingToAccept(request, refused);

  // A verdict on this very commit would have the finding, so an id that it lacks is most likely mistyped.
  const takesUnknown = Boolean(request.fromCi) || !last || last.commit !== checkout.git?.commit;
  const date = new Date().toISOString();
  const added = [...ids].map((id) => ({ ...chooseFinding(id, last, takesUnknown), reason, date }));

  const entries = readAccepted(checkout);
  const live = dropSpent(entries, checkout, findBaseCommit(checkout));
  const accepted = [...live.filter(({ id }) => !ids.has(id)), ...added];
  const text = `${JSON.stringify({ version: 1, accepted }, null, 2)}\n`;
  checkLimit(`${ACCEPTED_FILE}, with these findings,`, Buffer.byteLength(text), LIMITS.accepted);
  writeAtomically(path.join(checkout.root, ACCEPTED_FILE), text);
  return { added, refused, spentCount: entries.length - live.length };
}

export function checkReason(given: string): string {
  const reason = given.trim();
  const words = reason.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (!PLACEHOLDER.test(words.join(' ')) && !/^(<[^<>]*>|\$\{?\w+\}?)$/.test(reason)) return reason;
  throw new TestReceiptError(
    'usage',
    reason ? `"${reason}" is a placeholder, and no reason.` : 'The reason is empty.',
    'Say why the change is right, for whoever reviews it: --reason "Coupons were retired".',
  );
}

function listOpenFindings(last: LastVerdict | undefined): Remembered[] {
  if (last) return last.findings.filter(({ level, accepted }) => level !== 'note' && accepted === undefined);
  const nextStep = 'Run "test-receipt check" first, or give the ids that CI printed.';
  throw new TestReceiptError('usage', 'No verdict has been given in this checkout.', nextStep);
}

function explainNothingToAccept({ all }: AcceptRequest, [refused]: Remembered[]): TestReceiptError {
  if (refused) return explainFixedRule(refused);
  if (all) return new TestReceiptError('usage', 'The last verdict has no open finding.', 'There is nothing to accept.');
  return new TestReceiptError('usage', 'No finding was named.', 'Give the ids that the verdict printed, or --all.');
}

function explainFixedRule({ id, rule }: Remembered): TestReceiptError {
  const nextStep = 'Mend its cause, and run the tests again.';
  return new TestReceiptError('usage', `${id} is ${rule}, which cannot be accepted.`, nextStep);
}

function chooseFinding(id: string, last: LastVerdict | undefined, takesUnknown: boolean): Chosen {
  const finding = last?.findings.find((each) => each.id === id);
  if (finding && RULES[finding.rule].fixed) throw explainFixedRule(finding);
  if (finding) return { id, rule: finding.rule, message: finding.message, file: finding.file };
  if (!/^[0-9a-f]{6}$/.test(id)) {
    const nextStep = 'An id has six digits from 0-9 and a-f, and stands beside its finding in the verdict.';
    throw new TestReceiptError('usage', `"${id}" is no id of a finding.`, nextStep);
  }
  if (takesUnknown) return { id };
  const nextStep = 'Give an id that "test-receipt check" prints. If only CI has this finding, add --from-ci.';
  throw new TestReceiptError('usage', `The last verdict has no finding ${id}.`, nextStep);
}

/** Not the last verdict's base: after `check --base HEAD`, that has entries which the branch still needs. */
function findBaseCommit(checkout: Checkout): string | undefined {
  try {
    return findBase(checkout).commit;
  } catch (error) {
    if (error instanceof TestReceiptError) return undefined;
    throw error;
  }
}
