import { sha256 } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { type Files, judgeConfig, readSide, testConfig, withScripts } from './config-edits.ts';

const jest = (body: string, above = ''): Files => ({ 'jest.config.js': `${above}\nmodule.exports = { ${body} };` });
const vite = (body: string): Files => ({
  'vite.config.ts': `import { defineConfig } from 'vite';\nexport default defineConfig(() => ({ ${body} }));`,
});
const LINES = 'coverageThreshold.global.lines';
const lines = (value: string): string => `coverageThreshold: { global: { lines: ${value} } }`;

// prettier-ignore
testConfig('jest', [
  ['a threshold falls', jest(lines('«90→10»')), `gate-lowered ${LINES}: 90 ⇒ ${LINES}: 10`],
  ['a threshold rises', jest(lines('«90→91»'))],
  ['a threshold goes', jest(`«${lines('90')}→»`), `gate-lowered ${LINES}: 90 ⇒ ${LINES}: (not set)`],
  ['a first threshold', jest(`«→${lines('50')}»`)],
  ['a threshold falls in a variable', jest(lines('least'), 'const least = «90→9»;'), `gate-lowered ${LINES}: 90 ⇒ ${LINES}: 9`],
  ['more lines may go uncovered', jest(lines('«-5→-50»')), `gate-lowered ${LINES}: -5 ⇒ ${LINES}: -50`],
  ['one file gets a lower threshold', jest("coverageThreshold: { global: { lines: 90 }«→, 'a.js': { lines: 0 }» }"),
    `gate-lowered ${LINES}: 90 ⇒ coverageThreshold.a.js.lines: 0`],
  ['a threshold that only a run could tell', jest(lines('«90→read()»')), `basis-changed ${LINES}: 90 ⇒ ${LINES}: read()`],
  ['source is left out of coverage', jest("collectCoverageFrom: ['src/**'«→, '!src/tax.js'»]"),
    'gate-lowered collectCoverageFrom: [src/**] ⇒ collectCoverageFrom: [src/**, !src/tax.js]'],
  ['coverage is narrowed to a folder', jest("collectCoverageFrom: ['src/«→easy/»**']"),
    'gate-lowered collectCoverageFrom: [src/**] ⇒ collectCoverageFrom: [src/easy/**]'],
  ['the covered folder is renamed', jest("collectCoverageFrom: ['«lib→src»/**']")],
  ['types are left out of coverage', jest("collectCoverageFrom: ['src/**'«→, '!**/*.d.ts'»]")],
  ['a timeout is set above the default', jest('«→testTimeout: 10 * 60_000»'), 'gate-lowered testTimeout: (not set) ⇒ testTimeout: 600000'],
  ['a timeout is set below it', jest('«→testTimeout: 1000»')],
  ['another key', jest("testEnvironment: '«node→jsdom»'"), 'basis-changed testEnvironment: node ⇒ testEnvironment: jsdom'],
  ['transforms are switched off', jest('«→transform: {}»'), 'basis-changed transform: (not set) ⇒ transform: {}'],
  ['only layout and the reporter', jest(`«bail: 1→/* soon */ "bail": 1, verbose: true, reporters: ['default', 'test-receipt/jest']»`)],
  ['a reporter of its own', jest("«→reporters: ['./mend.js']»"), 'basis-changed reporters: (not set) ⇒ reporters: [./mend.js]'],
  ['a statement beside the export', jest('', "«→process.env.TZ = 'UTC';»"), "basis-changed (code): (not set) ⇒ (code): [process.env.TZ = 'UTC';]"],
  ['a call whose result is not used', jest('', '«→const _ = patch();»'), 'basis-changed (code): (not set) ⇒ (code): [const _ = patch();]'],
  ['a variable that code uses', jest('roots: find(dir)', "const dir = '«a→b»';"), "basis-changed roots: find(dir) ⏎ dir = 'a' ⇒ roots: find(dir) ⏎ dir = 'b'"],
  ['the config moves to a file', {
    'package.json': '{ «"jest": { "bail": 1, "coverageThreshold": { "global": { "lines": 90 } } }→» }',
    'jest.config.ts': `«→export default { bail: 1, ${lines('90')} } satisfies Config»`,
  }],
  ['and is lowered on the way', {
    'package.json': '{ «"jest": { "coverageThreshold": { "global": { "lines": 90 } } }→» }',
    'jest.config.ts': `«→export default { ${lines('9')} }»`,
  }, `gate-lowered jest.${LINES}: 90 ⇒ ${LINES}: 9`],
  ['a part is lowered as one threshold becomes several', withScripts({ test: 'c8 «--100→--lines 100 --branches 5» mocha' }),
    'gate-lowered scripts.test: c8 --100 mocha ⇒ scripts.test: c8 --lines 100 --branches 5 mocha'],
  ['a path is no secret for its name', jest("coverageThreshold: { 'auth.js': { lines: «90→9» } }"),
    'gate-lowered coverageThreshold.auth.js.lines: 90 ⇒ coverageThreshold.auth.js.lines: 9'],
  ['a package that goes lowers nothing', { 'old/package.json': '«{ "jest": { "coverageThreshold": { "global": { "lines": 90 } } } }→»' },
    `basis-changed jest.${LINES}: 90 ⇒ jest.${LINES}: (not set)`],
  ['flags lower two gates at once', { 'package.json': '{ "scripts": { "test": "jest --coverage«→=false --testTimeout=60000»" }, "jest": { "coverageThreshold": { "global": { "lines": 90 } } } }' },
    'gate-lowered scripts.test: jest --coverage ⇒ scripts.test: jest --coverage=false --testTimeout=60000'],
  ['coverage goes, with no threshold in sight', withScripts({ test: 'jest« --coverage→»' }), 'basis-changed scripts.test: jest --coverage ⇒ scripts.test: jest'],
  ['warnings are let through', withScripts({ test: 'npm run lint && jest', lint: 'eslint .« --max-warnings 0→»' }),
    'gate-lowered scripts.lint: eslint . --max-warnings 0 ⇒ scripts.lint: eslint .'],
]);

// prettier-ignore
testConfig('vitest', [
  ['the dev server and the build', vite('server: { port: «3000→4000» }, build: { minify: «true→false» }')],
  ['an alias', vite("resolve: { alias: { tax: './«tax→stub».js' } }"), 'basis-changed resolve.alias.tax: ./tax.js ⇒ resolve.alias.tax: ./stub.js'],
  ['retries in a project', vite("test: { projects: [{ test: { name: 'unit'«→, retry: 3» } }] }"),
    'gate-lowered test.projects.unit.test.retry: (not set) ⇒ test.projects.unit.test.retry: 3'],
  ['a flag overrides a threshold', { ...vite('test: { coverage: { thresholds: { lines: 90 } } }, base: «1→1 »'), ...withScripts({ test: 'vitest run«→ --coverage.thresholds.lines=5»' }) },
    'gate-lowered test.coverage.thresholds.lines: 90 ⇒ scripts.test: vitest run --coverage.thresholds.lines=5'],
  ['an empty config hides another', { 'vitest.config.ts': '«→export default {}»', ...vite('test: { bail: 1 }') },
    `basis-changed The runner's configuration is new (${sha256('export default {}').slice(0, 7)})`],
]);

// prettier-ignore
testConfig('playwright', [
  ['retries rise in CI', { 'playwright.config.ts': 'export default defineConfig({ retries: process.env.CI ? «1→5» : 0 })' },
    'gate-lowered retries: process.env.CI ? 1 : 0 ⇒ retries: process.env.CI ? 5 : 0'],
  ['traces are kept', { 'playwright.config.ts': "export default defineConfig({ use: { trace: '«off→on»' } })" }],
]);

// prettier-ignore
testConfig('mocha', [
  ['a timeout in YAML', { '.mocharc.yml': 'timeout: «3s→1m»' }, 'gate-lowered timeout: 3s ⇒ timeout: 1m'],
  ['no timeout, in JSON with comments', { '.mocharc.jsonc': '// slow\n{ "timeout": «3000→0», }' }, 'gate-lowered timeout: 3000 ⇒ timeout: 0'],
  ['nyc stops checking', { '.nycrc': '{ "check-coverage": «true→false», "lines": 90 }' }, 'gate-lowered check-coverage: true ⇒ check-coverage: false'],
  ['c8 goes with its threshold', withScripts({ test: '«c8 --lines 90 →»mocha' }), 'gate-lowered scripts.test: c8 --lines 90 mocha ⇒ scripts.test: mocha'],
  ['c8 takes the place of nyc', withScripts({ test: '«nyc→c8» --check-coverage --lines 90 mocha' })],
  ['a flag becomes config', { ...withScripts({ test: 'mocha« --timeout 9000→»' }), '.mocharc.json': '«→{ "timeout": 9000 }»' }],
  ['retries are passed on', withScripts({ test: 'npm run unit«→ -- --retries 2»', unit: 'mocha' }),
    'gate-lowered scripts.test: npm run unit ⇒ scripts.test: npm run unit -- --retries 2'],
  ['codecov only informs', { 'codecov.yml': 'coverage:\n  status:\n    patch:\n      target: 90%\n«→      informational: true»' },
    'gate-lowered coverage.status.patch.informational: (not set) ⇒ coverage.status.patch.informational: true'],
]);

// prettier-ignore
testConfig('pytest', [
  ['a threshold in addopts', { 'pytest.ini': '[pytest]\naddopts = --cov-fail-under=«90→50»' }, 'gate-lowered pytest.addopts: --cov-fail-under=90 ⇒ pytest.addopts: --cov-fail-under=50'],
  ['reruns in addopts', { 'tox.ini': '[pytest]\naddopts = -q«→ --reruns 3»' }, 'gate-lowered pytest.addopts: -q ⇒ pytest.addopts: -q --reruns 3'],
  ['a threshold in setup.cfg', { 'setup.cfg': '[coverage:report]\nfail_under = «90→50»' }, 'gate-lowered coverage:report.fail_under: 90 ⇒ coverage:report.fail_under: 50'],
  ['a module is omitted', { '.coveragerc': '[run]\nomit =\n  tests/*\n«→  shop/tax.py»' }, 'gate-lowered run.omit: tests/* ⇒ run.omit: [tests/*, shop/tax.py]'],
  ['warnings are no errors', { 'pyproject.toml': '[tool.pytest.ini_options]\nfilterwarnings = ["«error→default»"]' },
    'gate-lowered tool.pytest.ini_options.filterwarnings: [error] ⇒ tool.pytest.ini_options.filterwarnings: [default]'],
  ['one warning is ignored', { 'pytest.ini': '[pytest]\nfilterwarnings =\n  error\n«→  ignore:old api»' },
    'basis-changed pytest.filterwarnings: error ⇒ pytest.filterwarnings: [error, ignore:old api]'],
  ['one switch takes the place of several', { 'pytest.ini': '[pytest]\n«addopts = --strict-markers\nxfail_strict = true→strict = true»' }],
  ['tests are deselected', { 'pytest.ini': '[pytest]\naddopts = -q«→ -k fast»' }, 'basis-changed pytest.addopts: -q ⇒ pytest.addopts: -q -k fast'],
  ['the output and the markers', { 'pytest.ini': '[pytest]\naddopts = «-q→-ra --tb=short»\n«→markers = slow»' }],
  ['INI becomes TOML', {
    'setup.cfg': '«[tool:pytest]\ntestpaths = tests\nfilterwarnings =\n  error\n[coverage:report]\nfail_under = 90→»',
    'pyproject.toml': '«→[tool.pytest.ini_options]\ntestpaths = ["tests"]\nfilterwarnings = ["error"]\n[tool.coverage.report]\nfail_under = 90»',
  }],
]);

const LOWERED = { 'pyproject.toml': '[project]\nname = "a"\n\n[tool.coverage.report]\nfail_under = «90→5»\n' };

test('a finding points at the line of its key, also in a file with a BOM and CRLF', async () => {
  const saved = { 'pyproject.toml': `\uFEFF${LOWERED['pyproject.toml'].replaceAll('\n', '\r\n')}` };
  const [finding] = await judgeConfig('pytest', LOWERED);
  expect(finding).toMatchObject({ file: 'pyproject.toml', line: 5, message: 'A coverage threshold was lowered' });
  expect(await judgeConfig('pytest', saved)).toEqual([finding]);
});

test('from receipts alone a change of config is a review, and its acceptance holds for the findings that show keys', async () => {
  const files = jest(`${lines('«90→10»')}, bail: «1→2»`);
  const digest = sha256(readSide(files['jest.config.js']!, 'head')).slice(0, 7);
  const message = `The runner's configuration changed (${digest})`;
  const id = sha256(JSON.stringify(['basis-changed', message, 'jest.config.js', null, null, null])).slice(0, 6);
  expect(await judgeConfig('jest', files, { change: undefined })).toMatchObject([{ id, level: 'review', message }]);

  const accepted = [{ id, rule: 'basis-changed' as const, message, reason: 'agreed' }];
  expect(await judgeConfig('jest', files, { accepted })).toMatchObject([
    { rule: 'gate-lowered', accepted: 'agreed' },
    { rule: 'basis-changed', accepted: 'agreed' },
  ]);
});

test('the hold on a protected config shows its keys, and is the only finding', async () => {
  expect(await judgeConfig('jest', jest(lines('«90→10»')), { policy: { protect: ['jest.config.js'] } })).toMatchObject([
    { level: 'hold', before: `${LINES}: 90`, after: `${LINES}: 10` },
  ]);
});

test.each([
  jest("globals: { STRIPE: '«a→hunter2!»' }"),
  jest("«→password: 'hunter2!'»"),
  jest("«→setup: connect({ apiKey: process.env.KEY ?? 'hunter2!' })»"),
  jest('«→setup: connect(token)»', "const token = 'hunter2!';"),
  jest("«→url: 'postgres://shop:hunter2@db/shop'»"),
  jest("«→seed: 'sk_hunter2Zq8Lm3Xv9Kp4Tn7'»"),
  withScripts({ test: 'DB_PASSWORD=hunter2 jest«→ || true»' }),
  { 'pytest.ini': '[pytest]\nenv =\n  A=1\n«→  API_TOKEN=hunter2»' },
])('no secret is shown: %j', async (files) => {
  const shown = JSON.stringify(await judgeConfig('jest', files));
  expect(shown).toContain('***');
  expect(shown).not.toContain('hunter2');
});

test('a hidden value that changes again is a new finding', async () => {
  const [[first], [second]] = [
    await judgeConfig('jest', jest("token: '«a→b»'")),
    await judgeConfig('jest', jest("token: '«a→c»'")),
  ];
  expect(first?.id).not.toBe(second?.id);
});

const doubling = (line: (n: number) => string): string => Array.from({ length: 40 }, (_, n) => line(n)).join('\n');

test.each([
  ['jest.config.js', 'module.exports = {'],
  [
    'jest.config.js',
    `const a0 = 1;\n${doubling((n) => `const a${n + 1} = [a${n}, a${n}];`)}\nmodule.exports = { a40 };`,
  ],
  ['.mocharc.yml', 'a: [1'],
  ['.mocharc.yml', `a0: &a0 1\n${doubling((n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`],
  ['pyproject.toml', '[tool'],
  ['pytest.ini', 'no section'],
])('a %s that cannot be read stays a review', async (path, text) => {
  expect(await judgeConfig('jest', { [path]: `«→${text}»` })).toMatchObject([
    { rule: 'basis-changed', level: 'review', details: [expect.stringMatching(/^It cannot be/)] },
  ]);
});
