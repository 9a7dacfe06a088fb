import {
  type Expression,
  findLine,
  formatExcerpt,
  mentions,
  serializeSyntax,
  type Statement,
} from '@test-receipt/source';

/** The statements at the top of a file that differ in more than layout. Undefined if there are none. */
export function diffStatements(
  before: Statement[],
  after: Statement[],
): { line: number; before?: string; after?: string } | undefined {
  const [gone, fresh] = [findUnmatched(before, after), findUnmatched(after, before)];
  const shown = fresh[0] ?? gone[0];
  const joinTexts = (all: Statement[]): string | undefined =>
    [...new Set(all.map(({ range }) => formatExcerpt(range)))].join('\n') || undefined;
  return shown && { line: findLine(shown.range), before: joinTexts(gone), after: joinTexts(fresh) };
}

function findUnmatched(own: Statement[], other: Statement[]): Statement[] {
  const shapes = new Set(other.map(serializeSyntax));
  const active = own.filter(actsAlone);
  const isUsed = (each: Statement): boolean =>
    each.kind === 'bind' && !isImport(each.value) && mentions(active, each.target.name);
  return own.filter((each) => !shapes.has(serializeSyntax(each)) && (actsAlone(each) || isUsed(each)));
}

/**
 * Whether a statement has an effect by being there. An import has none. Nor has a function or class of conftest.py,
 * which is compared in the tests that use it.
 */
function actsAlone(statement: Statement): boolean {
  if (statement.kind !== 'bind' || /^(\*|pytest_.*)$/.test(statement.target.name)) return true;
  const { value, range } = statement;
  if (isImport(value)) return false;
  if (!('decorators' in value) || !range.file.path.endsWith('conftest.py')) return true;
  return value.decorators.some(({ parts }) => parts.some(({ name }) => name === 'autouse'));
}

function isImport(value: Expression): boolean {
  return value.kind === 'module' || (value.kind === 'member' && value.parts[0]?.kind === 'module');
}
