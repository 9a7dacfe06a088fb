// `expectation-changed` for what lies in files of its own: snapshots and fixtures.
import type { BasisFile } from '@test-receipt/receipt';
import { findLine, type Statement, UnparsableError } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { createDataReachCheck } from '../../runs/reach.ts';
import { hasBasis, type ReceiptSet } from '../../runs/receipt-set.ts';
import type { TestText } from '../../text/reading.ts';
import { formatCount } from '../../wording.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { describeFileChange } from '../reporting/phrases.ts';
import { MAX_SEPARATE_FINDINGS } from '../reporting/tests.ts';

interface Entry {
  value: string;
  line: number;
}

export function* reportStoredExpectations(comparison: Comparison): Iterable<RawFinding> {
  const { base, head, reading } = comparison;
  const changed = hasBasis(head) ? listChangedFiles(comparison) : [];
  if (changed.length === 0) return;
  const snapshots = reading.changed.filter((path) => path.endsWith('.snap') && head.basis.has(path));
  const entries = snapshots.flatMap((path) => [...(readEntries(reading.head, path)?.values() ?? [])]);
  const valuesInHead = new Set(entries.map(({ value }) => value));

  const reachChecks = [base, head].map(createDataReachCheck);
  const isOwn = ({ path }: BasisFile): boolean => reachChecks.some((isInReach) => isInReach(path));
  const others = changed.filter((file) => !isOwn(file));
  if (others.length > 0) {
    const message = `${formatCount(others.length, 'fixture or snapshot file')} of tests that no run covers changed or went`;
    yield { level: 'note', message, details: others.map(({ path }) => path) };
  }

  const unread: BasisFile[] = [];
  for (const old of changed.filter(isOwn)) {
    const file = old.path;
    const before = readEntries(reading.base, file);
    const after = head.basis.has(file) ? readEntries(reading.head, file) : new Map<string, Entry>();
    const [oldText, newText] = [base.readText(file), head.readText(file)];

    if (before && after) {
      yield* reportEntries(file, before, after, valuesInHead);
    } else if (oldText !== undefined && newText !== undefined) {
      yield { file, message: 'A snapshot changed', what: 'a snapshot changed', ...diffLines(oldText, newText) };
    } else {
      unread.push(old);
    }
  }
  yield* reportUnread(unread, head);
}

/** Base's snapshots and fixtures that changed or went. One that moved with its content did neither. */
function listChangedFiles({ base, head, reading }: Comparison): BasisFile[] {
  const newFiles = reading.changed.filter((path) => !base.basis.has(path));
  const newDigests = new Set(newFiles.map((path) => head.basis.get(path)?.digest));
  return reading.changed
    .flatMap((path) => base.basis.get(path) ?? [])
    .filter(({ kind }) => kind === 'snapshot' || kind === 'fixture')
    .filter(({ path, digest }) => head.basis.has(path) || !newDigests.has(digest));
}

function* reportEntries(
  file: string,
  before: Map<string, Entry>,
  after: Map<string, Entry>,
  valuesInHead: Set<string>,
): Iterable<RawFinding> {
  for (const [name, old] of before) {
    const now = after.get(name);
    // A snapshot follows its test to a new title or file.
    if (now?.value === old.value || (!now && valuesInHead.has(old.value))) continue;

    const texts = diffLines(old.value, now?.value ?? '');
    const what = `its snapshot ${now ? 'changed' : 'is gone'}`;
    yield { file, what, message: `${name}: ${what}`, ...texts, line: (now ?? old).line + texts.line - 1 };
  }
}

/** Reports the files of base whose text the receipts do not carry. */
function reportUnread(files: BasisFile[], head: ReceiptSet): RawFinding[] {
  const describe = (old: BasisFile): string => describeFileChange(old, head.basis.get(old.path));
  if (files.length > MAX_SEPARATE_FINDINGS) {
    const message = `${formatCount(files.length, 'fixture or snapshot file')} changed or went`;
    return [{ message, details: files.map((old) => `${old.path} ${describe(old)}`) }];
  }
  return files.map((old) => ({
    file: old.path,
    message: `A ${old.kind} ${describe(old)}; only its digest is in the receipts`,
  }));
}

/** The snapshots in a file of Jest's or Vitest's, by name. Undefined for any other file. */
function readEntries(text: TestText, path: string): Map<string, Entry> | undefined {
  const body = path.endsWith('.snap') ? text.readSyntax(path) : undefined;
  if (!body || body instanceof UnparsableError) return undefined;
  const entries = body.map(readEntry);
  return entries.every((entry) => entry !== undefined) && entries.length > 0 ? new Map(entries) : undefined;
}

/** exports[`name`] = `value` */
function readEntry(statement: Statement): [string, Entry] | undefined {
  const [target, value] = statement.kind === 'evaluate' && statement.value.name === '=' ? statement.value.parts : [];
  const [name, text] = [target?.parts[1]?.parts[0], value?.parts[0]];
  if (name?.kind !== 'literal' || text?.kind !== 'literal') return undefined;
  return [String(name.value), { value: String(text.value), line: findLine(statement.range) }];
}
