// The one reader of the policy's text and of its lists of globs. `verify` checks the other keys, since it knows the rules.
import path from 'node:path';
import { getErrorMessage, TestReceiptError } from './error.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { readTextFile } from './text-file.ts';

export const POLICY_FILE = 'test-receipt.json';
export const ACCEPTED_FILE = '.test-receipt-accepted.json';

/** The part of a policy that decides what gets recorded. */
export interface PolicyPaths {
  /** Globs of paths whose change is a hold. */
  protect?: string[];
  /** Globs of generated paths, which stay out of the tree and the basis. */
  ignore?: string[];
}

/** Parses a policy or a list of accepted findings. `source` names where the text came from, for the message. */
export function parsePolicyJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const nextStep = 'JSON takes double quotes, no comments, no comma before a closing bracket and no merge markers.';
    throw new TestReceiptError('bad-policy', `${source} is not JSON: ${getErrorMessage(cause)}.`, nextStep, { cause });
  }
}

/** Refuses a list of which `keepUsableGlobs` would drop a part for its size. */
export function checkGlobLimits(globs: string[], subject: string): void {
  checkLimit(subject, globs.length, LIMITS.globs);
  for (const glob of globs) checkLimit(subject, glob.length, LIMITS.globLength);
}

function keepUsableGlobs(value: unknown): string[] {
  const isGlob = (glob: unknown): glob is string =>
    typeof glob === 'string' && glob !== '' && glob.length <= LIMITS.globLength.max;
  return Array.isArray(value) ? value.slice(0, LIMITS.globs.max).filter(isGlob) : [];
}

/**
 * The globs that a recorder takes from a policy's text. A recorder does not judge, so it passes over what is faulty.
 * Whatever judges with that policy refuses it.
 */
export function parsePolicyPaths(text = '{}'): PolicyPaths {
  try {
    const { ignore, protect } = parsePolicyJson(text, POLICY_FILE) as Record<string, unknown>;
    return { ignore: keepUsableGlobs(ignore), protect: keepUsableGlobs(protect) };
  } catch {
    return {};
  }
}

/** The globs of the checkout's own policy. There are none if that file is missing or cannot be read. */
export function readPolicyPaths(root: string): PolicyPaths {
  try {
    return parsePolicyPaths(readTextFile(path.join(root, POLICY_FILE), LIMITS.policy));
  } catch {
    return {};
  }
}
