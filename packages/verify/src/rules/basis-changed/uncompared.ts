// `basis-changed` for test code that changed where the comparison cannot see: in a move, a build or a sparse checkout.
import { createHash } from 'node:crypto';
import { type BasisFile, classifyBasisFile, groupBy } from '@test-receipt/receipt';
import { UnparsableError } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listTests, type ReceiptSet } from '../../runs/receipt-set.ts';
import { wasScheduled } from '../../runs/test-status.ts';
import { CODE_KINDS } from '../../text/users.ts';
import { formatCount } from '../../wording.ts';
import { describeFileChange, shortenDigest } from '../reporting/phrases.ts';

/** `reported` are the files that have a finding on their own change. */
export function* reportUncompared(comparison: Comparison, reported: Set<string>): Iterable<RawFinding> {
  yield* reportMoves(comparison, reported);
  yield* reportUnplacedMoves(comparison);
  yield* reportNewlyBuilt(comparison);
  yield* reportLeftOut(comparison);
}

/** Tests that went to another file and were paired by their titles alone. */
function* reportMoves({ base, head, tests, reading }: Comparison, reported: Set<string>): Iterable<RawFinding> {
  const blind = tests.pairs.filter(
    (pair) =>
      pair.base.test.file !== pair.head.test.file &&
      wasScheduled(pair.base.test) &&
      !(pair.base.declaration && pair.head.declaration),
  );
  for (const [file, pairs] of groupBy(blind, (pair) => pair.head.test.file)) {
    if (file === undefined || reported.has(file)) continue;
    const now = head.basis.get(file) ?? head.ignored.get(file);
    const isWithheld = (old: BasisFile): boolean => old.length !== undefined && now?.length === undefined;
    const olds = [...new Set(pairs.flatMap((pair) => base.basis.get(pair.base.test.file ?? '') ?? []))].filter(
      (old) => !reported.has(old.path) && (old.digest !== now?.digest || isWithheld(old)),
    );
    if (olds.length === 0) continue;

    const fault = [reading.head.readModel(file), ...olds.map(({ path }) => reading.base.readModel(path))].find(
      (each) => each instanceof UnparsableError,
    );
    const why = head.ignored.has(file) ? 'Git ignores this file' : fault?.message;
    const from = olds.map(({ path }) => path).join(', ');
    // With the digest, so that a further change is a new finding.
    const digest = now ? ` (${shortenDigest(now.digest)})` : '';
    const message = `Tests moved here from ${from}${digest}, and what they check could not be compared`;
    yield {
      level: olds.some(isWithheld) ? 'hold' : undefined,
      file,
      message: why ? `${message}. ${why}` : message,
    };
  }
}

/** Where a report names no files, the tests of a file that went may live on in any new one. */
function* reportUnplacedMoves({ base, head, reading }: Comparison): Iterable<RawFinding> {
  const listOwn = (side: ReceiptSet, other: ReceiptSet): BasisFile[] =>
    reading.changed
      .flatMap((path) => (other.basis.has(path) ? [] : (side.basis.get(path) ?? [])))
      .filter(({ path, kind }) => kind === 'test' && !side.collected.has(path));
  const [before, after] = [listOwn(base, head), listOwn(head, base)];
  const dropCopies = (files: BasisFile[], others: BasisFile[]): BasisFile[] =>
    files.filter(({ digest }) => !others.some((other) => other.digest === digest));
  const [gone, fresh] = [dropCopies(before, after), dropCopies(after, before)];
  if (gone.length === 0 || fresh.length === 0 || listTests(base).every(({ file }) => file !== undefined)) return;
  if (gone.every(({ path }) => reading.base.findModel(path)) && fresh.every(({ path }) => reading.head.findModel(path)))
    return;

  yield {
    file: fresh[0]?.path,
    message: 'Tests may have moved to a new file, and what they check could not be compared',
    details: [
      ...gone.map((old) => `${old.path} ${describeFileChange(old, undefined)}`),
      ...fresh.map((now) => `${now.path} ${describeFileChange(undefined, now)}`),
    ],
  };
}

/**
 * A build is trusted to keep what its source checks, but the change that brings one in could put anything in its place.
 */
function* reportNewlyBuilt({ base, head, tests }: Comparison): Iterable<RawFinding> {
  const ranAsWritten = (file = ''): boolean => base.collected.has(file) && !base.builtAs.has(file);
  const sources = new Set([
    ...[...head.builtAs.keys()].filter(ranAsWritten),
    ...tests.pairs.filter((pair) => ranAsWritten(pair.base.test.file)).map((pair) => pair.head.test.file),
  ]);
  const details = [...head.builtAs].filter(([source]) => sources.has(source)).map((paths) => paths.join(' → '));
  if (details.length === 0) return;
  const message = `The tests of ${formatCount(details.length, 'file')} now run from a build, of which only the source was compared`;
  yield { message, details: details.sort() };
}

/** Test code that git holds and the checkout lacks is listed with the project's code, by git's id of its content. */
function* reportLeftOut({ base, head }: Comparison): Iterable<RawFinding> {
  const leftOut = [...base.code].filter(([path]) => CODE_KINDS.has(classifyBasisFile(path)));
  const changed = leftOut.filter(([path, id]) => head.code.get(path) !== id && !hasGitId(head.readText(path), id));
  if (changed.length === 0) return;

  const movedIds = new Set([...head.code].filter(([path]) => !base.code.has(path)).map(([, id]) => id));
  const details = changed.flatMap(([path, id]) => {
    const digest = head.code.get(path) ?? head.basis.get(path)?.digest;
    if (digest === undefined && movedIds.has(id)) return [];
    return `${path} ${describeFileChange({ digest: id }, digest === undefined ? undefined : { digest })}`;
  });
  const message = `${formatCount(details.length, 'file')} of test code changed outside a sparse checkout, and could not be compared`;
  if (details.length > 0) yield { file: changed.length === 1 ? changed[0]?.[0] : undefined, message, details };
}

function hasGitId(text: string | undefined, shortId: string): boolean {
  if (text === undefined) return false;
  const blob = `blob ${Buffer.byteLength(text)}\0${text}`;
  return ['sha1', 'sha256'].some((hash) => createHash(hash).update(blob).digest('hex').startsWith(shortId));
}
