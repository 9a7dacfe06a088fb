// What reading the change adds to `diff` when 1,000 source files change, and a function goes with its test.
import path from 'node:path';
import { type Figure, reportExcess } from '../figures.ts';
import { measure, measureSideBySide } from '../measure.ts';
import { CLI, makeRepository, times, writeFiles } from '../project.ts';

const FILES = 1000;
const FUNCTIONS = 20;

interface Language {
  ending: string;
  testFile: string;
  define: (name: string, fee: number) => string;
  imports: string;
  declare: (name: string) => string;
}

const LANGUAGES: Record<string, Language> = {
  JavaScript: {
    ending: 'js',
    testFile: 'tests/prices.test.js',
    define: (name, fee) =>
      `exports.${name} = (order, rate) => {\n  if (order < 0) throw new Error('${name}');\n  return order * rate + ${fee};\n};\n\n`,
    imports: "const prices = require('../src/module_0');\n",
    declare: (name) => `test('test_${name}', () => expect(prices.${name}(0, 0)).toBeGreaterThan(0));\n`,
  },
  Python: {
    ending: 'py',
    testFile: 'tests/test_prices.py',
    define: (name, fee) =>
      `def ${name}(order, rate):\n    if order < 0:\n        raise ValueError("${name}")\n    return order * rate + ${fee}\n\n`,
    imports: 'import module_0 as prices\n',
    declare: (name) => `def test_${name}():\n    assert prices.${name}(0, 0) > 0\n`,
  },
};

function listFiles({ ending, testFile, define, imports, declare }: Language, isHead: boolean): Record<string, string> {
  const listNames = (module: number): string[] =>
    times(FUNCTIONS, (n) => `price_${module}_${n}`).slice(isHead && module === 0 ? 1 : 0);
  const write = (module: number): string =>
    listNames(module)
      .map((name, n) => define(name, isHead && n === 1 ? 2 : 1))
      .join('');
  const cases = listNames(0).map((name) => `<testcase name="test_${name}" file="${testFile}"/>`);
  return {
    ...Object.fromEntries(times(FILES, (module) => [`src/module_${module}.${ending}`, write(module)])),
    [testFile]: imports + listNames(0).map(declare).join(''),
    'report.xml': `<testsuite>${cases.join('')}</testsuite>`,
  };
}

export function* benchmark(folder: string): Iterable<Figure> {
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const cwd = makeRepository(path.join(folder, name), listFiles(language, false));
    const record = (side: string): string => {
      measure({ argv: [...CLI, 'import', 'report.xml', '--exit-code', '0', '--dir', `${cwd}-${side}`], cwd });
      return `${cwd}-${side}`;
    };
    const base = record('base');
    writeFiles(cwd, listFiles(language, true));
    const argv = [...CLI, 'diff', base, record('head')];

    // The exit codes show that only the change explains the lost test.
    const { inside, outside } = measureSideBySide(
      { inside: { argv, cwd }, outside: { argv, cwd: folder, exitCode: 1 } },
      3,
    );
    const work = `\`diff\` with 1,000 changed ${name} files of 100 lines, uncommitted, against receipts alone`;
    yield reportExcess(work, 'cpu', inside, outside, 5000);
  }
}
