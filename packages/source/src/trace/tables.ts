import { MAX_ROWS } from '../limits.ts';
import type { Site } from '../syntax/site.ts';
import { literal, numberIn, operator, positional, term, type Term } from '../term.ts';
import { abandon, account, type Call, type Frame, guarded } from './frame.ts';
import { closures, invoke, summed } from './functions.ts';
import { addStep } from './steps.ts';
import { entriesOf, itemsOf } from './values.ts';

const array = (items: Term[], site?: Site): Term => term('array', '', items, site);

/** The rows of a table, where the text has them all. */
export function rowsOf(table: Term): Term[] | undefined {
  const rows =
    itemsOf(table) ?? entriesOf(table)?.map((entry) => literal(entry.name, entry.site)) ?? computedRows(table);
  return rows && rows.length <= MAX_ROWS ? rows : undefined;
}

/** `Object.entries({…})`, `{…}.items()`, `zip`, `enumerate` and `range`. */
function computedRows(table: Term): Term[] | undefined {
  if (table.kind !== 'call') return undefined;
  const [callee, ...args] = table.parts as [Term, ...Term[]];
  const entries = entriesOf(callee.parts[0]?.key === 'Object' ? args[0] : callee.parts[0]);
  if (entries && /^(entries|items)$/.test(callee.name))
    return entries.map(({ name, parts, site }) => array([literal(name, site), parts[0]!], site));
  if (entries && callee.name === 'keys') return entries.map(({ name, site }) => literal(name, site));
  if (entries && callee.name === 'values') return entries.map(({ parts }) => parts[0]!);

  if ((callee.key === 'Map' || callee.key === 'Set') && args.length === 1) return itemsOf(args[0]);
  const count = args.length === 1 ? numberIn(args[0]) : undefined;
  if (callee.key === 'range' && count !== undefined && count <= 0) return [];
  const lists = positional(args).map(itemsOf);
  if (lists.length === 0 || lists.includes(undefined)) return undefined;
  if (callee.key === 'enumerate') return lists[0]!.map((item, n) => array([literal(n), item]));
  if (callee.key === 'zip') return lists[0]!.map((_, n) => array(lists.map((list) => list![n] ?? literal(undefined))));
  return undefined;
}

/** Calls that only look at a table, and so leave it known. */
const VIEWS = /^(Object\.(entries|keys|values|freeze)|Map|Set|zip|enumerate|mark\.parametrize|param|fixture)$/;

/** Follows a body once for each row; for an unknown table, once; and for an empty one, once as unreachable. */
export function forEachRow(
  table: Term,
  frame: Frame,
  site: Site,
  follow: (row: Term, frame: Frame, index: Term) => void,
): void {
  const rows = rowsOf(table);
  frame.machine.spend('expressions', rows?.length);
  if (rows?.length) for (const [n, row] of rows.entries()) follow(row, frame, literal(n));
  else
    follow(
      operator('item', [table]),
      guarded(frame, rows ? 'unreachable' : 'conditional', site, table.key),
      operator('index', [table]),
    );
}

/** `rows.forEach(…)` reads as a loop does. */
export function readIteration({ callee, args, site }: Call, frame: Frame): Term | undefined {
  if (VIEWS.test(callee.key))
    return callee.name === 'freeze'
      ? args[0]
      : term('call', '', [callee, ...args.map((arg) => summed(arg, frame))], site);
  const [body] = args;
  if (callee.kind !== 'member' || !body) return undefined;
  const items = callee.name === 'map' && !closures.has(body) ? itemsOf(callee.parts[0]) : undefined;
  if (items)
    return array(
      items.map((item) => term('call', '', [body, item], item.site)),
      site,
    );
  if (!closures.has(body)) return undefined;
  const table = callee.parts[0]!;
  if (callee.name === 'map' && itemsOf(table) && rowsOf(table)) {
    return array(
      table.parts.map((row, n) => summed(invoke(body, [row, literal(n)], frame), frame)),
      site,
    );
  }
  if (callee.name === 'every')
    return operator('every', [summed(invoke(body, [operator('item', [table])], frame), frame)], site);
  if (callee.name !== 'forEach' || (table.kind === 'call' && table.parts[0]!.key === 'Map')) return undefined;
  const mark = frame.trace.assertions.length;
  forEachRow(table, frame, site, (row, inner, index) => addStep(invoke(body, [row, index], inner), inner));
  // forEach does not wait for an async function.
  abandon(mark, frame);
  return account(operator('loop'));
}
