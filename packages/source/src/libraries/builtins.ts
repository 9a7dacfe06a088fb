// The standard libraries of JavaScript and Python: calls that are another spelling of something simpler, and iteration.
import {
  abandonPending,
  addBoundResult,
  addStep,
  type Call,
  fold,
  forEachRow,
  type Frame,
  invoke,
  isFunction,
  type Library,
  listEntries,
  listItems,
  listRows,
  markAssertions,
  markAwaited,
  markConsumed,
  readProperty,
  splitFormatCall,
  summarize,
} from '../interpreter/index.ts';
import type { SourceRange } from '../syntax/range.ts';
import {
  createArray,
  createCall,
  createLiteral,
  createMember,
  createObject,
  createOperator,
  createTerm,
  getDottedName,
  isNamed,
  isOperator,
  readNumber,
  readString,
  type Term,
} from '../term.ts';

/** Calls that only look at a table, and so leave it known. */
const TABLE_VIEW = /^(Object\.(entries|keys|values|freeze)|Map|Set|zip|enumerate|mark\.parametrize|param|fixture)$/;

export const builtinsLibrary: Library = {
  recognizeCall: (call, frame) =>
    recognizeLiteral(call) ??
    recognizeRespelling(call, frame) ??
    recognizeTableView(call, frame) ??
    recognizeIteration(call, frame),
};

/** Calls that could be written as a literal, as linters rewrite them. */
function recognizeLiteral({ callee, args, range }: Call): Term | undefined {
  const [first] = args;
  if (isNamed(callee, 'dict') && args.every(({ kind }) => kind === 'named'))
    return createTerm('object', '', args, range);
  if (isNamed(callee, 'list', 'tuple') && !first) return createArray([], range);

  const template = callee.name === 'format' ? readString(callee.parts[0]) : undefined;
  const pieces = template === undefined ? undefined : splitFormatCall(template, args);
  if (pieces) return fold('concat', pieces, range);

  if (isNamed(callee, 'Array.from') && first && args.length === 1 && first.kind !== 'object')
    return createArray(listItems(first) ?? [createOperator('...', [first], range)], range);

  const isMerge = isNamed(callee, 'Object.assign') && listEntries(first) && isWrittenWithin(first, range);
  if (!isMerge || args.some(isFunction)) return undefined;
  return createObject(
    args.flatMap((each) => listEntries(each) ?? createOperator('...', [each], range)),
    range,
  );
}

/** A value that is written in the call itself has no variable that could see what the call does to it. */
function isWrittenWithin(value: Term | undefined, { file, start, end }: SourceRange): boolean {
  return value?.range?.file === file && start <= value.range.start && value.range.end <= end;
}

/** Calls with one argument that stand for an operator, a property, or the argument itself. */
function recognizeRespelling({ callee, args, range }: Call, frame: Frame): Term | undefined {
  const [argument] = args;
  if (!argument || args.length > 1) return undefined;

  if (callee.kind === 'member' && callee.name === 'at' && readNumber(argument) !== undefined) {
    return readProperty(callee.parts[0], argument.name, frame, range);
  }
  if (isNamed(callee, 'Promise.all') && argument.kind === 'array') return argument;
  if (isNamed(callee, 'len')) return createMember(summarize(argument, frame), 'length', range);
  if (isNamed(callee, 'set') && listItems(argument)) return createOperator('set', argument.parts, range);
  if (isNamed(callee, 'str', 'String') && isOperator(argument, 'error'))
    return createMember(argument, 'message', range);

  const runsCoroutine =
    callee.name === 'run_until_complete' || (callee.name === 'run' && isNamed(callee.parts[0], 'asyncio'));
  return runsCoroutine ? markAwaited(argument) : undefined;
}

function recognizeTableView({ callee, args, range }: Call, frame: Frame): Term | undefined {
  if (!TABLE_VIEW.test(getDottedName(callee))) return undefined;
  const view = createCall(
    callee,
    args.map((arg) => summarize(arg, frame)),
    range,
  );
  if (callee.name !== 'freeze') return view;
  // A test freezes an input to see that nothing writes to it.
  addBoundResult(view, frame);
  return args[0];
}

/** `rows.forEach(…)`, `rows.map(…)` and `rows.every(…)` read as loops do. */
function recognizeIteration({ callee, args: [body], range }: Call, frame: Frame): Term | undefined {
  if (callee.kind !== 'member' || !body) return undefined;
  const [table] = callee.parts;

  if (callee.name === 'map') return mapItems(table, body, frame, range);
  if (!isFunction(body)) return undefined;
  if (callee.name === 'every') {
    const condition = invoke(body, [createOperator('item', [table])], frame);
    return createOperator('every', [summarize(condition, frame)], range);
  }
  // A Map's forEach passes a value and a key, and not a row.
  if (callee.name !== 'forEach' || (table.kind === 'call' && isNamed(table.parts[0], 'Map'))) return undefined;

  const mark = markAssertions(frame);
  forEachRow(table, frame, range, (row, inner, index) => addStep(invoke(body, [row, index], inner), inner));
  // forEach does not wait for an async function.
  abandonPending(mark, frame);
  return markConsumed(createOperator('loop'));
}

function mapItems(table: Term, body: Term, frame: Frame, range: SourceRange): Term | undefined {
  const items = listItems(table);
  if (!items) return undefined;
  if (!isFunction(body))
    return createArray(
      items.map((item) => createCall(body, [item], item.range)),
      range,
    );
  const results = listRows(table)?.map((item, n) => summarize(invoke(body, [item, createLiteral(n)], frame), frame));
  return results && createArray(results, range);
}
