// Finds the tests of a JavaScript file.
import {
  addStep,
  type Call,
  createTrace,
  evaluateTruth,
  type Frame,
  type Interpreter,
  invoke,
  isFunction,
  isReached,
  loadModule,
  markConsumed,
  type ParsedFile,
  Scope,
  summarize,
  summarizeCall,
  type Trace,
} from '../interpreter/index.ts';
import { CALL_COST } from '../limits.ts';
import { ANY_TEXT, type TestFileModel } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import type { Expression } from '../syntax/tree.ts';
import {
  createMember,
  createNamed,
  createObject,
  createOperator,
  createTerm,
  findNamed,
  type Link,
  readString,
  type Term,
} from '../term.ts';
import { Collection, type FoundTest } from './collection.ts';
import { type Declarer, declaresTests, findDeclarer, isHandedName } from './js-declarers.ts';
import { listJsFixtures } from './js-fixtures.ts';
import { type Hooks, interpretJsRow, type JsRow } from './js-row.ts';
import { listArgumentRows, readTitle } from './js-tables.ts';

/** A `describe`, or the file itself. */
interface Group extends Omit<FoundTest, 'range'>, Hooks {
  outer: Group | undefined;
  /** What the group does outside its tests and hooks. */
  trace: Trace;
}

/** All that loading a file declares. */
interface Declared {
  groups: Group[];
  rows: (FoundTest & JsRow & { group: Group })[];
}

/** Calls such as `test.each(rows)` and `test.skipIf(condition)` only prepare a declaration. */
const PREPARES_DECLARATION = /^(each|for|skipIf|runIf|extend|prop)$/;

/** As a runner does, this first loads the file and its groups, and then interprets each test with its hooks. */
export function modelJsFile(parsed: ParsedFile, interpreter: Interpreter): TestFileModel {
  const range: SourceRange = { file: parsed.file, start: 0, end: 0 };
  const top = createGroup({ declarationId: '', title: [], isSkipped: false, focus: undefined }, undefined);
  const declared: Declared = { groups: [top], rows: [] };
  const frame = enterGroup(top, declared, interpreter.createFrame(new Scope(), range));
  loadModule(parsed, parsed.file.path, frame);

  const listTraces = (groups: Group[]): Trace[] => groups.map(({ trace }) => trace);
  const collection = new Collection(frame);
  for (const row of declared.rows) {
    const around = listGroupsAround(row.group);
    collection.addRow(row, listTraces(around), (inner) => interpretJsRow(row, around, inner));
  }
  return collection.buildModel(range, listTraces(declared.groups));
}

function createGroup(found: Omit<FoundTest, 'range'>, outer: Group | undefined): Group {
  return { ...found, outer, trace: createTrace(), before: [], after: [] };
}

function enterGroup(group: Group, declared: Declared, outer: Frame): Frame {
  return {
    ...outer,
    trace: group.trace,
    guards: [],
    isInCallback: false,
    recognizeDeclaration: (call, frame) => recognizeDeclaration(call, frame, group, declared),
  };
}

function recognizeDeclaration(call: Call, frame: Frame, group: Group, declared: Declared): Term | undefined {
  const declarer = findDeclarer(call.callee);
  if (!declarer) return recognizeSuiteFunction(call, frame, group, declared);
  if (call.callee.kind === 'member' && PREPARES_DECLARATION.test(call.callee.name)) {
    return markConsumed(summarizeCall(call, frame));
  }
  // Without a function, `test.skip(condition)` is a step, where `test.todo('title')` is a test.
  if (!call.args.some(isFunction) && !(declarer.kind === 'test' && isTitle(call.args[0]))) return undefined;

  if (isReached(frame)) declare(call, declarer, frame, group, declared);
  return markConsumed(createOperator('declaration'));
}

/** `describeEachDriver('title', (driver, { it }) => …)`, of code that is not read, is a group with a step of its own. */
function recognizeSuiteFunction(call: Call, frame: Frame, group: Group, declared: Declared): Term | undefined {
  const { callee, args } = call;
  const body = args.findLast(isFunction);
  // A method of a value, such as `rows.forEach`, is for the libraries.
  const isMethod = callee.kind === 'member' && callee.parts[0].kind !== 'module';
  if (!body || isMethod || !isReached(frame) || !declaresTests(body.closure.syntax)) return undefined;

  const found = describeDeclaration(call, [], frame, group, false);
  const isTitled = readString(args[0]) !== undefined;
  const inner = createGroup({ ...found, title: isTitled ? found.title : group.title }, group);
  const innerFrame = enterGroup(inner, declared, frame);
  const suite = summarizeCall({ ...call, args: args.slice(isTitled ? 1 : 0).filter((arg) => arg !== body) }, frame);
  declared.groups.push(inner);
  addStep(suite, innerFrame);
  const given = body.closure.syntax.parts.map((each, n) =>
    chooseArgument(each, createOperator(`argument ${n}`, [suite])),
  );
  invoke(body, given, innerFrame);
  return markConsumed(createOperator('declaration'));
}

/** What a suite function gives a parameter: the runner's own function where the name says so, and else `unknown`. */
function chooseArgument({ kind, name, parts }: Expression, unknown: Term): Term {
  const choose = (each: string, other: Term): Term => (isHandedName(each) ? createTerm('name', each) : other);
  if (kind === 'name') return choose(name, unknown);
  if (kind !== 'object' || !parts.some((entry) => isHandedName(entry.name))) return unknown;
  return createObject(
    parts.map((entry) => createNamed(entry.name, choose(entry.name, createMember(unknown, entry.name)))),
  );
}

function declare(call: Call, { kind, modifiers }: Declarer, frame: Frame, group: Group, declared: Declared): void {
  const body = call.args.findLast(isFunction);
  if (kind === 'before' || kind === 'after') {
    if (body) group[kind].push(body);
    return;
  }

  const table = listArgumentRows(modifiers);
  for (const args of table ?? [[]]) {
    frame.interpreter.spend('expressions', CALL_COST);
    const found = describeDeclaration(call, modifiers, frame, group, table !== undefined);
    if (kind === 'test') {
      const generators = modifiers.flatMap((link) => (link.name === 'prop' ? (link.args ?? []) : []));
      const opaqueBody = body ? [] : call.args.slice(1, 2).map((arg) => summarize(arg, frame));
      const opaqueInputs = [...generators, ...opaqueBody];
      declared.rows.push({ ...found, group, body, args, fixtures: listJsFixtures(modifiers), opaqueInputs });
    } else if (body) {
      const inner = createGroup(found, group);
      declared.groups.push(inner);
      invoke(body, args, enterGroup(inner, declared, frame));
    }
  }
}

function describeDeclaration(
  { args, range }: Call,
  modifiers: Link[],
  { callSites }: Frame,
  group: Group,
  hasTable: boolean,
): FoundTest {
  const options = args.find(({ kind }) => kind === 'object')?.parts ?? [];
  const has = (word: string): boolean =>
    modifiers.some(({ name }) => name === word) || Boolean(findNamed(options, word)?.value);
  const isUntitled = args.length === 1 && isFunction(args[0]);
  return {
    // A function that declares a test stands for a new one wherever it is called.
    declarationId: `${group.declarationId}/${callSites}${range.file.path}:${range.start}`,
    title: isUntitled ? group.title : [...group.title, readTitle(args[0], hasTable)],
    range,
    isSkipped: group.isSkipped || ['skip', 'todo', 'fixme'].some(has) || modifiers.some(isConstantSkip),
    focus: has('only') ? range : group.focus,
  };
}

function isTitle(value: Term | undefined): boolean {
  return readTitle(value, false).replaceAll(ANY_TEXT, '') !== '';
}

function isConstantSkip({ name, args: [condition] = [] }: Link): boolean {
  if (!condition || (name !== 'skipIf' && name !== 'runIf')) return false;
  return evaluateTruth(condition) === (name === 'skipIf');
}

function listGroupsAround(group: Group | undefined): Group[] {
  return group ? [...listGroupsAround(group.outer), group] : [];
}
