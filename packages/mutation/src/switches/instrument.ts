// Puts all mutants of a file into it at once, each behind a switch, with markers that show which statements ran. A
// marker is a switch that is never on.
import { isJs, isPython } from '@test-receipt/source';
import { MagicString } from 'magic-string';
import { groupBy } from '@test-receipt/receipt';
import type { Candidate, SourceChange } from '../mutators/read-change.ts';
import { contains, type Host, type Span, type Statement } from '../mutators/sites.ts';
import { findLineAround } from '../mutators/tokens.ts';
import { SWITCH_KEY } from './protocol.ts';

/** The numbers by which instrumented code names its switches. A file stands for its marker of being loaded. */
export type SwitchIds = Map<Candidate | Statement | SourceChange, number>;

export interface Instrumented {
  sources: SourceChange[];
  /** By path. */
  files: Record<string, string>;
  ids: SwitchIds;
}

/** What to put into one file. */
export interface Wanted {
  candidates: Candidate[];
  statements: Statement[];
}

interface Wrapper extends Span {
  open: string;
  close: string;
}

/** One way in which a switch may run other code in the place of its host. */
interface Branch {
  id: number;
  code: string;
}

interface Dialect {
  mark(id: number, form: Statement['form'], indentation: string): [open: string, close: string];
  branch(branches: Branch[], kind: Host['kind'], indentation: string): [open: string, close: string];
  /** Defines the function that the switches call. Outside a probe it says that each is off. */
  define(text: MagicString, source: SourceChange, loadedId: number): void;
}

const CALL = '_tr_on';
const TYPESCRIPT = /\.[cm]?tsx?$/;

const createScriptDialect = (isTyped: boolean): Dialect => ({
  mark(id, form) {
    if (form === 'expression') return [`(${CALL}(${id}), `, ')'];
    return form === 'alone' ? [`{${CALL}(${id});`, '}'] : [`${CALL}(${id});`, ''];
  },
  branch(branches, kind) {
    if (kind === 'body')
      return [`{${branches.map(({ id, code }) => `if (${CALL}(${id})) ${code} else `).join('')}`, '}'];
    if (kind === 'statement')
      return [branches.map(({ id, code }) => `if (${CALL}(${id})) {${code}} else `).join(''), ''];
    // `never` leaves the type of the expression, and so the types that other files see, as they were.
    const choices = branches.map(({ id, code }) => `${CALL}(${id}) ? (${code})${isTyped ? ' as never' : ''} : `);
    return [`(${choices.join('')}(`, '))'];
  },
  // A function declaration is hoisted. It keeps what it found, since a test may replace `process`. A file that
  // exits before its last line has been loaded all the same.
  define: (text, _source, loadedId) =>
    void text.append(`
;${CALL}(${loadedId});
function ${CALL}(id) {
  if (!${CALL}.on) {
    ${CALL}.on = (globalThis.process || {}).${SWITCH_KEY} || function () { return false; };
    ${CALL}.on(${loadedId});
  }
  return ${CALL}.on(id);
}
`),
});

const PYTHON: Dialect = {
  mark: (id, _form, indentation) => [`${CALL}(${id})\n${indentation}`, ''],
  branch(branches, kind, indentation) {
    if (kind === 'expression')
      return [`(${branches.map(({ id, code }) => `(${code}) if ${CALL}(${id}) else `).join('')}(`, '))'];
    return [`${branches.map(({ id, code }) => `if ${CALL}(${id}): ${code}\n${indentation}el`).join('')}se: `, ''];
  },
  define(text, { prologueEnd }, loadedId) {
    const found = 'getattr(__import__("builtins"), "_test_receipt_switch", lambda _: False)';
    text.appendLeft(prologueEnd, `\n${CALL} = ${found}\n${CALL}(${loadedId})\n`);
  },
};

/** No number is given twice, since a build may still hold the switches of an earlier call. */
let nextId = 0;

/** A file that is no valid code with its markers is left out. */
export function instrument(wanted: Map<SourceChange, Wanted>): Instrumented {
  const instrumented: Instrumented = { sources: [], files: {}, ids: new Map() };
  for (const [source, { candidates, statements }] of wanted) {
    const tryWith = (some: Candidate[], marked: Statement[]): { text: string; ids: SwitchIds } | undefined => {
      const ids: SwitchIds = new Map([source, ...some, ...marked].map((part) => [part, nextId++]));
      const text = writeSwitches(source, { candidates: some, statements: marked }, ids);
      return source.parses(text) ? { text, ids } : undefined;
    };
    const tryAll = (some: Candidate[]) => tryWith(some, addLeadingMarkers(source, { candidates: some, statements }));
    const hosted = candidates.filter(({ host }) => host);
    // A literal may stand where the grammar takes no other expression.
    const made = tryAll(hosted) ?? tryAll(hosted.filter((candidate) => tryWith([candidate], [])));
    if (!made) continue;
    instrumented.sources.push(source);
    instrumented.files[source.path] = suppressChecks(source.path, made.text);
    for (const [part, id] of made.ids) instrumented.ids.set(part, id);
  }
  return instrumented;
}

/** The first statement of each function, whose marker shows that the function was called. */
export function listEntries({ functions, statements }: SourceChange): Statement[] {
  return functions.flatMap(
    (each) => statements.find((statement) => statement.start > each.start && contains(each, statement)) ?? [],
  );
}

/** Without semicolons, a statement that begins with a switch's parenthesis would continue the one before it. */
function addLeadingMarkers(source: SourceChange, { candidates, statements }: Wanted): Statement[] {
  const starts = new Set(candidates.map(({ host }) => host!.start));
  return [...new Set([...statements, ...source.statements.filter(({ start }) => starts.has(start))])];
}

function writeSwitches(source: SourceChange, { candidates, statements }: Wanted, ids: SwitchIds): string {
  const { path, text } = source;
  const dialect = isPython(path) ? PYTHON : createScriptDialect(TYPESCRIPT.test(path));
  const indent = ({ start }: Span): string => text.slice(findLineAround(text, { start, end: start }).start, start);
  const wrap = ({ start, end }: Span, [open, close]: [string, string]): Wrapper => ({ start, end, open, close });

  const markers = statements.map((each) => wrap(each, dialect.mark(ids.get(each)!, each.form, indent(each))));
  const byHost = groupBy(candidates, ({ host }) => `${host!.kind === 'statement' ? 0 : 1} ${host!.start} ${host!.end}`);
  const switches = [...byHost]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, group]) => {
      const host = group[0].host!;
      const branches = group.map((edit) => {
        const code = text.slice(host.start, edit.start) + edit.replacement + text.slice(edit.end, host.end);
        // A comment at its end would swallow what follows.
        return {
          id: ids.get(edit)!,
          code:
            host.kind === 'expression' && /\/\/|#/.test(code) && edit.mutator === 'operand dropped'
              ? `${code}\n`
              : code,
        };
      });
      return wrap(host, dialect.branch(branches, host.kind, indent(host)));
    });

  const result = new MagicString(text);
  // The outermost comes first. Of those with one span that is a marker, and then a statement's switch.
  for (const { start, end, open, close } of [...markers, ...switches].sort(
    (a, b) => a.start - b.start || b.end - a.end,
  )) {
    result.appendRight(start, open).prependLeft(end, close);
  }
  dialect.define(result, source, ids.get(source)!);
  return result.toString();
}

export function isTypeScript(path: string): boolean {
  return TYPESCRIPT.test(path);
}

/** Keeps type checkers and linters from failing a command for the text of a file. */
export function suppressChecks(path: string, text: string): string {
  if (isPython(path)) return `${text}\n# flake8: noqa\n# mypy: ignore-errors\n`;
  if (!isJs(path)) return text;
  // Jest reads a test file's settings from its first comment, so ours come after that.
  const lead = /^(#!.*\n)?(\s*\/\*[^]*?\*\/)?/;
  return text.replace(lead, '$&/* eslint-disable */ // @ts-nocheck\n');
}
