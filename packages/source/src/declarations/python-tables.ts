import { calleeName, member, namedIn, operator, positional, stringIn, type Term } from '../term.ts';
import { MAX_ROWS } from '../limits.ts';
import { rowsOf } from '../trace/tables.ts';

/** The values of a test's parameters, for each combination of the rows of its `parametrize` marks. */
export function parameterRows(marks: Term[]): Map<string, Term>[] {
  let rows = [new Map<string, Term>()];
  for (const mark of marks.filter((each) => calleeName(each) === 'parametrize')) {
    const args = mark.parts.slice(1);
    const [heading = namedIn(args, 'argnames'), table = namedIn(args, 'argvalues')] = positional(args);
    if (!heading || !table) continue;
    const names = (stringIn(heading)?.split(',') ?? heading.parts.map((part) => stringIn(part) ?? ''))
      .map((name) => name.trim())
      .filter(Boolean);
    const known = rowsOf(table);
    const own = (known?.length && known.length * rows.length <= MAX_ROWS ? known : [operator('item', [table])]).map(
      (row) => {
        if (calleeName(row) === 'param') return positional(row.parts.slice(1));
        if (names.length === 1 && stringIn(heading) !== undefined) return [row];
        return row.kind === 'array' ? row.parts : names.map((_, n) => member(row, String(n)));
      },
    );
    rows = rows.flatMap((row) =>
      own.map(
        (values) => new Map([...row, ...names.flatMap((name, n) => (values[n] ? [[name, values[n]] as const] : []))]),
      ),
    );
  }
  return rows;
}
