import { groupBy } from '@test-receipt/receipt';
import { calleeName, type Declaration, isInForce, lineOf, textOf } from '@test-receipt/source';
import { aboutAll } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { isVacuous, termsOf } from '../text/features.ts';

/** Calls whose name says that they fail when something is wrong. */
const MAY_CHECK = /^(check|verify|validate|ensure|should|must)([A-Z_]|$)|^((get|find)(All)?By|waitFor)/;

export function* noAssertion({ tests }: Comparison): Iterable<Observation> {
  const added = tests.added.filter(({ test, declaration }) => test.status === 'passed' && declaration?.titles.length);
  for (const [declaration, placed] of groupBy(added, (each) => each.declaration!)) {
    const { assertions, site } = declaration;
    if (assertions.some((each) => isInForce(each) && !isVacuous(each))) continue;
    const own = placed.map(({ test }) => test);
    if (assertions.length === 0 && (own.some((test) => test.assertions) || checksInAnotherWay(declaration))) continue;
    const what = assertions.length === 0 ? 'new, and asserts nothing' : 'new, and asserts only what cannot fail';
    const shown = assertions[0]?.site ?? site;
    yield {
      rule: 'no-assertion',
      ...aboutAll(own, what),
      file: shown.file.path,
      line: lineOf(shown),
      after: textOf(shown),
      details: undefined,
    };
  }
}

/** A test that hands `done` on passes only if that is called, and called with no error. */
function checksInAnotherWay({ steps }: Declaration): boolean {
  const terms = [...termsOf({ assertions: [], steps: steps.filter(({ isSetup }) => !isSetup) })];
  return terms.some(
    (each) =>
      MAY_CHECK.test(calleeName(each) ?? '') ||
      (each.kind === 'call' && each.parts.slice(1).some(({ key }) => key === '$context')),
  );
}
