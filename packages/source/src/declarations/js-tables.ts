// The rows of `test.each` and `test.for`, and the titles that they fill in.
import { listRows } from '../interpreter/index.ts';
import { ANY_TEXT } from '../model.ts';
import {
  createMember,
  createNamed,
  createOperator,
  createTerm,
  isOperator,
  type Link,
  readString,
  type Term,
} from '../term.ts';

/** An unknown row is spread over this many arguments. */
const MAX_COLUMNS = 12;

const TITLE_PLACEHOLDER = /%[psdifjoOc#$]|\$[\w#][\w.]*/g;

/** The arguments of a test's function for each row of its table, or undefined if it has none. */
export function listArgumentRows(modifiers: Link[]): Term[][] | undefined {
  const link = modifiers.find(({ name, args }) => (name === 'each' || name === 'for') && args?.length);
  const table = link?.args?.[0];
  if (!link || !table) return undefined;

  const rows = isOperator(table, 'template') ? listTemplateRows(table.parts) : listRows(table);
  const unknownRow = createOperator('item', [table]);
  if (link.name === 'for') return (rows ?? [unknownRow]).map((row) => [row]);
  if (rows) return rows.map((row) => (row.kind === 'array' ? row.parts : [row]));
  return [Array.from({ length: MAX_COLUMNS }, (_, n) => createMember(unknownRow, String(n)))];
}

/** In a tagged template, the first line names the columns. */
function listTemplateRows([heading, ...rest]: Term[]): Term[] {
  const names = (readString(heading) ?? '').split('|').map((name) => name.trim());
  const cells = rest.filter((_, n) => n % 2 === 0);
  return Array.from({ length: Math.floor(cells.length / names.length) }, (_, row) => {
    const entries = names.map((name, column) => createNamed(name, cells[row * names.length + column]!));
    return createTerm('object', '', entries);
  });
}

/** Gives a title with `ANY_TEXT` for what a row or a variable fills in. */
export function readTitle(value: Term | undefined, hasTable: boolean): string {
  const pieces = value && isOperator(value, 'concat') ? value.parts : [value];
  const title = pieces.map((piece) => readString(piece) ?? ANY_TEXT).join('');
  return hasTable ? title.replace(TITLE_PLACEHOLDER, ANY_TEXT).replaceAll('%%', '%') : title;
}
