export { type BasisEntry, packBasis, sha256, textBytesOf, textReader } from './basis.ts';
export { concat } from './concat.ts';
export { countRuns, countTests, mergeTests, testsListedIn } from './counts.ts';
export { type ErrorCode, messageOf, TestReceiptError } from './error.ts';
export { classifyBasisFile, isCode, isReport, isSource } from './file-kinds.ts';
export { compileGlobs, isGlobException, normalizeGlob } from './globs.ts';
export { groupBy } from './group-by.ts';
export { nameOf, releaseOf, slotOf } from './identity.ts';
export { checkJsonLimits } from './json-limits.ts';
export { configuredSigningKey, keyIdOf, newKeyPair, parsePublicKey, SIGNING_KEY_VARIABLE, spkiOf } from './keys.ts';
export { checkLimit, type Limit, LIMITS, overLimit } from './limits.ts';
export * from './model.ts';
export { damaged, type IntactReceipt, open, type OpenedReceipt, signAfresh } from './open.ts';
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
export { newReport, type RunReport } from './run-report.ts';
export { seal } from './seal.ts';
export { findShard, removeShardOption } from './shard.ts';
export { decodeText, readBytes, readTextFile } from './text-file.ts';
export { isOneTree } from './tree.ts';
