// `gate-lowered` for the retries and timeouts that test code sets. A new test may start with any.
import { groupBy, memoize } from '@test-receipt/receipt';
import {
  type Allowance,
  type AllowanceKind,
  type AllowanceScope,
  DEFAULT_TIMEOUTS,
  findLine,
  formatExcerpt,
  isWithin,
  listAllowanceScopes,
  serializeSyntax,
  UnparsableError,
} from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listRuns, type ReceiptSet } from '../../runs/receipt-set.ts';
import type { TestText } from '../../text/reading.ts';
import { CODE_KINDS } from '../../text/users.ts';
import { describeTests } from '../reporting/tests.ts';
import { GATE_MESSAGES } from './in-config.ts';

interface LocatedScope extends AllowanceScope {
  file: string;
}

export function* reportRaisedAllowances(comparison: Comparison): Iterable<RawFinding> {
  const { base, head, reading } = comparison;
  const files = reading.changed.filter((path) => !reading.moved.has(path));
  const findPredecessors = createPredecessorFinder(listScopes(files, base, reading.base));
  const runs = listRuns(head);
  const findRunner = memoize((file: string) => (runs.find((run) => run.files.includes(file)) ?? runs[0])?.runner ?? '');
  const reported = new Set<Allowance | undefined>();

  for (const scope of listScopes(files, head, reading.head)) {
    for (const kind of ['retries', 'timeout'] satisfies AllowanceKind[]) {
      const usual = kind === 'retries' ? 0 : (DEFAULT_TIMEOUTS[findRunner(scope.file)] ?? Infinity);
      const now = scope.allowances[kind];
      const olds = findPredecessors(scope).map(({ allowances }) => allowances[kind]);
      const [old] = olds;
      // A setting for a whole file or group is judged by the tests under it. A set-up file has none.
      const isOfTests = scope.titles.length > 0 || head.basis.get(scope.file)?.kind !== 'test';
      if (!isOfTests || olds.length === 0 || !olds.every((each) => rises(each, now, usual))) continue;
      if (reported.has(now ?? old)) continue;
      reported.add(now ?? old);
      const message = GATE_MESSAGES[kind];
      const [before, after] = [old, now].map((each) => each?.text ?? `${kind}: (not set)`);
      const line = findLine((now?.range ?? scope.body?.range ?? old?.range)!);
      const formerly = recallStepFinding(findPredecessors(scope)[0]!, now ?? old, scope, comparison);
      yield { file: scope.file, line, message, what: message.toLowerCase(), before, after, formerly };
    }
  }
}

/** The first release took Mocha's `it(…).timeout(…)` for a step in the set-up of all tests of its group. */
function recallStepFinding(
  old: LocatedScope,
  allowance: Allowance | undefined,
  now: LocatedScope,
  { declarationPairs }: Comparison,
): RawFinding['formerly'] {
  if (!allowance?.chain) return undefined;
  const { call, group } = allowance.chain;
  const tests = declarationPairs.flatMap((pair) =>
    [pair.base, ...pair.heads].some(({ range }) => (group ? isWithin(range, group) : range.file === call.file))
      ? pair.tests
      : [],
  );
  if (tests.length === 0) return undefined;
  const [before, after] = [old, now].map(({ allowances }) => {
    const chain = allowances.timeout?.chain ?? allowances.retries?.chain;
    return chain && formatExcerpt(chain.call);
  });
  const { message } = describeTests(
    tests,
    `a step of its set-up ${before ? (after ? 'changed' : 'is gone') : 'is new'}`,
  );
  return { rule: 'basis-changed', message, file: now.file, before, after };
}

/** Retries of an unknown number are still more than none. */
function rises(old: Allowance | undefined, now: Allowance | undefined, usual: number): boolean {
  if (!old && now && usual === 0) return now.amount !== 0;
  return (now?.amount ?? usual) > (old?.amount ?? usual);
}

function listScopes(files: string[], side: ReceiptSet, text: TestText): LocatedScope[] {
  return files.flatMap((file) => {
    const syntax = CODE_KINDS.has(side.basis.get(file)?.kind) ? text.readSyntax(file) : [];
    if (syntax instanceof UnparsableError || !side.basis.has(file)) return [];
    return listAllowanceScopes(syntax).map((scope) => ({ ...scope, file }));
  });
}

/** Finds a test of base by its file and titles, else as a test that was moved, else as one that was renamed. */
function createPredecessorFinder(scopes: LocatedScope[]): (scope: LocatedScope) => LocatedScope[] {
  const keys: ((scope: LocatedScope) => string | undefined)[] = [
    ({ file, titles }) => [file, ...titles].join('\0'),
    ({ titles }) =>
      titles.length > 0 && !/^(test\.)?(before|after)/.test(titles.at(-1)!) ? titles.join('\0') : undefined,
    ({ file, body }) => body && file + serializeSyntax(body.kind === 'function' ? body.body : body),
  ];
  const getIndex = memoize((n: number) => groupBy(scopes, keys[n]!));
  return (scope) => {
    for (const [n, getKey] of keys.entries()) {
      const key = getKey(scope);
      const found = key === undefined ? undefined : getIndex(n).get(key);
      if (found) return found;
    }
    return [];
  };
}
