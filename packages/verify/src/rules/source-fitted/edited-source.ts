// The changed source that `source-fitted` reads, and the tests that stand beside it.
import { groupBy, memoize, memoizeWeakly, type Test } from '@test-receipt/receipt';
import {
  isJs,
  isPython,
  sliceText,
  type SourceRange,
  type Statement,
  toModuleName,
  widenToLines,
} from '@test-receipt/source';
import type { ChangedFile } from '../../change.ts';
import type { Comparison } from '../../rule-context.ts';
import { collectBrokenFiles } from '../../runs/gaps.ts';
import { listTests } from '../../runs/receipt-set.ts';
import { CODE_KINDS } from '../../text/users.ts';
import { formatLocation, formatTitle } from '../../wording.ts';

export interface EditedSource {
  path: string;
  body: Statement[];
  /** Empty for a new file, and for one that could not be parsed in base. */
  readOldBody(): Statement[];
  /** Whether the range touches a line that base's version of the file lacks. */
  isOnNewLine: (range: SourceRange) => boolean;
}

/** Code around the product, which may well know of the tests: config, scripts, benchmarks, samples and others' code. */
const TOOLING_FOLDER =
  /(^|\/)(\.[^/]+|scripts?|tools?|tooling|bench(marks?)?|perf|fuzz\w*|docs?|examples?|demos?|website|stories|dist|build|vendor(ed)?|_vendor|third[-_]party|node_modules|testing)\//i;
const TOOLING_FILE =
  /(^|\/)(\.[^/]+|[^/]+\.(config|conf|stories|bench|min|d)(\.\w+)+|(gulp|grunt|nox|fab)file\.\w+|(setup|tasks|manage|run_?tests)\.py)$/i;

const STAND_IN_FOLDER = /(^|\/)(mocks|fakes)\//i;

const MAX_TESTS_SHOWN = 5;

export const listEditedSource: (comparison: Comparison) => EditedSource[] = memoizeWeakly((comparison) => {
  const { source } = comparison;
  if (!source) return [];
  const isProduct = (path: string): boolean =>
    !STAND_IN_FOLDER.test(path) &&
    (!(TOOLING_FOLDER.test(path) || TOOLING_FILE.test(path)) || listImportingTests(path, comparison).length > 0);

  return source.files.flatMap(({ base, head }): EditedSource | [] => {
    if (head?.text === undefined || !(isJs(head.path) || isPython(head.path)) || !isProduct(head.path)) return [];
    if (base && (base.text === undefined || base.text === head.text)) return [];
    const body = source.head.readBody(head.path);
    if (!body) return [];
    const getOldLines = memoize(() => new Set(splitLines(base?.text ?? '')));
    return {
      path: head.path,
      body,
      readOldBody: () => (base && source.base.readBody(base.path)) ?? [],
      isOnNewLine: (range) => splitLines(sliceText(widenToLines(range))).some((line) => !getOldLines().has(line)),
    };
  });
});

function splitLines(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

/** Base's version of the changed source files whose text has this word. Code may have moved from any of them. */
export function listOldBodies(word: string, { source }: Comparison): Statement[][] {
  const hasWord = ({ base }: ChangedFile): boolean => base?.text?.includes(word) ?? false;
  return (source?.files ?? []).filter(hasWord).map(({ base }) => source!.base.readBody(base!.path) ?? []);
}

const indexImports = memoizeWeakly(({ head, source }: Comparison) => {
  const testCode = [...head.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind));
  const imports = testCode.flatMap(({ path }) => source!.head.listImports(path).map((file) => ({ path, file })));
  return groupBy(imports, ({ file }) => file);
});

/** The files of test code that import a file directly. */
export function listImportingTests(path: string, comparison: Comparison): string[] {
  return (indexImports(comparison).get(path) ?? []).map((each) => each.path);
}

export const groupPassedTests: (comparison: Comparison) => Map<string | undefined, Test[]> = memoizeWeakly(({ head }) =>
  groupBy(
    listTests(head).filter(({ status }) => status === 'passed'),
    ({ file }) => file,
  ),
);

const collectRedTests = memoizeWeakly(({ base }: Comparison) => ({
  failed: new Set(listTests(base).flatMap((test) => (test.status === 'failed' ? identify(test) : []))),
  brokenFiles: new Set(base.runGroups.flatMap((runGroup) => [...collectBrokenFiles(runGroup)])),
}));

function identify({ file, title }: Test): string {
  return [file, ...title].join('\0');
}

export function wasRed(test: Test, comparison: Comparison): boolean {
  const { failed, brokenFiles } = collectRedTests(comparison);
  return failed.has(identify(test)) || (test.file !== undefined && brokenFiles.has(test.file));
}

/** `test/cart.js:12  adds up (failed in base)` */
export function formatTest(
  test: Test,
  comparison: Comparison,
  place: { file?: string; line?: number } = { file: test.file },
): string {
  return `${formatLocation(place)}  ${formatTitle(test)}${wasRed(test, comparison) ? ' (failed in base)' : ''}`;
}

/** The tests that name a module, failed in base and pass now. */
export function listTurnedGreen(path: string, comparison: Comparison): string[] {
  const { head } = comparison;
  const turned = [...groupPassedTests(comparison).values()].flat().filter((test) => wasRed(test, comparison));
  const near = turned.filter(({ file = '' }) => head.readText(file)?.includes(toModuleName(path)));
  return shortenList(near.map((test) => formatTest(test, comparison)));
}

export function shortenList(lines: string[]): string[] {
  const distinct = [...new Set(lines)];
  const more = distinct.length - MAX_TESTS_SHOWN;
  return more > 1 ? [...distinct.slice(0, MAX_TESTS_SHOWN), `and ${more} more`] : distinct;
}
