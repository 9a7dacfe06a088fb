import { groupBy } from '@test-receipt/receipt';
import { type Assertion, isInForce, lineOf, textOf, wholeTextOf } from '@test-receipt/source';
import type { Requirement } from '../policy.ts';
import { type Side, testsOf } from '../side.ts';
import type { RequirementCoverage } from '../verdict.ts';
import { titleOf } from '../wording.ts';
import { isVacuous } from './features.ts';
import { linker } from './linking.ts';
import { textOfSide } from './reading.ts';

/** Maps each requirement to the assertions that check it. */
export async function coverageOf(requirements: Requirement[], side: Side): Promise<RequirementCoverage[]> {
  const passing = testsOf(side).filter(({ status, file }) => status === 'passed' && file !== undefined);
  const testsFor = ({ id, tests = id }: Requirement): typeof passing =>
    passing.filter((test) => holds(test.title.join(' '), tests));
  const text = await textOfSide(side, [...new Set(requirements.flatMap(testsFor).map(({ file }) => file!))]);

  return requirements.map((requirement) => {
    const { id, asserts = '' } = requirement;
    const checksIt = (each: Assertion): boolean =>
      isInForce(each) &&
      !isVacuous(each) &&
      [each.site, each.via].some((site) => site && holds(wholeTextOf(site), asserts));
    const found = [...groupBy(testsFor(requirement), ({ file }) => file)].flatMap(([file, tests]) => {
      const outline = text.outline(file);
      const link = outline && linker(outline);
      return tests.flatMap((test) =>
        (link?.(test).assertions ?? [])
          .filter(checksIt)
          .map(({ site }) => ({ test: titleOf(test), file: site.file.path, line: lineOf(site), text: textOf(site) })),
      );
    });
    const assertions = [...groupBy(found, ({ file, line }) => `${file}:${line}`).values()].map(([first]) => first!);
    return { id, text: requirement.text, assertions };
  });
}

/** Blind to letter case and to the kind of quotes. `R1` is not in `R12`. */
function holds(text: string, wanted: string): boolean {
  const plain = (each: string): string => each.toLowerCase().replace(/['`]/g, '"');
  const pieces = plain(text).split(plain(wanted));
  return wanted === '' || pieces.slice(1).some((rest) => !(/\d$/.test(wanted) && /^\d/.test(rest)));
}
