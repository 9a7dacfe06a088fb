import { ANY_TEXT } from '../outline.ts';
import { isOperator, type Link, member, operator, stringIn, term, type Term } from '../term.ts';
import { rowsOf } from '../trace/tables.ts';
import { itemsOf } from '../trace/values.ts';

const MOST_COLUMNS = 12;

/** The arguments of a test's function for each row of `.each` or `.for`. Undefined if it has no table. */
export function argumentRows(modifiers: Link[]): Term[][] | undefined {
  const link = modifiers.find(({ name, args }) => (name === 'each' || name === 'for') && args?.length);
  if (!link) return undefined;
  const table = link.args![0]!;
  const rows = isOperator(table, 'template') ? templateRows(table.parts) : rowsOf(table);
  if (link.name === 'for') return (rows ?? [operator('item', [table])]).map((row) => [row]);
  if (rows) return rows.map((row) => (row.kind === 'array' ? (itemsOf(row) ?? row.parts) : [row]));
  const row = operator('item', [table]);
  return [Array.from({ length: MOST_COLUMNS }, (_, n) => member(row, String(n)))];
}

/** A tagged template, whose first line names the columns. */
function templateRows([heading, ...rest]: Term[]): Term[] {
  const names = (stringIn(heading) ?? '').split('|').map((name) => name.trim());
  const cells = rest.filter((_, n) => n % 2 === 0);
  return Array.from({ length: Math.floor(cells.length / names.length) }, (_, row) =>
    term(
      'object',
      '',
      names.map((name, column) => term('named', name, [cells[row * names.length + column]!])),
    ),
  );
}

/** A title, with `ANY_TEXT` for what a row or a variable fills in. */
export function titleOf(value: Term | undefined, hasTable: boolean): string {
  const pieces = (isOperator(value, 'concat') ? value!.parts : [value]).map((part) => stringIn(part) ?? ANY_TEXT);
  const title = pieces.join('');
  return hasTable ? title.replace(/%[psdifjoOc#$]|\$[\w#][\w.]*/g, ANY_TEXT).replaceAll('%%', '%') : title;
}
