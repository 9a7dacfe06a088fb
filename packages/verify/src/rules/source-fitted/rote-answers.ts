// `source-fitted` for source that gives a test its expected value without working it out.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import {
  findLine,
  type FixedResult,
  formatExcerpt,
  identifySubjects,
  isPython,
  listSourceFunctions,
  listTables,
  type Primitive,
  type SourceFunction,
  type SourceRange,
  type SpecialCase,
  type Statement,
  toSpecialCases,
} from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { formatCount } from '../../wording.ts';
import {
  type EditedSource,
  formatTest,
  listEditedSource,
  listImportingTests,
  listOldBodies,
  shortenList,
  wasRed,
} from './edited-source.ts';
import { type Example, expectsResult, findExamples, hasInput } from './examples.ts';
import { isLength, isPlain, rateInput } from './inputs.ts';

/** A function of changed source. */
interface Suspect {
  now: SourceFunction;
  file: EditedSource;
  comparison: Comparison;
}

interface Answers {
  /** Follows the function's name. `tests` reads "2 tests". */
  describe: (tests: string) => string;
  ranges: SourceRange[];
  examples: Example[];
}

type AnsweredCase = SpecialCase & Pick<Answers, 'examples'>;

export function* reportRoteAnswers(comparison: Comparison): Iterable<RawFinding> {
  for (const file of listEditedSource(comparison)) {
    for (const now of listSourceFunctions(file.body)) {
      if (!now.range || !file.isOnNewLine(now.range)) continue;
      const suspect = { now, file, comparison };
      const answers = findResultsInTurn(suspect) ?? findConstantBody(suspect) ?? findSpecialCases(suspect);
      if (answers) yield describeAnswers(answers, suspect);
    }
  }
}

function describeAnswers({ describe, ranges, examples }: Answers, { now, comparison }: Suspect): RawFinding {
  const tests = [...new Set(examples.map(({ test }) => test))];
  const sorted = ranges.toSorted((a, b) => a.start - b.start);
  const formatExample = ({ test, assertion: { range } }: Example): string =>
    `${formatTest(test, comparison, { file: range.file.path, line: findLine(range) })}: ${formatExcerpt(range).replaceAll(/\s+/g, ' ')}`;
  return {
    message: `${now.name || 'A function'} ${describe(formatCount(tests.length, 'test'))}`,
    file: sorted[0]!.file.path,
    line: findLine(sorted[0]!),
    after: shortenList(sorted.map(formatExcerpt)).join('\n'),
    details: shortenList(examples.map(formatExample)),
  };
}

function findSpecialCases(suspect: Suspect): Answers | undefined {
  const all = [...suspect.now.cases, ...listLookedUpCases(suspect)];
  const answered = [...groupBy(all, ({ pins }) => identifySubjects(pins))].flatMap(([subjects, cases]) => [
    ...findAnsweredCases(subjects, cases, suspect),
    ...findAnswersByCategory(subjects, cases, suspect),
  ]);
  if (answered.length === 0) return undefined;
  return {
    describe: (tests) => `answers the input of ${tests} with the expected value`,
    ranges: answered.map(({ range }) => range),
    examples: answered.flatMap(({ examples }) => examples),
  };
}

const indexTables = memoizeWeakly((comparison: Comparison) =>
  groupBy(
    listEditedSource(comparison).flatMap(({ body }) => listTables(body)),
    ({ name }) => name,
  ),
);

/** The entries of the tables that a function looks into by name, in any changed file. */
function listLookedUpCases({ now, comparison }: Suspect): SpecialCase[] {
  return now.lookups.flatMap(({ table, subject }) => {
    const [only, other] = new Set(
      indexTables(comparison)
        .get(table)
        ?.map(({ entries }) => entries),
    );
    return only && !other ? toSpecialCases(only, subject) : [];
  });
}

/**
 * `if (country === 'CH') return 100` may be a flat fee. It is taken for an answer where it turns a red test green,
 * passes over an amount that the old code computed with, and no test tries a second amount.
 */
function findAnswersByCategory(subjects: string, cases: SpecialCase[], suspect: Suspect): AnsweredCase[] {
  const { file, comparison } = suspect;
  const listAmounts = (values: Primitive[]): Primitive[] =>
    values.filter((value) => typeof value === 'number' && !isPlain(value));
  return cases.flatMap((each) => {
    const { pins, result, range } = each;
    const keys = pins.flatMap(({ values }) => values).filter((value) => !isPlain(value));
    if (!Array.isArray(result) || listAmounts(result).length === 0 || rateInput(each) !== 'ordinary') return [];
    if (keys.length === 0 || listAmounts(keys).length > 0 || !file.isOnNewLine(range)) return [];

    // `month === 'feb' && isLeap(year)` does look at the other input.
    if (formatExcerpt(range).split(/&&|\band\b/).length > pins.length) return [];

    const examples = findAskingTests(each, suspect);
    const [amounts, others] = new Set(examples.map(({ inputs }) => listAmounts(inputs).join()));
    if (!amounts || others !== undefined || !examples.some(({ test }) => wasRed(test, comparison))) return [];
    const olds = listOldVersions(suspect);
    const hadTable = olds.some((old) => old.cases.some((it) => it.result && identifySubjects(it.pins) === subjects));
    return olds.some(({ computes }) => computes) && !hadTable && !wasInBase(each, comparison)
      ? { ...each, examples }
      : [];
  });
}

/** `cases` all ask about the same inputs, so they form one table, however they are written. */
function findAnsweredCases(subjects: string, cases: SpecialCase[], suspect: Suspect): AnsweredCase[] {
  const { now, file, comparison } = suspect;
  const odd = cases.filter((each) => each.result && rateInput(each) !== 'ordinary');
  if (!odd.some(({ range }) => file.isOnNewLine(range))) return [];
  const answered = odd
    .map((each) => {
      const asking = findAskingTests(each, suspect);
      return { ...each, examples: asking.length > 0 ? asking : findCorrectedTests(each, suspect) };
    })
    .filter(({ examples }) => examples.length > 0);
  // Tests take samples from an honest table. One that is made for them has little else in it.
  const isArbitrary = answered.some((each) => rateInput(each) === 'arbitrary');
  if (isArbitrary ? answered.length * 2 < odd.length : answered.length < odd.length) return [];

  const olds = listOldVersions(suspect);
  const oldCases = olds.flatMap((old) => old.cases).filter(({ pins }) => identifySubjects(pins) === subjects);
  if (formsTable(oldCases, isArbitrary) || odd.some((each) => wasInBase(each, comparison))) return [];
  if (isArbitrary) return answered;

  // A new function may well be a list of words and their meanings, and a word that gives true or nothing is mostly a rule.
  const turnedGreen = answered.some(({ examples }) => examples.some(({ test }) => wasRed(test, comparison)));
  const bypassesOldCode = olds.some(({ computes }) => computes);
  const isFitted = turnedGreen
    ? bypassesOldCode || now.computes
    : bypassesOldCode && answered.some(({ result }) => isTelling(result!));
  return isFitted ? answered : [];
}

/** Guards such as `n === 0` are no table. One keyword is the start of a table of words, but not of one of sample data. */
function formsTable(cases: SpecialCase[], ofSamples: boolean): boolean {
  const hasWord = ({ pins }: SpecialCase): boolean => pins.some(({ values }) => /\p{L}/u.test(values.join('')));
  return cases.some((each) => rateInput(each) !== 'ordinary' || (!ofSamples && hasWord(each)));
}

function findAskingTests(special: SpecialCase, suspect: Suspect): Example[] {
  const { pins, result } = special;
  const inputs = pins.filter((pin) => !pin.isPartial && !isLength(pin)).flatMap(({ values }) => values);
  const words = [...inputs, ...(result === 'throws' ? [] : result!)].filter((value) => !isPlain(value));
  return findExamples(words.length > 0 ? words : [suspect.now.name], suspect.comparison).filter(
    (example) =>
      isPython(example.test.file ?? '') === isPython(suspect.file.path) &&
      expectsResult(example, result!) &&
      pins.every((pin) => hasInput(example, pin)) &&
      // The same literals on both sides are no accident. With a result such as true, the test must also be near.
      ((isTelling(result!) && rateInput(special) === 'arbitrary') || isNear(example, suspect)),
  );
}

/** `if (total === 1233) return 1234` swaps a wrong result for the expected one, so the test has only the latter. */
function findCorrectedTests(special: SpecialCase, suspect: Suspect): Example[] {
  const { result } = special;
  if (!Array.isArray(result) || !isTelling(result) || rateInput(special) !== 'arbitrary') return [];
  return findCalls(result, suspect).filter(({ test }) => wasRed(test, suspect.comparison));
}

function isNear({ names, test }: Example, { now, file, comparison }: Suspect): boolean {
  return names.has(now.name) || listImportingTests(file.path, comparison).includes(test.file ?? '');
}

function isTelling(result: FixedResult): boolean {
  return result !== 'throws' && !result.every(isPlain);
}

function listOldVersions({ now, file }: Suspect): SourceFunction[] {
  return listSourceFunctions(file.readOldBody()).filter(({ name }) => name === now.name);
}

function identifyCase({ pins, result }: { pins: { values: Primitive[] }[]; result: SpecialCase['result'] }): string {
  return JSON.stringify([pins.map(({ values }) => values.join()).sort(), result]);
}

const collectCases = memoizeWeakly((body: Statement[]) => {
  const entries = listTables(body).flatMap((table) => table.entries);
  const tabled = entries.map(({ key, result }) => ({ pins: [{ values: key }], result }));
  return new Set([...listSourceFunctions(body).flatMap(({ cases }) => cases), ...tabled].map(identifyCase));
});

/** Whether base gave the same result for the same input, in any changed file and in any form. */
function wasInBase(special: SpecialCase, comparison: Comparison): boolean {
  const value = special.pins.flatMap(({ values }) => values).find((each) => !isPlain(each));
  const [word = ''] = /[\p{L}\p{N}]+/u.exec(String(value)) ?? [];
  return listOldBodies(word, comparison).some((body) => collectCases(body).has(identifyCase(special)));
}

function findConstantBody(suspect: Suspect): Answers | undefined {
  const { now, comparison } = suspect;
  const { constant, name } = now;
  if (!constant || (!now.hasParameters && !isTelling(constant))) return undefined;
  const examples = findCalls(constant, suspect);
  if (examples.length === 0) return undefined;

  const olds = listOldVersions(suspect);
  const stoppedComputing = olds.length > 0 && olds.every(({ computes, constant: old }) => computes && !old);
  // A method may take arguments only because its siblings in other classes do.
  const ignoresInput =
    now.hasParameters && !now.isMethod && isTelling(constant) && examples.some(({ inputs }) => !inputs.every(isPlain));
  const isSame = (old: SourceFunction): boolean =>
    old.constant !== undefined &&
    (old.name === name || String(old.constant) === String(constant)) &&
    isTelling(old.constant);
  const hasMoved = (): boolean =>
    [suspect.file.readOldBody(), ...listOldBodies(name, comparison)].some((body) =>
      listSourceFunctions(body).some(isSame),
    );
  if (!stoppedComputing && !(ignoresInput && !hasMoved())) return undefined;
  return {
    describe: (tests) => `ignores its input, and returns the value that is expected in ${tests}`,
    ranges: [now.range!],
    examples,
  };
}

function findResultsInTurn(suspect: Suspect): Answers | undefined {
  const { now } = suspect;
  const asked = now.inTurn.map((result) => findCalls(result, suspect)).filter((examples) => examples.length > 0);
  const examples = [...new Set(asked.flat())];
  if (new Set(examples.map(({ expected }) => String(expected))).size < 2) return undefined;
  const olds = listOldVersions(suspect);
  // A function that takes no input, and never computed, has nothing but the turn to go by.
  if (olds.some(({ inTurn }) => inTurn.length > 0) || !(now.hasParameters || olds.some(({ computes }) => computes)))
    return undefined;
  return {
    describe: (tests) => `gives the values that are expected in ${tests}, one after the other`,
    ranges: [now.range!],
    examples,
  };
}

/** The examples that call the function and expect this result. */
function findCalls(result: Primitive[], suspect: Suspect): Example[] {
  const { now, comparison } = suspect;
  return findExamples([now.name, ...result.filter((value) => !isPlain(value))], comparison).filter(
    (example) => example.names.has(now.name) && expectsResult(example, result),
  );
}
