import { expect, test } from 'vitest';
import { read, suite, testcase } from './reports.ts';

test.each([
  ['nothing', testcase(), { status: 'passed', attempts: 1 }],
  ['a failure', testcase('<failure message="1 != 2">at Till</failure>'), { failure: '1 != 2\nat Till' }],
  ['an empty error', testcase('<error/>'), { status: 'failed' }],
  ['a failure in other letters', testcase('<x:Failure/>'), { status: 'failed' }],
  ['a skip and a failure', testcase('<skipped/><failure/>'), { status: 'failed' }],
  ['a skip', testcase('<skipped>closed</skipped>'), { status: 'skipped', reason: 'closed' }],
  ["Node's failing todo", testcase('<skipped type="todo" message="true"/><failure/>'), { status: 'todo' }],
  [
    "gotestsum's skip",
    testcase('<skipped message="=== RUN  T&#xA;  a.go:7: shut&#xA;--- SKIP: T (0.01s)"/>'),
    { reason: 'a.go:7: shut' },
  ],
  ["GoogleTest's disabled", testcase('', 'status="notrun"'), { status: 'skipped' }],
  ["CTest's disabled", testcase('', 'status="Disabled"'), { status: 'skipped' }],
  ['a failed status alone', testcase('', 'status="fail"'), { status: 'failed' }],
  ["CTest's own skip", testcase('<skipped message="SKIP_RETURN_CODE=4"/>', 'status="notrun"'), { status: 'skipped' }],
  [
    "CTest's missing file",
    testcase('<skipped message="Required Files Missing"/>', 'status="notrun"'),
    { status: 'failed' },
  ],
  ["Surefire's flaky", testcase('<flakyFailure/><flakyError/>'), { status: 'passed', attempts: 3 }],
  ["Surefire's reruns", testcase('<error/><rerunError/>'), { status: 'failed', attempts: 2 }],
  ['output that speaks of failure', testcase('<system-out><![CDATA[<failure/>]]></system-out>'), { status: 'passed' }],
  ['a time with thousands', testcase('', 'time="1,200.5"'), { durationMs: 1_200_500 }],
  ['a time that is no number', testcase('', 'time="1.2.3"'), { durationMs: undefined }],
  ['an endless time', testcase('', 'time="1e999"'), { durationMs: undefined }],
  ['half an attempt', testcase('<property name="test-receipt.attempts" value="2.5"/>'), { attempts: 1 }],
  ['a time with a decimal comma', testcase('', 'time="0,25"'), { durationMs: 250 }],
])('a testcase with %s', async (_what, element, expected) => {
  expect(await read(suite(element))).toMatchObject({ runner: 'junit', errors: [], tests: [expected] });
});

test.each([
  ['classname="Till" name="adds"', ['Till', 'adds']],
  ['name="adds"', ['shop', 'front', 'adds']],
  ['classname="test" name="adds"', ['shop', 'front', 'adds']],
  ['classname="Till adds" name="Till adds"', ['Till adds']],
  ['classname="adds" name="Till adds"', ['Till adds']],
])('the title of %s', async (attributes, title) => {
  const inner = `<testsuite name="front"><testcase ${attributes}/></testsuite>`;
  expect((await read(`<testsuites name="tool">${suite(inner)}</testsuites>`)).tests[0]!.title).toEqual(title);
});

test.each([
  ['a relative path', suite(testcase('', 'file="./spec/till.rb"')), 'spec/till.rb'],
  ["another machine's path", suite(testcase('', 'file="C:\\ci\\shop\\spec\\till.rb"')), 'spec/till.rb'],
  ["its suite's file", suite(testcase(), 'file="/app/spec/till.rb"'), 'spec/till.rb'],
  ['a classname that is a file', suite('<testcase classname="spec/till.rb" name="adds"/>'), 'spec/till.rb'],
  ['a file that is not there', suite(testcase('', 'file="other/till.rb"')), undefined],
  ['a file outside the checkout', suite(testcase('', `file="${import.meta.filename}"`)), undefined],
])('the file of a test with %s', async (_what, xml, file) => {
  expect((await read(xml, ['spec/till.rb'])).tests[0]!.file).toBe(file);
});

test('repeats of a name stay apart, so that a pass hides no failure', async () => {
  const { tests } = await read(suite(testcase('<failure/>') + testcase()));
  expect(tests.map(({ status }) => status)).toEqual(['failed', 'passed']);
});

test.each([
  ['in a nested suite', suite('<error message="no class"/>'), 'other'],
  [
    'from jest-junit',
    '<testcase classname="Test suite failed to run" name="a.js"><error>no class</error></testcase>',
    'load',
  ],
  ['from gotestsum', '<testcase classname="" name="TestMain"><failure>no class</failure></testcase>', 'load'],
  ['from Surefire', '<testcase classname="Till" name=""><error>no class</error></testcase>', 'hook'],
])("an error %s is the run's, and no test", async (_where, element, kind) => {
  const { tests, errors } = await read(suite(element + testcase()));
  expect(tests).toHaveLength(1);
  expect(errors).toMatchObject([{ kind, message: expect.stringContaining('no class') }]);
});

test.each([
  ['more tests than there are', suite(testcase(), 'tests="90" errors=""'), []],
  ['a failure that was retried', suite(testcase('<flakyFailure/>'), 'failures="1"'), []],
  ['more failures than a red run lists', suite(testcase('<failure/>'), 'failures="3"'), []],
  ['a failure that is not listed', suite(testcase(), 'failures="1"'), ['report']],
  ["a failure in Node's comments", `<testsuites>${testcase()}<!-- fail 1 --></testsuites>`, ['report']],
  [
    'fewer tests than pytest lists',
    `<testsuite name="pytest" tests="1">${testcase()}<testcase name="b"/></testsuite>`,
    ['report'],
  ],
])('a header that claims %s', async (_what, xml, kinds) => {
  expect((await read(xml)).errors.map(({ kind }) => kind)).toEqual(kinds);
});
