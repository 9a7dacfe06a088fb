export { type BasisEntry, countTextBytes, createTextReader, packBasis, sha256 } from './basis.ts';
export { concat } from './concat.ts';
export { countListedTests, countRuns, countTests, mergeTests } from './counts.ts';
export { getErrorMessage, TestReceiptError } from './error.ts';
export { classifyBasisFile, isCode, isReport, isSource } from './file-kinds.ts';
export { compileGlobs, isGlobException, normalizeGlob } from './globs.ts';
export { groupBy, type NonEmpty } from './group-by.ts';
export { buildNameKey, buildRunGroupKey, formatRelease } from './identity.ts';
export { checkJsonLimits } from './json-limits.ts';
export {
  computeKeyId,
  createKeyPair,
  exportSpki,
  parsePublicKey,
  readSigningKey,
  SIGNING_KEY_VARIABLE,
} from './keys.ts';
export { checkLimit, createLimitError, type Limit, LIMITS } from './limits.ts';
export { memoize, memoizeWeakly } from './memoize.ts';
export * from './model.ts';
export { hasBailed, wasLeftOut } from './not-run.ts';
export { createDamagedError, type IntactReceipt, open, type OpenedReceipt, signAfresh } from './open.ts';
export { hasFailures, hasPassed } from './outcome.ts';
export {
  ACCEPTED_FILE,
  checkGlobLimits,
  parsePolicyJson,
  parsePolicyPaths,
  POLICY_FILE,
  type PolicyPaths,
  readPolicyPaths,
} from './policy-file.ts';
export { createRunReport, type RunReport } from './run-report.ts';
export { RUNNER_SECTIONS, TEST_SCRIPT } from './runner-files.ts';
export type { RunnerTraits } from './runner-traits.ts';
export { seal } from './seal.ts';
export { type Credential, findCredentials, WORD_BREAK } from './secrets/credentials.ts';
export { classifyValue, isReference, LEAST_SECRET_LOOK, looksAtLeast } from './secrets/looks.ts';
export { classifyName, listSecretVariables, SECRET_NAME, type Variable } from './secrets/names.ts';
export { replaceSpans, type Span } from './secrets/spans.ts';
export { findShard, removeShardOption } from './shard.ts';
export { decodeText, readBytes, readTextFile } from './text-file.ts';
export { isOneTree } from './tree.ts';
export { tryRead } from './try-read.ts';
