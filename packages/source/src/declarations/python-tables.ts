// The rows of a Python test: one for each combination of its `parametrize` marks and its fixtures' `params`.
import { type FunctionTerm, listRows } from '../interpreter/index.ts';
import { MAX_ROWS } from '../limits.ts';
import {
  createMember,
  createOperator,
  findNamed,
  getCalleeName,
  listPositional,
  readString,
  type Term,
} from '../term.ts';
import type { ParameterRow, PythonFixture } from './python-fixtures.ts';

export function listParameterRows(test: FunctionTerm, marks: Term[], fixtures: PythonFixture[]): ParameterRow[] {
  let rows: ParameterRow[] = [{ byParameter: new Map(), byFixture: new Map() }];
  for (const mark of marks) if (getCalleeName(mark) === 'parametrize') rows = multiplyByMark(rows, mark);
  for (const { name } of test.closure.syntax.parts) {
    const fixture = fixtures.findLast((each) => each.name === name);
    if (fixture) rows = multiplyByFixture(rows, fixture);
  }
  return rows;
}

function multiplyByMark(rows: ParameterRow[], mark: Term): ParameterRow[] {
  const args = mark.parts.slice(1);
  const [heading = findNamed(args, 'argnames'), table = findNamed(args, 'argvalues')] = listPositional(args);
  if (!heading || !table) return rows;

  const spelled = readString(heading)?.split(',') ?? heading.parts.map((part) => readString(part) ?? '');
  const names = spelled.map((name) => name.trim()).filter(Boolean);
  const listCells = (tableRow: Term): Term[] => {
    if (getCalleeName(tableRow) === 'param') return listPositional(tableRow.parts.slice(1));
    if (names.length === 1 && readString(heading) !== undefined) return [tableRow];
    return tableRow.kind === 'array' ? tableRow.parts : names.map((_, n) => createMember(tableRow, String(n)));
  };

  const cellRows = (listFittingRows(table, rows) ?? [createOperator('item', [table])]).map(listCells);
  return rows.flatMap((row) =>
    cellRows.map((cells) => {
      const given = names.flatMap((name, n) => (cells[n] ? [[name, cells[n]] as const] : []));
      return { ...row, byParameter: new Map([...row.byParameter, ...given]) };
    }),
  );
}

function multiplyByFixture(rows: ParameterRow[], { name, options }: PythonFixture): ParameterRow[] {
  const table = findNamed(options, 'params');
  const params = table && listFittingRows(table, rows);
  if (!params) return rows;
  const values = params.map((param) => (getCalleeName(param) === 'param' ? (param.parts[1] ?? param) : param));
  return rows.flatMap((row) =>
    values.map((value) => ({ ...row, byFixture: new Map([...row.byFixture, [name, value]]) })),
  );
}

/** A table's rows, if it has some and their combinations with the rows so far stay within the limit. */
function listFittingRows(table: Term, soFar: ParameterRow[]): Term[] | undefined {
  const rows = listRows(table);
  return rows?.length && rows.length * soFar.length <= MAX_ROWS ? rows : undefined;
}
