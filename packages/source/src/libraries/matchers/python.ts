import {
  type Matcher,
  above,
  atLeast,
  atMost,
  below,
  calledOnceWith,
  calledWith,
  contains,
  lastCalledWith,
  equal,
  identical,
  is,
  matches,
  not,
  createTable,
  truthy,
  type,
} from './matcher.ts';

const almostEqual: Matcher = { check: 'close', parameters: ['places', 'msg', 'delta'], defaults: { places: 7 } };
const responseContains: Matcher = { ...contains, of: 'content', defaults: { status_code: 200 } };

/** `pytest.approx(expected, …)`, and the functions that tell whether two numbers are close. */
export const APPROX: Matcher = {
  check: 'close',
  within: 'larger',
  parameters: ['rel', 'abs'],
  defaults: { abs: 1e-12 },
};
export const MATH_ISCLOSE: Matcher = { check: 'close', within: 'larger', defaults: { rel_tol: 1e-9 } };
export const NUMPY_ISCLOSE: Matcher = {
  check: 'close',
  within: 'sum',
  parameters: ['rtol', 'atol', 'equal_nan'],
  defaults: { rtol: 1e-5, atol: 1e-8 },
};

/** `self.NAME(subject, …)` in unittest and Django, and `NAME(subject, …)` in NumPy and pandas. */
export const PYTHON: Map<string, Matcher> = createTable({
  'assertEqual assertEquals assertListEqual assertDictEqual assertTupleEqual assertSetEqual assertSequenceEqual assertMultiLineEqual':
    equal,
  'assert_equal assert_array_equal assert_string_equal': equal,
  'assert_frame_equal assert_series_equal assert_index_equal assert_extension_array_equal': {
    ...equal,
    parameters: ['check_dtype'],
    defaults: { rtol: 1e-5, atol: 1e-8 },
  },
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
  assertAlmostEqual: almostEqual,
  assertNotAlmostEqual: not(almostEqual),
  assert_almost_equal: { check: 'close', parameters: ['decimal'], defaults: { decimal: 7 } },
  assert_array_almost_equal: { check: 'close', parameters: ['decimal'], defaults: { decimal: 6 } },
  assert_allclose: { ...NUMPY_ISCLOSE, defaults: { rtol: 1e-7 } },
  assertGreater: above,
  assertGreaterEqual: atLeast,
  'assertLess assert_array_less': below,
  assertLessEqual: atMost,
  'assertRegex assertRegexpMatches': matches,
  assertNotRegex: not(matches),
  assertContains: { ...responseContains, parameters: ['count', 'status_code', 'msg', 'html'] },
  assertNotContains: not({ ...responseContains, parameters: ['status_code', 'msg', 'html'] }),
  assertRedirects: { ...equal, of: 'url', by: 'redirect', parameters: ['status_code', 'target_status_code'] },
  'assertQuerySetEqual assertQuerysetEqual': { ...equal, by: 'rows', parameters: ['transform', 'ordered'] },
  assertJSONEqual: { ...equal, by: 'json' },
  assertJSONNotEqual: not({ ...equal, by: 'json' }),
  assertHTMLEqual: { ...equal, by: 'html' },
  assertHTMLNotEqual: not({ ...equal, by: 'html' }),
  assertXMLEqual: { ...equal, by: 'xml' },
  assertURLEqual: { ...equal, by: 'url' },
  assertInHTML: { ...contains, flipped: true, by: 'html', parameters: ['count'] },
});

/** `subject.NAME(…)` on a mock of unittest.mock. */
export const PYTHON_MOCK: Map<string, Matcher> = createTable({
  assert_called: { check: 'called' },
  assert_not_called: { check: 'called', not: true },
  assert_called_once: { check: 'calledTimes', is: [1] },
  assert_any_call: calledWith,
  assert_called_with: lastCalledWith,
  assert_called_once_with: calledOnceWith,
  assert_has_calls: { ...calledWith, by: 'list of calls' },
  assert_awaited: { check: 'called', demands: ['awaited'] },
  assert_not_awaited: { check: 'called', not: true, demands: ['awaited'] },
  assert_awaited_once: { check: 'calledTimes', is: [1], demands: ['awaited'] },
  assert_any_await: { ...calledWith, demands: ['awaited'] },
  assert_awaited_with: { ...calledWith, demands: ['awaited', 'last call'] },
  assert_awaited_once_with: { ...calledOnceWith, demands: ['awaited'] },
});
