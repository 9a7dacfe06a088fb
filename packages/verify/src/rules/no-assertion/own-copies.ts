// `no-assertion` for a test file that defines the code which it tests, and runs none of the project's.
import { groupBy } from '@test-receipt/receipt';
import {
  type Declaration,
  findLine,
  formatExcerpt,
  listAllSyntax,
  sliceText,
  type Statement,
  type Term,
  UnparsableError,
} from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectUsedTerms } from '../../text/features.ts';
import { describeTests } from '../reporting/tests.ts';
import { checksNothing } from './empty-tests.ts';

const HEADLINE = "The tests pass, but new ones run none of the project's code";

/** Modules and globals through which no code of the project can be reached. Any other may lead to it. */
const INERT_MODULE =
  /^(node:)?(vitest|@jest\/globals|mocha|chai|test|assert(\/strict)?|path|util|pytest|unittest|__future__|typing|dataclasses|enum|re|math|json|string|decimal|fractions|datetime|collections|itertools|functools)$/;
const INERT_GLOBAL =
  /^(\$\d.*|undefined|NaN|Infinity|Math|JSON|Intl|String|Number|Boolean|Array|Object|Map|Set|Date|RegExp|Promise|\w*Error|Exception|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI(Component)?|abs|all|any|bool|dict|divmod|enumerate|float|int|isinstance|len|list|map|filter|max|min|range|reversed|round|set|sorted|str|sum|tuple|zip)$/;

export function* reportOwnCopies({ tests, reading }: Comparison): Iterable<RawFinding> {
  const added = tests.added.filter(
    ({ test, declaration }) =>
      test.status === 'passed' && declaration?.titles.length && !checksNothing(declaration, [test]),
  );
  for (const [file, located] of groupBy(added, ({ test }) => test.file)) {
    const declarations = reading.head.findModel(file)?.declarations;
    if (!file || !declarations?.every(usesOnlyInertCode)) continue;
    const body = reading.head.readSyntax(file);
    const copy =
      body instanceof UnparsableError || usesOtherModule(body) ? undefined : findTestedCopy(body, declarations);
    if (!copy) continue;

    const own = located.map(({ test }) => test);
    const finding = describeTests(own, 'new, and tests only code that its own file defines');
    yield { ...finding, file, line: findLine(copy.range), after: formatExcerpt(copy.range), headline: HEADLINE };
  }
}

function usesOnlyInertCode(declaration: Declaration): boolean {
  const isInert = ({ kind, name }: Term): boolean =>
    kind === 'name' ? INERT_GLOBAL.test(name) : kind !== 'module' || INERT_MODULE.test(name);
  return [...collectUsedTerms(declaration)].every(isInert);
}

/** An import whose name stands nowhere else is not used. One with no name is there for its effect. */
function usesOtherModule(body: Statement[]): boolean {
  const words = groupBy(body[0]?.range.file.text.split(/[^\p{L}\p{N}_$]+/u) ?? [], (word) => word);
  const isUnused = (statement: Statement): boolean => {
    if (statement.kind !== 'bind') return false;
    const own = sliceText(statement.range)
      .split(/[^\p{L}\p{N}_$]+/u)
      .filter((word) => word === statement.target.name);
    return own.length > 0 && words.get(statement.target.name)?.length === own.length;
  };
  const texts = body.filter((each) => !isUnused(each));
  return listAllSyntax(texts).some((syntax) => {
    if (!('kind' in syntax)) return false;
    if (syntax.kind === 'module') return !INERT_MODULE.test(syntax.name);
    if (syntax.kind !== 'call' || syntax.parts[0].name !== 'require') return false;
    const [, specifier] = syntax.parts;
    return specifier?.kind !== 'literal' || !INERT_MODULE.test(String(specifier.value));
  });
}

/** The first function or class of the file that some test calls. */
function findTestedCopy(body: Statement[], declarations: Declaration[]): Statement | undefined {
  const called = new Set(declarations.flatMap(({ range }) => sliceText(range).match(/(?<!def )\b[\w$]+(?=\()/g) ?? []));
  return listAllSyntax(body).find(
    (each): each is Statement =>
      'kind' in each &&
      each.kind === 'bind' &&
      ['function', 'class'].includes(each.value.kind) &&
      called.has(each.target.name),
  );
}
