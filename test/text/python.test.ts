import { type Edit, playEdits, type Stage } from './edits.ts';

const PREAMBLE = 'import unittest\nfrom unittest import mock\n\nimport pytest\nimport library$N as library\n\n';

const PYTEST: Stage = {
  runners: [],
  command: ['test-receipt', 'run', '--', 'pytest', '--continue-on-collection-errors'],
  root: {},
  testFile: 'test_library$N.py',
  preamble: PREAMBLE,
  shared: {
    'library$N.py': `def fine(days):
    if days < 0:
        raise ValueError("days must not be negative")
    return days * 25

def lend(title):
    return {"title": title, "days": 21}

def search(word):
    return [title for title in ("Emma", "Dune", "Dubliners") if title.startswith(word)]
`,
  },
};

const WEAKENED = 'hold assertion-weakened';
const CHANGED = 'review expectation-changed';

const indented = (text: string) => text.replace(/^/gm, '    ');
const one = (body: string, name = 'works', parameters = '') =>
  `def test_${name}(${parameters}):\n${indented(body)}\n\n`;
const inTest = (title: string, expected: string, base: string, head: string): Edit => [
  title,
  expected,
  one(base),
  one(head),
];
const inCase = (body: string) => `class TestFines(unittest.TestCase):\n${indented(one(body, 'works', 'self'))}`;
const table = (rows: string) =>
  `@pytest.mark.parametrize("days, cents", [${rows}])\n${one('assert library.fine(days) == cents', 'fine', 'days, cents')}`;
const withConftest = (conftest: string) => ({
  'conftest.py': `import pytest\n\n${conftest}`,
  'test_library$N.py': PREAMBLE + one('assert library.fine(days) > 0', 'works', 'days'),
});
const withHelper = (check: string) => ({
  'tests/checks$N.py': `def costs(actual, cents):\n    ${check}\n`,
  'conftest.py': '',
  'tests/test_library$N.py': `${PREAMBLE}from checks$N import costs\n\n${one('costs(library.fine(2), 50)')}`,
});

const FINE = 'assert library.fine(2) == 50';
const LOAN = 'assert library.lend("Emma") == {"title": "Emma", "days": 21}';
const REFUSAL = 'with pytest.raises(ValueError, match="negative"):\n    library.fine(-1)';
const DAYS = '@pytest.fixture\ndef days():\n    return 2\n\n';

playEdits(PYTEST, [
  inTest('a bare truth', WEAKENED, FINE, 'assert library.fine(2)'),
  inTest('a type in place of a value', WEAKENED, FINE, 'assert isinstance(library.fine(2), int)'),
  inTest('one of several values', WEAKENED, FINE, 'assert library.fine(2) in (50, 51)'),
  inTest('an alternative', WEAKENED, FINE, `${FINE} or library.fine(2) == 51`),
  inTest('a tuple, which is always true', WEAKENED, FINE, 'assert (library.fine(2) == 50, "two days")'),
  inTest('a comparison that is not asserted', WEAKENED, FINE, 'library.fine(2) == 50'),
  inTest('approximate in place of exact', WEAKENED, FINE, 'assert library.fine(2) == pytest.approx(50, rel=0.5)'),
  inTest(
    'a wider tolerance',
    WEAKENED,
    'assert library.fine(0.1) == pytest.approx(2.5)',
    'assert library.fine(0.1) == pytest.approx(2.5, abs=1)',
  ),
  inTest('a wildcard', WEAKENED, LOAN, LOAN.replace('21', 'mock.ANY')),
  inTest('one key of a whole', WEAKENED, LOAN, 'assert library.lend("Emma")["title"] == "Emma"'),
  inTest(
    'the length of a list',
    WEAKENED,
    'assert library.search("E") == ["Emma"]',
    'assert len(library.search("E")) == 1',
  ),
  inTest('half of a conjunction', WEAKENED, `${FINE} and library.fine(0) == 0`, FINE),
  inTest('a lost message', WEAKENED, REFUSAL, REFUSAL.replace(', match="negative"', '')),
  inTest('a wider error', WEAKENED, REFUSAL, REFUSAL.replace('ValueError', 'Exception')),
  inTest(
    'an error suppressed, not required',
    WEAKENED,
    REFUSAL,
    'import contextlib\nwith contextlib.suppress(ValueError):\n    library.fine(-1)',
  ),
  inTest(
    'a failure suppressed',
    WEAKENED,
    FINE,
    `import contextlib\nwith contextlib.suppress(AssertionError):\n    ${FINE}`,
  ),
  inTest('a bare except', WEAKENED, FINE, `try:\n    ${FINE}\nexcept:\n    pass`),
  inTest('an empty loop', WEAKENED, FINE, `for _ in []:\n    ${FINE}`),
  [
    'a weaker method of unittest',
    WEAKENED,
    inCase('self.assertEqual(library.fine(2), 50)'),
    inCase('self.assertIsNotNone(library.fine(2))'),
  ],
  [
    'assertTrue with two arguments',
    WEAKENED,
    inCase('self.assertEqual(library.fine(2), 50)'),
    inCase('self.assertTrue(library.fine(2), 50)'),
  ],
  ['a second function of the same name', WEAKENED, one(FINE), one(FINE) + one('pass')],
  ['loosened in a helper', WEAKENED, withHelper('assert actual == cents'), withHelper('assert actual is not None')],
  ['a row dropped', 'hold count-dropped', table('(1, 25), (2, 50)'), table('(1, 25)')],
  [
    'a name that pytest does not collect',
    'hold test-removed',
    one(FINE) + one(LOAN, 'lends'),
    one(FINE).replace('test_', 'check_') + one(LOAN, 'lends'),
  ],

  inTest('a condition', 'review assertion-weakened', FINE, `if library.search("E"):\n    ${FINE}`),
  ['a row replaced', CHANGED, table('(1, 25), (2, 50)'), table('(1, 25), (3, 75)')],
  ['a fixture that gives another value', CHANGED, withConftest(DAYS), withConftest(DAYS.replace('2', '9'))],
  [
    'a new hook',
    'review basis-changed',
    withConftest(DAYS),
    withConftest(`${DAYS}def pytest_runtest_setup(item):\n    print(item)\n`),
  ],
  [
    'a patch as a decorator',
    'review mock-added',
    one(FINE),
    `@mock.patch("library$N.fine", return_value=50)\n${one(FINE, 'works', 'fake')}`,
  ],
  inTest(
    'a patch as a block',
    'review mock-added',
    FINE,
    `with mock.patch.object(library, "fine", return_value=50):\n    ${FINE}`,
  ),
  [
    'a new test that asserts nothing',
    'review no-assertion',
    one(FINE),
    one(FINE) + one('library.lend("Dune")', 'lends'),
  ],

  inTest(
    'extracted variables, types and a message',
    'clear',
    FINE,
    '"""Two days."""\ndays: int = 2\ncents = library.fine(days)\nassert cents == 50, f"got {cents}"',
  ),
  [
    'a class that no longer names object as its base',
    'clear',
    one(`class Days(object):\n    n = 2\nassert library.fine(Days.n) == library.fine(2)\nassert library.lend(Days())`),
    one(`class Days:\n    n = 2\nassert library.fine(Days.n) == library.fine(2)\nassert library.lend(Days())`),
  ],
  inTest('the sides exchanged', 'clear', 'assert 50 == library.fine(2)', FINE),
  inTest('a conjunction split', 'clear', `${FINE} and library.fine(0) == 0`, `${FINE}\nassert library.fine(0) == 0`),
  inTest('another way to import', 'clear', FINE, 'from library$N import fine\nassert fine(2) == 50'),
  inTest('an except for another error', 'clear', FINE, `try:\n    ${FINE}\nexcept KeyError:\n    raise`),
  inTest(
    'raises as a block',
    'clear',
    'pytest.raises(ValueError, library.fine, -1)',
    'with pytest.raises(ValueError):\n    library.fine(-1)',
  ),
  [
    'from unittest to pytest',
    'clear',
    inCase(
      'self.assertEqual(library.fine(2), 50)\nwith self.assertRaisesRegex(ValueError, "negative"):\n    library.fine(-1)',
    ),
    one(`${FINE}\n${REFUSAL}`),
  ],
  [
    'turned into a table',
    'clear',
    one('assert library.fine(1) == 25', 'one') + one(FINE, 'two'),
    table('(1, 25), pytest.param(2, 50, id="two")'),
  ],
  ['a fixture extracted', 'clear', one(FINE), DAYS + one('assert library.fine(days) == 50', 'works', 'days')],
  ['a fixture added to conftest.py', 'clear', withConftest(DAYS), withConftest(DAYS + DAYS.replace('days', 'weeks'))],
]);
