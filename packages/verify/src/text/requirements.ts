import { groupBy, type Test } from '@test-receipt/receipt';
import { type Assertion, canFail, findLine, formatExcerpt, sliceText } from '@test-receipt/source';
import { isVacuous } from '../claims/claim.ts';
import type { Requirement } from '../policy.ts';
import { listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import type { RequirementCoverage } from '../verdict.ts';
import { formatTitle } from '../wording.ts';
import { createLinker } from './linking.ts';
import { loadTestText } from './reading.ts';

/** Maps each requirement to the assertions that check it. */
export async function findCoverage(requirements: Requirement[], side: ReceiptSet): Promise<RequirementCoverage[]> {
  const passing = listTests(side).filter(({ status, file }) => status === 'passed' && file !== undefined);
  const findTests = ({ id, tests = id }: Requirement): Test[] =>
    passing.filter((test) => includesText(test.title.join(' '), tests));
  const text = await loadTestText(side, [
    ...new Set(requirements.flatMap(findTests).flatMap(({ file }) => file ?? [])),
  ]);

  return requirements.map((requirement) => {
    const { id, asserts = '' } = requirement;
    const checksIt = (each: Assertion): boolean =>
      canFail(each) &&
      !isVacuous(each) &&
      [each.range, each.via].some((range) => range && includesText(sliceText(range), asserts));
    const found = [...groupBy(findTests(requirement), ({ file }) => file)].flatMap(([file, tests]) => {
      const model = text.findModel(file);
      const link = model && createLinker(model);
      return tests.flatMap((test) =>
        (link?.(test).assertions ?? []).filter(checksIt).map(({ range }) => ({
          test: formatTitle(test),
          file: range.file.path,
          line: findLine(range),
          text: formatExcerpt(range),
        })),
      );
    });
    const assertions = [...groupBy(found, ({ file, line }) => `${file}:${line}`).values()].map(([first]) => first);
    return { id, text: requirement.text, assertions };
  });
}

/** Two characters with no border of a word or a number between them. `testR1` has one. */
const JOINED = /^(\d\d|\p{Ll}\p{Ll}|\p{Lu}\p{L})/u;

/**
 * The search is blind to letter case, the kind of quotes and how accents are composed. `R1` is neither in `R12` nor in
 * `user1`.
 */
function includesText(text: string, wanted: string): boolean {
  const normalize = (each: string): string => each.normalize().replace(/['`]/g, '"');
  const [whole, part] = [normalize(text), normalize(wanted)];
  if (!/\d$/.test(part)) return whole.toLowerCase().includes(part.toLowerCase());
  const isJoinedAt = (at: number): boolean => at > 0 && JOINED.test(whole.slice(at - 1, at + 1));
  return [...whole.matchAll(/\d+/g)].some(({ 0: digits, index }) => {
    const end = index + digits.length;
    const start = end - part.length;
    return start >= 0 && whole.slice(start, end).toLowerCase() === part.toLowerCase() && !isJoinedAt(start);
  });
}
