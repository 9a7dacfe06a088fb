// `basis-changed` at hold, for the paths that the policy protects.
import { compileGlobs, isCode, isGlobException, parsePolicyPaths, POLICY_FILE } from '@test-receipt/receipt';
import { locateKeyChange } from '../../config/key-change.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasBasis, type ReceiptSet } from '../../runs/receipt-set.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { showKeyChanges } from '../reporting/config-keys.ts';
import { describeFileChange } from '../reporting/phrases.ts';

export function* reportProtectedPaths(comparison: Comparison): Iterable<RawFinding> {
  const { base, head, reading, policy, config } = comparison;
  if (!policy.protect?.length || !hasBasis(base) || !hasBasis(head)) return;
  const isProtected = compileGlobs(policy.protect);
  yield* reportUnmatchedGlobs(policy.protect, base, head);

  const readProtection = (side: ReceiptSet): ((file: string) => boolean) =>
    compileGlobs(parsePolicyPaths(side.readText(POLICY_FILE)).protect);
  const [inBase, inHead] = [readProtection(base), readProtection(head)];
  // A file that only its protection put in the basis leaves with it. Only of code does a receipt still show if it is
  // there.
  const isReleased = (file: string): boolean =>
    base.basis.get(file)?.kind === 'protected' &&
    !head.basis.has(file) &&
    inBase(file) &&
    !inHead(file) &&
    (head.code.has(file) || !isCode(file));

  for (const file of reading.changed.filter((each) => isProtected(each))) {
    if (isReleased(file)) {
      yield { level: 'hold', file, message: "This file's protection was removed from the policy" };
      continue;
    }
    const [before, after] = [base.readText(file), head.readText(file)];
    const lines = before !== undefined && after !== undefined ? diffLines(before, after) : {};
    const message = `A protected file ${describeFileChange(base.basis.get(file), head.basis.get(file))}`;
    const finding = { file, message, ...lines };
    const keys = [...config.lowered, ...config.edited].filter((each) => locateKeyChange(each).file === file);
    yield { level: 'hold', ...finding, ...(keys.length > 0 && { ...showKeyChanges(keys), formerly: finding }) };
  }

  // A recorder that did not know of the protection lists such files among the code.
  for (const file of new Set([...base.code.keys(), ...head.code.keys()])) {
    if (!isProtected(file) || base.basis.has(file) || head.basis.has(file)) continue;
    const [old, now] = [base.code.get(file), head.code.get(file)].map((digest) => (digest ? { digest } : undefined));
    if (old?.digest !== now?.digest)
      yield { level: 'hold', file, message: `A protected file ${describeFileChange(old, now)}` };
  }
}

/** A mistyped glob protects nothing. It may also be meant for a file that must never appear, so it is only a note. */
function* reportUnmatchedGlobs(globs: string[], ...sides: ReceiptSet[]): Iterable<RawFinding> {
  const files = sides.flatMap(({ basis, code }) => [...basis.keys(), ...code.keys()]);
  for (const glob of globs) {
    // An exception takes back a part of what comes before it, and protects nothing by itself.
    if (isGlobException(glob) || files.some(compileGlobs([glob]))) continue;
    yield {
      level: 'note',
      message: `The policy protects "${glob}", which matches no recorded file`,
      details: ['A glob starts at the root of the repository and uses "/". For any folder, begin it with "**/".'],
    };
  }
}
