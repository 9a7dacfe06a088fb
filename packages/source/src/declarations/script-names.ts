import { chainOf, isOperator, type Link, rootOf, type Term } from '../term.ts';

export interface Declarer {
  kind: 'group' | 'test' | 'before' | 'after';
  /** The words after its name, and those that its name implies: `xit` has `skip`. */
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
export function declarerOf(callee: Term): Declarer | undefined {
  const chain = chainOf(callee);
  const root = rootOf(callee);
  if (isOperator(root, '?')) {
    const either = declarerOf(root.parts[1]!) ?? declarerOf(root.parts[2]!);
    return either && { kind: either.kind, modifiers: chain };
  }

  const kindOf = ({ name }: Link): Declarer['kind'] | undefined => KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  const at = chain.findLastIndex(kindOf);
  const modifiers = chain.slice(at + 1);
  // `pattern.test(text)` declares nothing.
  const isOwn = at === 0 || root.kind === 'module' || kindOf(chain[0]!) !== undefined;
  if (at < 0 || !isOwn || !modifiers.every(({ name }) => MODIFIER.test(name))) return undefined;
  const link = chain[at]!;
  const implied = { f: 'only', x: 'skip' }[link.name[0]!];
  return { kind: kindOf(link)!, modifiers: implied ? [{ ...link, name: implied }, ...modifiers] : modifiers };
}
