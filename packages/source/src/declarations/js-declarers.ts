// Which functions declare tests, groups and hooks in JavaScript.
import { type Expression, type FunctionExpression, listChildren, type Syntax } from '../syntax/tree.ts';
import { findRoot, isOperator, type Link, splitChain, type Term } from '../term.ts';

export interface Declarer {
  kind: 'group' | 'test' | 'before' | 'after';
  /** The links after the declarer's name, and those that its name implies: `xit` has `skip`. */
  modifiers: Link[];
}

const KINDS: [Declarer['kind'], RegExp][] = [
  ['before', /^(before(Each|All)?|setup|suiteSetup)$/],
  ['after', /^(after(Each|All)?|teardown|suiteTeardown)$/],
  ['group', /^[fx]?(describe|context|suite)([A-Z_]\w*)?$/],
  ['test', /^[fx]?(it|test|specify|scenario)([A-Z_]\w*)?$/],
];
const MODIFIER =
  /^(|only|skip|todo|failing|fails|fail|fixme|concurrent|sequential|serial|parallel|shuffle|each|for|skipIf|runIf|extend|scoped|prop|expectFailure)$/;

/** What a callee declares, through any alias or import: `it`, `test.describe.serial`, `cond ? it : it.skip`. */
export function findDeclarer(callee: Term): Declarer | undefined {
  const chain = splitChain(callee);
  const root = findRoot(callee);
  if (isOperator(root, '?')) {
    const either = root.parts.slice(1).map(findDeclarer).find(Boolean);
    return either && { kind: either.kind, modifiers: chain };
  }

  const at = chain.findLastIndex(findKind);
  const link = chain[at];
  const kind = findKind(link);
  const modifiers = chain.slice(at + 1);
  // `pattern.test(text)` declares nothing.
  const isOfRunner = root.kind === 'module' || findKind(chain[0]) !== undefined;
  if (!link || !kind || !isOfRunner || !modifiers.every(({ name }) => MODIFIER.test(name))) return undefined;

  const implied = { f: 'only', x: 'skip' }[link.name.charAt(0)];
  return { kind, modifiers: implied ? [{ ...link, name: implied }, ...modifiers] : modifiers };
}

/** Whether the name is one under which a suite function hands in a declarer or `expect`. */
export function isHandedName(name: string): boolean {
  return (
    name === 'expect' || KINDS.some(([kind, pattern]) => kind !== 'group' && pattern.test(name)) || name === 'describe'
  );
}

/** Whether a function calls `it`, `test` or `describe` with a function, outside any function within it. */
export function declaresTests({ body }: FunctionExpression): boolean {
  const isDeclarer = (callee: Expression | undefined): boolean =>
    callee?.kind === 'name'
      ? /^(it|test|describe)$/.test(callee.name)
      : callee !== undefined && isDeclarer(callee.parts[0]);
  const declares = (syntax: Syntax): boolean => {
    if (!('kind' in syntax) || syntax.kind === 'function') return false;
    const isDeclaration =
      syntax.kind === 'call' && syntax.parts.some(({ kind }) => kind === 'function') && isDeclarer(syntax);
    return isDeclaration || listChildren(syntax).some(declares);
  };
  return body.some(declares);
}

function findKind(link: Link | undefined): Declarer['kind'] | undefined {
  return link && KINDS.find(([, pattern]) => pattern.test(link.name))?.[0];
}
