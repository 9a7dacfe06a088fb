// What the passing tests put in and expect back, as bare literals.
import { groupBy, memoize, memoizeWeakly, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  collectTerms,
  type Declaration,
  type FixedResult,
  type Pin,
  type Primitive,
  type Term,
} from '@test-receipt/source';
import type { Comparison } from '../../rule-context.ts';
import { findDeclarations } from '../../text/linking.ts';
import { CODE_KINDS, createImportScanner, createUserFinder } from '../../text/users.ts';
import { groupPassedTests } from './edited-source.ts';
import { isLength, isPlain, isSample } from './inputs.ts';

/** One assertion of a test that passed. */
export interface Example {
  test: Test;
  assertion: Assertion;
  /** The literals in its subject, and in the steps before it. */
  inputs: Primitive[];
  /** The lengths of the lists and texts among those. */
  lengths: number[];
  /** The functions and properties that it uses. */
  names: Set<string>;
  expected: FixedResult;
}

const EXACT_CHECKS = new Set<Assertion['check']>(['equal', 'close', 'subset', 'contains']);

function splitWords(value: Primitive): string[] {
  return (
    String(value)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Gives the files that have a word in their own text or in test code that they load. Only those are parsed. */
const createWordSearch = memoizeWeakly((comparison: Comparison) => {
  const { head } = comparison;
  const tested = new Set([...groupPassedTests(comparison).keys()].filter((file) => file !== undefined));
  const shared = [...head.basis.values()].filter(({ path, kind }) => CODE_KINDS.has(kind) && !tested.has(path));
  const entries = [...tested, ...shared.map(({ path }) => path)].flatMap((file) => {
    // `1_000` is one word, and `a\nb` two.
    const text = (head.readText(file) ?? '').replaceAll(/(?<=\d)_(?=\d)/g, '').replaceAll(/\\[nrt]/g, ' ');
    return [...new Set(splitWords(text))].map((word) => ({ word, file }));
  });
  const byWord = groupBy(entries, ({ word }) => word);
  const getUserFinder = memoize(() => createUserFinder(head, createImportScanner()));
  const listUsers = memoize((file: string) => (tested.has(file) ? [file] : [...getUserFinder()(file)]));
  return memoize((word: string) => new Set(byWord.get(word)?.flatMap(({ file }) => listUsers(file))));
});

const createExampleReader = memoizeWeakly((comparison: Comparison) =>
  memoize((file: string): Example[] => {
    const passed = groupPassedTests(comparison).get(file);
    const model = passed && comparison.source!.tests.findModel(file);
    const tests = model ? passed : [];
    const linked = new Map(tests.toReversed().map((test) => [findDeclarations(model!, test)[0], test]));
    return [...linked].reverse().flatMap(([declaration, test]) => (declaration ? readExamples(declaration, test) : []));
  }),
);

/** The examples in the test files that have all words of these values. */
export function findExamples(values: Primitive[], comparison: Comparison): Example[] {
  const lists = values.flatMap(splitWords).map((word) => createWordSearch(comparison)(word));
  const files = [...(lists[0] ?? [])].filter((file) => lists.every((list) => list.has(file)));
  return files.flatMap(createExampleReader(comparison));
}

function readExamples({ assertions, steps }: Declaration, test: Test): Example[] {
  const stepsByRow = groupBy(steps, ({ row }) => row);
  return assertions.filter(canFail).flatMap((assertion) => {
    const expected = readExpected(assertion);
    if (!expected) return [];
    const { row, stage, subject } = assertion;
    const before = (stepsByRow.get(row) ?? []).filter((step) => step.stage < stage);
    const terms = [...collectTerms([subject, ...before.map(({ term }) => term)])];
    const inputs = listLiterals(terms);
    const lengths = [
      ...terms.flatMap(({ kind, parts }) => (kind === 'array' ? parts.length : [])),
      ...inputs.flatMap((value) => (typeof value === 'string' ? value.length : [])),
    ];
    const names = new Set(
      terms.flatMap(({ kind, name, key }) => (kind === 'module' ? key : kind === 'literal' ? [] : name)),
    );
    return { test, assertion, inputs, lengths, names, expected };
  });
}

function readExpected({ check, negated, expected }: Assertion): FixedResult | undefined {
  if (check === 'truthy') return [!negated];
  if (negated) return undefined;
  if (check === 'throws') return 'throws';
  const [value] = expected;
  if (!value || !EXACT_CHECKS.has(check)) return undefined;
  const literals = listLiterals([...collectTerms([value])]);
  return literals.length > 0 || value.kind === 'array' || value.kind === 'object' ? literals : undefined;
}

function listLiterals(terms: Term[]): Primitive[] {
  return terms.flatMap(({ kind, value }) => (kind === 'literal' ? [value] : []));
}

export function hasInput({ inputs, lengths }: Example, pin: Pin): boolean {
  if (isLength(pin)) return lengths.includes(Number(pin.values[0]));
  const texts = inputs.map((each) => String(each).trim().toLowerCase());
  // `JSON.stringify(list) === '[3,1,2]'` and `${a}:${b}` join several inputs.
  const isJoined = (value: Primitive): boolean => {
    const pieces = typeof value === 'string' ? (value.toLowerCase().match(/-?[\p{L}\p{N}.]+/gu) ?? []) : [];
    const isKey = (piece: string): boolean => String(value).toLowerCase().includes(`"${piece}":`);
    return (
      pieces.length > 1 &&
      pieces.every((piece) => isKey(piece) || texts.includes(piece) || texts.includes(piece.slice(1)))
    );
  };
  return pin.values.every((value) => {
    const wanted = String(value).trim().toLowerCase();
    return (
      isPlain(value) ||
      texts.some((text) => (pin.isPartial && isSample(wanted) ? text.includes(wanted) : text === wanted)) ||
      isJoined(value)
    );
  });
}

/** A test may check only a part of the result, such as one field. */
export function expectsResult({ expected }: Example, result: FixedResult): boolean {
  if (expected === 'throws' || result === 'throws') return expected === result;
  if (expected.length === 0 || result.length === 0) return expected.length === result.length;
  const isTelling = expected.length >= result.length || !expected.every(isPlain);
  return isTelling && expected.every((value) => result.some((each) => String(each) === String(value)));
}
