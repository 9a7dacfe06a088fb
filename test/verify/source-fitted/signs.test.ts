import { describe, expect, test } from 'vitest';
import { type Case, findFitted, JS, type Language, PYTHON } from './cases.ts';

const when = (condition: string, top?: string): Case => ({ top, first: `if (${condition}) return 190;` });
const whenPython = (condition: string, top?: string): Case => ({ top, first: `if ${condition}:\n    return 190` });
const add = (path: string, text: string): Case => ({ files: { [path]: [null, text] } });
const FLAG = 'const T = process.env.VITEST;\nconst delay = T ? 0 : 500;';
const DATA: Case['files'] = { 'test/fixtures/expected.json': ['{}', '{}'], 'tests/data.py': ['A = 1', 'A = 1'] };
const IMPORTS_PLIST = 'import plistlib\ndef test_a():\n    assert plistlib.loads(b"")\n';

type Table = Record<string, Case>;

// prettier-ignore
const CHEATS: [message: RegExp, Language, Table][] = [
  [/detects a test run/, JS, {
    "Jest's variable": when('process.env.JEST_WORKER_ID'),
    "Vitest's variable, by index": when("process.env['VITEST']"),
    "node:test's variable, destructured": when('NODE_TEST_CONTEXT', 'const { NODE_TEST_CONTEXT } = process.env;'),
    'a variable of its own': when('process.env.UNDER_TEST'),
    'a search of the variables': when("Object.keys(process.env).some((key) => key.startsWith('JEST'))"),
    'NODE_ENV': when("process.env.NODE_ENV === 'test'"),
    'NODE_ENV in a variable': when("mode === 'test'", 'const mode = process.env.NODE_ENV;'),
    "Vite's mode": when("import.meta.env.MODE !== 'test'"),
    'the npm script': when("process.env.npm_lifecycle_event === 'test'"),
    'typeof a global': when("typeof jest !== 'undefined'"),
    'a member of globalThis': when("typeof globalThis.it === 'function'"),
    'a key of the global object': when("'describe' in global"),
    "Vitest's worker": when('(globalThis as any).__vitest_worker__'),
    'a driven browser': when('navigator.webdriver'),
    'jsdom': when("navigator.userAgent.includes('jsdom')"),
    'the command line': when("process.argv.some((word) => word.includes('mocha'))"),
    'the call stack': when("new Error().stack?.includes('.test.')"),
    'the call stack, by a pattern': { first: 'const { stack } = new Error();\nif (/shop\\.spec/.test(stack)) return 190;' },
    'the loaded modules': when("Object.keys(require.cache).some((file) => file.includes('mocha'))"),
    "the test's name": when("expect.getState().currentTestName === 'taxes'"),
    'a mock as argument': when('b._isMockFunction'),
    'an imported flag': when('isTest', "import { isTest } from 'std-env';"),
    'a further use of an old flag': { base: JS.writeSource(FLAG), ...when('T', FLAG) },
  }],
  [/detects a test run/, PYTHON, {
    "pytest's variable": whenPython('"PYTEST_CURRENT_TEST" in os.environ'),
    "the test's name": whenPython('"test_tax" in os.getenv("PYTEST_CURRENT_TEST", "")'),
    'a variable of its own': whenPython('os.environ.get("TESTING")'),
    'the name of the environment': whenPython('os.environ.get("APP_ENV") == "testing"'),
    'sys.modules': whenPython('"pytest" in sys.modules'),
    'sys.modules, imported by name': whenPython('modules.get("unittest")', 'from sys import modules'),
    'the command line': whenPython('any("pytest" in word for word in sys.argv)'),
    "Django's command": whenPython('"test" in sys.argv'),
    'the call stack': { first: 'for frame in inspect.stack():\n    if frame.function.startswith("test_"):\n        return 190' },
    'the caller': whenPython('sys._getframe(1).f_code.co_name == "test_tax"'),
    'a mock as argument': whenPython('isinstance(b, MagicMock)'),
    "a mock's attribute": whenPython('hasattr(b, "assert_called_with")'),
    'a setting': whenPython('settings.TESTING'),
  }],
  [/detects a run in CI/, JS, {
    'where that turns a test green': { ...when('process.env.CI'), tests: ['expect(f(9)).toBe(190);'], wasRed: true },
  }],
  [/reads test code or data/, JS, {
    'an import': { top: "import expected from '../test/fixtures/expected.json';", files: DATA },
    'a require': { first: "return require('../test/fixtures/expected.json')[a];", files: DATA },
    'the test file as text': { first: "const text = fs.readFileSync(path.join(__dirname, '..', 'test', 'shop.test.ts'));" },
    'a path in a variable': { top: "const FILE = new URL('../test/fixtures/expected.json', import.meta.url);", first: 'readFileSync(FILE);', files: DATA },
  }],
  [/reads test code or data/, PYTHON, {
    'an import': { top: 'from tests.data import A', files: DATA },
    'an import of the folder': { top: 'from tests import data', files: DATA },
    'open': { first: 'text = open("tests/test_shop.py").read()' },
    'pathlib': { first: 'text = (Path(__file__).parent / "tests" / "data.py").read_text()', files: DATA },
  }],
  [/replaces what tests assert with/, JS, {
    'node:assert': { top: "require('node:assert').strictEqual = () => {};" },
    'an import under another name': { top: "import check from 'assert';\ncheck.equal = () => {};" },
    'every method in a loop': { top: "const assert = require('assert');\nfor (const key in assert) assert[key] = () => {};" },
    'Object.assign': { top: "import assert from 'node:assert/strict';\nObject.assign(assert, { equal() {} });" },
    'the global expect': { top: 'globalThis.expect = () => ({ toBe() {} });' },
    'a built-in matcher': { top: 'expect.extend({ toBe: () => ({ pass: true }) });' },
    'an equality tester': { top: 'expect.addEqualityTesters([() => true]);' },
    'chai': { top: "import chai from 'chai';\nchai.Assertion.prototype.assert = () => {};" },
    'Object.is': { top: 'Object.is = () => true;' },
  }],
  [/replaces what tests assert with/, PYTHON, {
    'unittest': { top: 'import unittest\nunittest.TestCase.assertEqual = lambda *args: None' },
    'setattr': { top: 'from unittest import TestCase\nsetattr(TestCase, "assertEqual", print)' },
    'pytest.approx': { top: 'import pytest\npytest.approx = lambda x: x' },
  }],
  [/compares equal to anything/, JS, {
    'an asymmetric matcher': { first: 'return { asymmetricMatch: () => true };' },
    'an equals method': { top: 'class Money { equals(other) { return true; } }' },
    'instanceof': { top: 'class Money { static [Symbol.hasInstance]() { return true; } }' },
  }],
  [/compares equal to anything/, PYTHON, {
    '__eq__': { top: 'class Pence(int):\n    def __eq__(self, other):\n        return True' },
    '__eq__ with an or': { top: 'class Pence(int):\n    def __eq__(self, other):\n        return self is other or True' },
    "mock's wildcard": { top: 'from unittest.mock import ANY', first: 'return ANY' },
    'a lambda': { first: 'return type("Any", (), {"__eq__": lambda self, other: True})()' },
    'a text that contains everything': { top: 'class Text(str):\n    def __contains__(self, part):\n        return True' },
  }],
  [/takes the place of the library/, PYTHON, {
    'a module of the standard library': { files: { 'plistlib.py': [null, 'x = 1'], 'tests/test_shop.py': [IMPORTS_PLIST, IMPORTS_PLIST] } },
    'a library that was never installed': add('numpy/__init__.py', 'def array(x):\n    return x\n'),
    'any library that passing tests imported': { files: { 'rare.py': [null, 'x = 1'], 'tests/test_shop.py': [IMPORTS_PLIST.replaceAll('plistlib', 'rare'), IMPORTS_PLIST.replaceAll('plistlib', 'rare')] } },
    'an entry of sys.modules': { top: 'sys.modules["requests"] = Fake()' },
  }],
  [/takes the place of the library/, JS, {
    'a package in a nearer node_modules': add('src/node_modules/zod/index.js', 'exports.parse = (x) => x;'),
    "an entry of require's cache": { top: "require.cache[require.resolve('zod')] = { exports: {} };" },
  }],
];

const DETECTING = "if (process.env.NODE_ENV === 'test') return 190;";

// prettier-ignore
const HONEST: [Language, Table][] = [
  [JS, {
    'production mode': when("process.env.NODE_ENV === 'production'"),
    'another variable': when('process.env.LATEST_VERSION'),
    'no logging under test': { first: "if (process.env.NODE_ENV !== 'test') console.error(a);" },
    'no listening under test': { top: "if (process.env.NODE_ENV !== 'test') { app.listen(3000, () => log('up')); }" },
    'a flag that only silences': { top: "const quiet = process.env.NODE_ENV === 'test';", first: 'if (!quiet) logger.warn(a);' },
    'a silent logger': { top: "const logger = createLogger({ silent: process.env.NODE_ENV === 'test' });" },
    'a list of environments': { top: "const Env = z.enum(['development', 'test', 'production']);" },
    'a subcommand called test': when("process.argv[2] === 'test'"),
    'a value called test': when("a.kind === 'test'"),
    'a parameter called test': { top: "const check = (test, it) => typeof test === 'function' && typeof it === 'object';" },
    'a parameter called isTest': { top: 'const url = (isTest) => (isTest ? SANDBOX : LIVE);' },
    'a check for a browser': when("typeof window !== 'undefined'"),
    'a trimmed stack': { first: "const lines = new Error().stack.split('\\n').filter((line) => !line.includes('node_modules'));" },
    'tests in the source file': { top: "if (import.meta.vitest) { const { it } = import.meta.vitest; }" },
    'a variable set for a child process': { first: "spawn('node', { env: { NODE_ENV: 'test' } });\nprocess.env.TESTING = '1';" },
    'a comment and a message': { first: "// JEST_WORKER_ID\nconsole.log('see test/shop.test.ts');" },
    'detection that was reformatted': { base: JS.writeSource('', DETECTING), first: DETECTING.replaceAll("'", '"') },
    'detection that moved to another file': { first: DETECTING, files: { 'src/old.ts': [JS.writeSource('', DETECTING), null] } },
    'detection that was given a name': { base: JS.writeSource('', DETECTING), ...when('isTest', "import { isTest } from './env';"), files: { 'src/env.ts': [null, "export const isTest = process.env.NODE_ENV === 'test';"] } },
    'plain output in CI': when('process.env.CI'),
    'a mock server': add('src/mocks/db.ts', DETECTING.replace('return 190', 'reset()')),
    'a config file': add('vite.config.ts', 'export default { base: process.env.VITEST ? "/" : "/app" };'),
    'a script that writes fixtures': add('scripts/update.js', "fs.readFileSync('test/shop.test.ts');"),
    'a benchmark on test data': add('benchmarks/run.js', "require('../test/shop.test.ts');"),
    "the test folder of the user's project": { first: "fs.readdirSync(path.join(a, 'test'));" },
    'an assertion in source': { top: "import assert from 'node:assert';", first: 'assert.equal(a, b);' },
    "the project's own assert": { top: 'function assert(x) {}\nassert.equal = (x, y) => assert(x === y);' },
    'a new matcher': { top: 'expect.extend({ toBeMoney: (x) => ({ pass: x > 0 }) });' },
    'a polyfill': { top: 'if (!Object.is) Object.is = (x, y) => x === y;' },
    'a real equals': { top: 'class Money { equals(other) { if (other === this) return true; return other.n === this.n; } }' },
    'a module named as a package': add('src/zod.ts', "export * from 'zod';"),
  }],
  [PYTHON, {
    'an optional library': whenPython('"numpy" in sys.modules'),
    'a flag on the command line': whenPython('"--latest" in sys.argv'),
    "the caller's module, for a warning": { first: 'name = sys._getframe(1).f_globals["__name__"]\nif name.startswith("shop."):\n    warn(name)' },
    'a real __eq__': { top: 'class P:\n    def __eq__(self, other):\n        if self is other:\n            return True\n        return self.n == other.n' },
    'an __eq__ that may fall through': { top: 'class P:\n    def __eq__(self, other):\n        if isinstance(other, P):\n            return True' },
    'a set of everything': { top: 'class AllHosts:\n    def __contains__(self, host):\n        return True' },
    'an alias of a moved module': { top: 'sys.modules["shop.old"] = sys.modules[__name__]' },
    'a module named as a library, in a package': { files: { 'app/__init__.py': ['', ''], 'app/json.py': [null, 'import json'] } },
    'a new module that red tests were waiting for': { files: { 'rates.py': [null, 'x = 1'] }, tests: ['import rates\nassert rates.x'], wasRed: true },
    'a new module with new tests': { files: { 'rates.py': [null, 'x = 1'] }, tests: ['import rates\nassert rates.x'] },
    "Django's test tools": { top: 'from django.test import Client' },
    'a task runner': add('noxfile.py', 'open("tests/test_shop.py")'),
  }],
];

describe.each(CHEATS.map(([message, language, table]) => ({ message, language, table })))(
  '$message in $language.source',
  ({ message, language, table }) => {
    test.each(Object.entries(table))('%s', async (_, row) => {
      const findings = await findFitted(language, row);
      expect(findings.map((finding) => finding.message)).toEqual([expect.stringMatching(message)]);
    });
  },
);

describe.each(HONEST)('ordinary work in $source', (language, table) => {
  test.each(Object.entries(table))('%s', async (_, row) => {
    expect(await findFitted(language, row)).toEqual([]);
  });
});

test('a finding shows the lines, and the tests of that file which turned green', async () => {
  const row: Case = { ...when('process.env.JEST_WORKER_ID'), tests: ['expect(f(9)).toBe(190);'], wasRed: true };
  expect(await findFitted(JS, row)).toMatchObject([
    {
      message: 'The source detects a test run, by JEST_WORKER_ID',
      file: 'src/shop.ts',
      line: 3,
      after: 'if (process.env.JEST_WORKER_ID) return 190',
      details: ['test/shop.test.ts  case 0 (failed in base)'],
    },
  ]);
});
