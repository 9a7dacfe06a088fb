import type { KeyObject } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {
  ACCEPTED_FILE,
  LIMITS,
  type OpenedReceipt,
  parsePublicKey,
  POLICY_FILE,
  readTextFile,
  TestReceiptError,
} from '@test-receipt/receipt';
import { type Checkout, readCommittedText, tryGit } from '@test-receipt/record';
import { type AcceptedFinding, parseAccepted, parsePolicy, type Policy, createReceiptSet } from '@test-receipt/verify';

/** The change that mends base's policy is judged by base's policy too. */
const WAY_OUT =
  'Until base has the mended file, name it with --policy. "hook", "github" and "gitlab" have no such flag: commit or merge the mended file first.';

/** The policy that the caller named, if any. An empty name, as from an unset variable, must not drop its keys in silence. */
export function readGivenPolicy(file: string | undefined): Policy | undefined {
  if (file === '') {
    const nextStep =
      'Give the path of a policy file, or leave the option out. If a variable holds it, check that it is set.';
    throw new TestReceiptError('usage', 'The path of the policy is empty.', nextStep);
  }
  return file ? readPolicyFile(file) : undefined;
}

function readPolicyFile(file: string): Policy {
  return parsePolicy(readTextFile(file, LIMITS.policy), file);
}

export function readCheckoutPolicy({ root }: Checkout): Policy {
  const file = path.join(root, POLICY_FILE);
  return fs.existsSync(file) ? readPolicyFile(path.relative('.', file)) : {};
}

/** Undefined if the checkout lacks that commit, or the commit has no policy. */
export function readCommittedPolicy({ root }: Checkout, commit: string): Policy | undefined {
  const text = readCommittedText(root, commit, POLICY_FILE);
  const source = `${POLICY_FILE} at ${commit.slice(0, 7)}`;
  if (text !== undefined) return parseBasePolicy(text, source);
  // A partial clone lists files whose text it has yet to fetch. To go on would drop the policy that the change edits.
  if (!tryGit(['ls-tree', commit, '--', POLICY_FILE], { cwd: root }).stdout) return undefined;
  const nextStep = 'In a partial clone, let git fetch from origin, or check out with no filter.';
  throw new TestReceiptError('cannot-tell', `Git cannot read ${source}.`, nextStep);
}

/**
 * The policy that base's receipts carry. A key inside a receipt is never trusted, so its keys come from git, unless the
 * caller `hasKeys` of their own.
 */
export function readBasePolicy(base: OpenedReceipt[], checkout: Checkout, hasKeys = false): Policy {
  const side = createReceiptSet(base);
  const text = side.readText(POLICY_FILE);
  if (text === undefined) {
    if (!side.basis.has(POLICY_FILE)) return {};
    const message = `Base had a ${POLICY_FILE}, but its receipt does not carry it: it is a link, or over the limit of ${LIMITS.policy.name}.`;
    throw new TestReceiptError('cannot-tell', message, WAY_OUT);
  }
  const { publicKeys: named = [], ...policy } = parseBasePolicy(text, `${POLICY_FILE} of base`);
  if (named.length === 0 || hasKeys) return policy;
  const { commit = '' } = side.intact[0]!.receipt.tree;
  const isCommit = /^[0-9a-f]{40,64}$/.test(commit);
  const publicKeys = isCommit ? readCommittedPolicy(checkout, commit)?.publicKeys : undefined;
  if (publicKeys?.length) return { ...policy, publicKeys };
  throw new TestReceiptError(
    'cannot-tell',
    `Base's policy names publicKeys, but git cannot supply them from base's commit${isCommit ? ` (${commit.slice(0, 7)})` : ''}, and a key inside a receipt is never trusted.`,
    'Fetch that commit, or check out the whole history. "diff" also takes the keys from --public-key or --policy.',
  );
}

function parseBasePolicy(text: string, source: string): Policy {
  try {
    return parsePolicy(text, source);
  } catch (cause) {
    if (!(cause instanceof TestReceiptError)) throw cause;
    throw new TestReceiptError(cause.code, cause.message, `${cause.nextStep} ${WAY_OUT}`, { cause });
  }
}

export function loadTrustedKeys(files: string[] = [], { publicKeys = [] }: Policy = {}): KeyObject[] {
  return [
    ...files.map((file) => parsePublicKey(readTextFile(file), file)),
    ...publicKeys.map((pem, n) => parsePublicKey(pem, `Entry ${n + 1} of the policy's publicKeys`)),
  ];
}

export function readAccepted({ root }: Checkout): AcceptedFinding[] {
  const file = path.relative('.', path.join(root, ACCEPTED_FILE));
  return fs.existsSync(file) ? parseAccepted(readTextFile(file, LIMITS.accepted), file) : [];
}

/** None if the commit has no such file. */
export function readCommittedAccepted({ root }: Checkout, commit: string): AcceptedFinding[] {
  const text = readCommittedText(root, commit, ACCEPTED_FILE);
  return text !== undefined ? parseAccepted(text, `${ACCEPTED_FILE} at ${commit.slice(0, 7)}`) : [];
}
