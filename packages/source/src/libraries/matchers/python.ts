import {
  type Matcher,
  above,
  atLeast,
  atMost,
  below,
  calledOnceWith,
  equal,
  identical,
  is,
  matches,
  not,
  createTable,
  truthy,
  type,
} from './matcher.ts';

/** `self.NAME(subject, …)` in unittest, and `NAME(subject, …)` in NumPy and pandas. */
export const PYTHON: Map<string, Matcher> = createTable({
  'assertEqual assertEquals assertListEqual assertDictEqual assertTupleEqual assertSetEqual assertSequenceEqual assertMultiLineEqual':
    equal,
  'assert_equal assert_array_equal assert_frame_equal assert_series_equal': equal,
  assertNotEqual: not(equal),
  assertCountEqual: { check: 'equal', mode: 'unordered' },
  assertIs: identical,
  assertIsNot: not(identical),
  assertIsNone: is(null),
  assertIsNotNone: not(is(null)),
  'assertTrue assert_': truthy,
  assertFalse: not(truthy),
  assertIn: { check: 'contains', flipped: true },
  assertNotIn: { check: 'contains', flipped: true, not: true },
  assertIsInstance: type,
  assertNotIsInstance: not(type),
  'assertAlmostEqual assert_almost_equal assert_array_almost_equal': { check: 'close', within: 'places' },
  assert_allclose: { check: 'close', within: 'delta' },
  assertGreater: above,
  assertGreaterEqual: atLeast,
  assertLess: below,
  assertLessEqual: atMost,
  'assertRegex assertRegexpMatches': matches,
  assertNotRegex: not(matches),
});

/** `subject.NAME(…)` on a mock of unittest.mock. */
export const PYTHON_MOCK: Map<string, Matcher> = createTable({
  'assert_called assert_awaited': { check: 'called' },
  'assert_not_called assert_not_awaited': { check: 'called', not: true },
  'assert_called_once assert_awaited_once': { check: 'calledTimes', is: [1] },
  'assert_called_with assert_any_call assert_awaited_with assert_has_calls': { check: 'calledWith' },
  'assert_called_once_with assert_awaited_once_with': calledOnceWith,
});
