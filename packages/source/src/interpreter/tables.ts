// What loops and parametrized tests iterate over.
import { MAX_ROWS } from '../limits.ts';
import type { SourceRange } from '../syntax/range.ts';
import { createArray, createLiteral, createOperator, isNamed, listPositional, readNumber, type Term } from '../term.ts';
import { type Frame, withGuard } from './frame.ts';
import { listEntries, listItems } from './values.ts';

/** The rows of a table, where the text has them all. An object's rows are its keys. */
export function listRows(table: Term): Term[] | undefined {
  const rows = listItems(table) ?? listEntries(table)?.map(toKey) ?? computeRows(table);
  return rows && rows.length <= MAX_ROWS ? rows : undefined;
}

/**
 * Visits each row of a table. An unknown table is visited once under a condition, and an empty one once as
 * unreachable.
 */
export function forEachRow(
  table: Term,
  frame: Frame,
  range: SourceRange,
  visit: (row: Term, frame: Frame, index: Term) => void,
): void {
  const rows = listRows(table);
  frame.interpreter.spend('expressions', rows?.length);
  if (rows?.length) {
    for (const [n, row] of rows.entries()) visit(row, frame, createLiteral(n));
  } else {
    const guarded = withGuard(frame, rows ? 'unreachable' : 'conditional', range, table.key);
    visit(createOperator('item', [table]), guarded, createOperator('index', [table]));
  }
}

/** The rows of `Object.entries({…})`, `{…}.items()`, `zip`, `enumerate` and their like. */
function computeRows(table: Term): Term[] | undefined {
  if (table.kind !== 'call') return undefined;
  const [callee, ...args] = table.parts;

  const entries = listEntries(isNamed(callee.parts[0], 'Object') ? args[0] : callee.parts[0]);
  if (entries && /^(entries|items)$/.test(callee.name)) {
    return entries.map((entry) => createArray([toKey(entry), ...entry.parts.slice(0, 1)], entry.range));
  }
  if (entries && callee.name === 'keys') return entries.map(toKey);
  if (entries && callee.name === 'values') return entries.flatMap(({ parts }) => parts.slice(0, 1));

  if (isNamed(callee, 'Map', 'Set') && args.length === 1) return listItems(args[0]);
  const count = args.length === 1 ? readNumber(args[0]) : undefined;
  if (isNamed(callee, 'range') && count !== undefined && count <= 0) return [];

  const lists = listPositional(args).map(listItems);
  if (!lists.every((list) => list !== undefined)) return undefined;
  if (isNamed(callee, 'enumerate')) return lists[0]?.map((item, n) => createArray([createLiteral(n), item]));
  if (!isNamed(callee, 'zip')) return undefined;
  return lists[0]?.map((_, n) => createArray(lists.map((list) => list[n] ?? createLiteral(undefined))));
}

function toKey({ name, range }: Term): Term {
  return createLiteral(name, range);
}
