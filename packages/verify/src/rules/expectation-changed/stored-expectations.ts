// `expectation-changed` for what lies in files of its own: snapshots and fixtures.
import { findLine, type Statement, UnparsableError } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasBasis } from '../../runs/receipt-set.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import type { TestText } from '../../text/reading.ts';
import { formatCount, describeFileChange } from '../../wording.ts';

const rule = 'expectation-changed';
const MAX_SEPARATE_FINDINGS = 3;

interface Entry {
  value: string;
  line: number;
}

export function* storedExpectations({ base, head, reading }: Comparison): Iterable<RawFinding> {
  if (!hasBasis(head)) return;
  const digests = new Set(
    reading.changed.map((path) => (base.basis.has(path) ? undefined : head.basis.get(path)?.digest)),
  );
  const stored = reading.changed.filter((path) => {
    const old = base.basis.get(path);
    const isMoved = !head.basis.has(path) && digests.has(old?.digest);
    return (old?.kind === 'snapshot' || old?.kind === 'fixture') && !isMoved;
  });
  const snapshots = reading.changed.filter((path) => path.endsWith('.snap') && head.basis.has(path));
  const values = new Set(
    snapshots.flatMap((path) => [...(readEntries(reading.head, path)?.values() ?? [])].map(({ value }) => value)),
  );

  const unread: string[] = [];
  for (const file of stored) {
    const [before, after] = [
      readEntries(reading.base, file),
      head.basis.has(file) ? readEntries(reading.head, file) : new Map<string, Entry>(),
    ];
    const [oldText, newText] = [base.textOf(file), head.textOf(file)];
    if (before && after) {
      for (const [name, old] of before) {
        const now = after.get(name);
        // A snapshot follows its test to a new title or file.
        if (now?.value === old.value || (!now && values.has(old.value))) continue;
        const texts = diffLines(old.value, now?.value ?? '');
        yield {
          rule,
          file,
          message: `${name}: its snapshot ${now ? 'changed' : 'is gone'}`,
          ...texts,
          line: (now ?? old).line + texts.line - 1,
        };
      }
    } else if (oldText !== undefined && newText !== undefined) {
      yield { rule, file, message: 'A snapshot changed', ...diffLines(oldText, newText) };
    } else {
      unread.push(file);
    }
  }

  const describeState = (file: string): string => describeFileChange(base.basis.get(file), head.basis.get(file));
  if (unread.length > MAX_SEPARATE_FINDINGS) {
    yield {
      rule,
      message: `${formatCount(unread.length, 'fixture or snapshot file')} changed or went`,
      details: unread.map((file) => `${file} ${describeState(file)}`),
    };
  } else {
    for (const file of unread)
      yield {
        rule,
        file,
        message: `A ${base.basis.get(file)!.kind} ${describeState(file)}; only its digest is in the receipts`,
      };
  }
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
