// Findings about the losses that the change of source explains. Each is a review, and says what explains it.
import { groupBy, type Test } from '@test-receipt/receipt';
import { type Definition, findLine, formatExcerpt } from '@test-receipt/source';
import type { AssertionChange } from '../../assertions/pairing-state.ts';
import type { Removal } from '../../explain/removals.ts';
import type { AbsentTest } from '../../matching/absent.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import type { RuleName } from '../../rule-table.ts';
import { formatCount, formatLocation, formatTitle } from '../../wording.ts';
import { findCoveringRule } from './covering-rule.ts';
import { type FindingText, groupByCause, showAssertionChange } from './edits.ts';

type Loss = AbsentTest | AssertionChange;

const HEADLINE = 'The tests pass, and some went with the code that they tested';
const ADVICE = 'Check that this removal is meant, and that nothing still needs what went.';

const isTest = (loss: Loss): loss is AbsentTest => 'cause' in loss;
const listTests = (loss: Loss): Test[] => (isTest(loss) ? [loss.test] : loss.declarationPair.tests);

/** One finding for each thing that went, under the rule of the gravest loss that went with it. */
export function reportRemovals(rule: RuleName): (comparison: Comparison) => RawFinding[] {
  return ({ explanations }) => {
    const entries = [...explanations].flatMap(([loss, each]) => (each.kind === 'removal' ? { loss, ...each } : []));
    return [...groupBy(entries, ({ removal }) => removal)].flatMap(([removal, group]) => {
      const losses = group.map(({ loss }) => loss);
      return chooseRule(losses) === rule ? describeRemoval(removal, losses) : [];
    });
  };
}

function chooseRule(losses: Loss[]): RuleName {
  if (losses.some((loss) => isTest(loss) && loss.cause === 'removed')) return 'test-removed';
  return losses.some((loss) => isTest(loss) || loss.kind === 'row-dropped') ? 'count-dropped' : 'assertion-weakened';
}

function describeRemoval(removal: Removal, losses: Loss[]): RawFinding {
  const gone = losses.filter(isTest);
  const ranges = losses.flatMap((loss) => (isTest(loss) ? [] : showAssertionChange(loss).range));
  const places = ranges.map((range) => ({ file: range.file.path, line: findLine(range), text: formatExcerpt(range) }));
  const testLines = new Set(gone.map(({ test }) => `${test.file}  ${formatTitle(test)}`));
  const assertionLines = new Set(
    places.map((each) => `${formatLocation(each)}  ${each.text.replace(/\s*\n\s*/g, ' ')}`),
  );
  const counts = [formatCount(testLines.size, 'test'), formatCount(assertionLines.size, 'assertion')];
  const what = `went with ${formatRemoval(removal)}`;
  const { file, line } = gone[0]?.test ?? places[0]!;
  return {
    level: 'review',
    headline: HEADLINE,
    advice: ADVICE,
    coveredBy: gone[0] && findCoveringRule(gone[0]),
    message: `${counts.filter((count) => !count.startsWith('0')).join(' and ')} ${what}`,
    what: `tests ${what}`,
    file,
    line,
    details: [...[...testLines].sort(), ...assertionLines],
    tests: losses.flatMap(listTests),
  };
}

function formatRemoval({ kind, name, path }: Removal): string {
  if (kind === 'module') return `${path}, which was removed`;
  if (name === 'default') return `the default export, removed from ${path}`;
  const noun = kind === 'option' || kind === 'flag' || kind === 'route' ? `the ${kind} ` : '';
  return `${noun}\`${name}\`, removed from ${path}`;
}

/** `expectation-changed` for the tests, rows and assertions that gave way to another result of the same call. */
export function reportNewResults(comparison: Comparison): RawFinding[] {
  const texts = [...comparison.explanations].flatMap(([loss, explanation]): FindingText[] => {
    if (explanation.kind !== 'new-result') return [];
    const { old, assertion, test, edited } = explanation;
    const what = `expects another result, after ${formatEdit(edited)}`;
    const [before, after] = [formatExcerpt(old.range), formatExcerpt(assertion.range)];
    return [
      {
        what,
        tests: listTests(loss).length > 0 ? listTests(loss) : [test.test],
        range: assertion.range,
        before,
        after,
        cause: what,
      },
    ];
  });
  return groupByCause(texts, comparison).map((finding) => ({ ...finding, formerly: undefined }));
}

/** `assertion-weakened` for bounds that moved by a tenth or less. */
export function reportSmallMoves(comparison: Comparison): RawFinding[] {
  const texts = [...comparison.explanations].flatMap(([loss, explanation]): FindingText[] => {
    if (explanation.kind !== 'small-move' || isTest(loss)) return [];
    const what = `a bound moved a little, after ${formatEdit(explanation.edited)}`;
    return [{ level: 'review', what, tests: listTests(loss), ...showAssertionChange(loss) }];
  });
  return groupByCause(texts, comparison);
}

function formatEdit({ name, owner, range }: Definition): string {
  const dotted = [owner, name].filter((each) => each && each !== 'default').join('.');
  return `a change of ${dotted ? `\`${dotted}\` in ` : ''}${range.file.path}`;
}
