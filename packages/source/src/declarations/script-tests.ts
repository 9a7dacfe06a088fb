import { ANY_TEXT, type Outline } from '../outline.ts';
import type { Site, SourceFile } from '../syntax/site.ts';
import type { Statement } from '../syntax/tree.ts';
import { type Link, namedIn, operator, type Term } from '../term.ts';
import { callTerm } from '../trace/calls.ts';
import { truthOf } from '../trace/folding.ts';
import { account, type Call, type Frame, isReached, newTrace, type Reader } from '../trace/frame.ts';
import { closures, invoke, summed } from '../trace/functions.ts';
import type { Machine } from '../trace/machine.ts';
import { load } from '../trace/modules.ts';
import { Scope } from '../trace/scope.ts';
import { Collection, type Found } from './collection.ts';
import { type Declarer, declarerOf } from './script-names.ts';
import { argumentRows, titleOf } from './script-tables.ts';
import { fixturesOf } from './script-fixtures.ts';
import { followTest, type Group, type Row } from './script-row.ts';

/** As a runner does, this first follows the file and its groups, and then each test with its hooks. */
export function outlineScript(file: SourceFile, body: Statement[], machine: Machine): Outline {
  const site: Site = { file, start: 0, end: 0 };
  const rows: Row[] = [];
  const top: Group = {
    outer: undefined,
    place: '',
    title: [],
    isSkipped: false,
    focus: undefined,
    trace: newTrace(),
    before: [],
    after: [],
  };
  const groups = [top];

  const readerFor =
    (group: Group): Reader =>
    (call, frame) => {
      const declarer = declarerOf(call.callee);
      if (!declarer) return undefined;
      // `test.each(rows)` and `test.skipIf(condition)` only prepare a declaration.
      if (/^(each|for|skipIf|runIf|extend|prop)$/.test(call.callee.name) && call.callee.kind === 'member')
        return account(callTerm(call, frame));
      const action = call.args.findLast((arg) => closures.has(arg));
      if (!action && !isTitle(call.args[0], declarer)) return undefined;
      if (!isReached(frame)) return account(operator('declaration'));

      if (declarer.kind === 'before' || declarer.kind === 'after') {
        if (action) group[declarer.kind].push(action);
        return account(operator('declaration'));
      }
      const table = argumentRows(declarer.modifiers);
      for (const args of table ?? [[]]) {
        machine.spend('expressions', 10);
        const found = foundIn(group, call, declarer, frame, table !== undefined);
        if (declarer.kind === 'test') {
          const inputs = declarer.modifiers.flatMap(({ name, args: given }) => (name === 'prop' ? (given ?? []) : []));
          const unread = action ? [] : call.args.slice(1, 2).map((arg) => summed(arg, frame));
          rows.push({
            ...found,
            group,
            body: action,
            args,
            fixtures: fixturesOf(declarer.modifiers),
            unread: [...inputs, ...unread],
          });
        } else if (action) {
          const inner: Group = { ...found, outer: group, trace: newTrace(), before: [], after: [] };
          groups.push(inner);
          invoke(action, args, {
            ...frame,
            trace: inner.trace,
            guards: [],
            inCallback: false,
            declare: readerFor(inner),
          });
        }
      }
      return account(operator('declaration'));
    };

  const frame: Frame = { ...machine.frame(new Scope(), site), trace: top.trace, declare: readerFor(top) };
  load(file.path, file.path, body, frame);

  const collection = new Collection();
  for (const row of rows) {
    const around = groupsAround(row.group);
    collection.follow(
      row,
      frame,
      around.map(({ trace }) => trace),
      (inner) => followTest(row, around, inner),
    );
  }
  return collection.outline(
    site,
    groups.map(({ trace }) => trace),
  );
}

/** Without a function, `test.skip(condition)` is a step where `test.todo('title')` is a test. */
function isTitle(value: Term | undefined, { kind }: Declarer): boolean {
  return kind === 'test' && value !== undefined && titleOf(value, false).replaceAll(ANY_TEXT, '') !== '';
}

function foundIn(
  group: Group,
  { args, site }: Call,
  { modifiers }: Declarer,
  { via }: Frame,
  hasTable: boolean,
): Found {
  const options = args.find(({ kind }) => kind === 'object')?.parts ?? [];
  const has = (word: string): boolean =>
    modifiers.some(({ name }) => name === word) || Boolean(namedIn(options, word)?.value);
  const isUntitled = closures.has(args[0]!) && args.length === 1;
  return {
    // A function that declares a test stands for a new one wherever it is called.
    place: `${group.place}/${via?.start}:${site.file.path}:${site.start}`,
    title: isUntitled ? group.title : [...group.title, titleOf(args[0], hasTable)],
    site,
    isSkipped: group.isSkipped || ['skip', 'todo', 'fixme'].some(has) || modifiers.some(isConstantSkip),
    focus: has('only') ? site : group.focus,
  };
}

function isConstantSkip({ name, args: [condition] = [] }: Link): boolean {
  if (!condition || (name !== 'skipIf' && name !== 'runIf')) return false;
  return truthOf(condition) === (name === 'skipIf');
}

function groupsAround(group: Group | undefined): Group[] {
  return group ? [...groupsAround(group.outer), group] : [];
}
