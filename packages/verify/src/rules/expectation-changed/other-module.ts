// `expectation-changed` for a test that takes what it tests from another module. Its terms are the same, as they must
// be when a module only moves.
import { posix } from 'node:path';
import { groupBy, type Test } from '@test-receipt/receipt';
import { type Declaration, findLine, formatExcerpt, type Term, toModuleName } from '@test-receipt/source';
import { isSameExport } from '../../explain/renames.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectUsedTerms } from '../../text/features.ts';
import { describeTests } from '../reporting/tests.ts';

interface Redirection {
  /** The key of what the tests take from the module. */
  name: string;
  from: Term;
  to: Term;
  tests: Test[];
}

export function* reportOtherModules(comparison: Comparison): Iterable<RawFinding> {
  const redirections = comparison.declarationPairs
    .flatMap(({ base, heads, tests }) => findRedirections(base, [...heads], tests))
    .filter((each) => !isExplained(each, comparison));

  for (const group of groupBy(redirections, ({ from, to }) => `${from.path}\0${locate(to)}`).values()) {
    const { from, to } = group[0]!;
    const tests = [...new Set(group.flatMap((each) => each.tests))];
    yield {
      ...describeTests(tests, `now run against ${locate(to)} in place of ${from.path}, which is still there`),
      ...(to.range && { file: to.range.file.path, line: findLine(to.range), after: formatExcerpt(to.range) }),
      before: from.range && formatExcerpt(from.range),
    };
  }
}

function findRedirections(base: Declaration, heads: Declaration[], tests: Test[]): Redirection[] {
  const after = indexModules(heads);
  return [...indexModules([base])].flatMap(([name, old]) => {
    const now = after.get(name) ?? [];
    const from = old.find((each) => each.path !== undefined && !now.some(({ path }) => path === each.path));
    const to = now.find((each) => !old.some((other) => locate(other) === locate(each)));
    return from && to ? { name, from, to, tests } : [];
  });
}

/** The modules that some tests use, by the key of what they take from each: a member, or the module itself. */
function indexModules(declarations: Declaration[]): Map<string, Term[]> {
  const uses = declarations
    .flatMap((each) => [...collectUsedTerms(each)])
    .flatMap(({ kind, key, parts }) =>
      parts
        .filter((part) => part.kind === 'module')
        .map((module) => ({ module, name: kind === 'member' ? key : module.key })),
    );
  return new Map(
    [...groupBy(uses, ({ name }) => name)].map(([name, all]) => [name, [...new Set(all.map(({ module }) => module))]]),
  );
}

function isExplained({ name, from: { path = '' }, to }: Redirection, { base, head, source }: Comparison): boolean {
  if (!head.code.has(path)) return true;
  if (source && to.path !== undefined && isSameExport(source, name, path, to.path)) return true;
  // An alias that is not resolved may well name the same file.
  if (to.path === undefined) return to.name.includes('/') && toModuleName(to.name) === toModuleName(path);
  // The index of a package passes on what its modules export.
  const isIndexAbove =
    /(^|\/)(index|__init__)\.\w+$/.test(to.path) && `./${path}`.startsWith(posix.dirname(`./${to.path}`) + '/');
  return isIndexAbove && base.code.get(path) === head.code.get(path);
}

function locate({ path, name }: Term): string {
  return path ?? name;
}
