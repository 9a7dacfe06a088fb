// What a file is to the tests, judged by its path alone.
import type { BasisKind } from './model.ts';
import { POLICY_FILE } from './policy-file.ts';
import { RUNNER_CONFIG_FILE, RUNNER_SETUP_FILE } from './runner-files.ts';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|coffee|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|dart|exs?|c|cc|cpp|h|hpp|pl|pm|sh|bats)$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests?__|specs?|e2e|cypress|test[-_]?(utils|helpers|support))\//i;
/** Below `src/` or `lib/`, a folder of that name holds a specification that the product implements. */
const SPEC_IN_SOURCE = /(?<=(?:^|\/)(?:src|lib)\/(?:.*\/)?)specs?\//gi;

interface Row {
  kind: BasisKind;
  pattern: RegExp;
  onlyCode?: true;
}

/** The first row that fits a path gives its kind. */
const ROWS: Row[] = [
  { kind: 'snapshot', pattern: /\.(snap|snapshot|ambr)$|(^|\/)(__snapshots__|[^/]+-snapshots)\// },
  {
    kind: 'fixture',
    pattern: /(^|\/)(__fixtures__|testdata)\/|(^|\/)(tests?|__tests?__|specs?|e2e|cypress)\/(.*\/)?fixtures?\//i,
  },
  { kind: 'mock', pattern: /(^|\/)__mocks__\// },
  {
    kind: 'test',
    pattern: /[._-](test|spec|test-d)\.\w+$|(^|\/)test_[^/]*$|(^|\/)tests?\.\w+$|[a-z](Tests?|IT)\.(java|kt|cs|php)$/,
    onlyCode: true,
  },
  { kind: 'config', pattern: RUNNER_CONFIG_FILE },
  { kind: 'config', pattern: /(^|\/)(\.nycrc(\.\w+)?|\.c8rc(\.json)?|\.coveragerc)$/ },
  { kind: 'setup', pattern: RUNNER_SETUP_FILE, onlyCode: true },
  { kind: 'setup', pattern: /(^|\/)(tests?[._-]?setup|setup[._-]?tests?)\.\w+$/i, onlyCode: true },
  { kind: 'setup', pattern: /(^|\/)global[._-]?(setup|teardown)\.\w+$/i, onlyCode: true },
  { kind: 'helper', pattern: /(^|\/)test(ing)?[._-]?(utils?|helpers?)\.\w+$/i, onlyCode: true },
  { kind: 'helper', pattern: TEST_FOLDER, onlyCode: true },
  { kind: 'fixture', pattern: TEST_FOLDER },
];

const NO_PART_OF_A_TEST =
  /(^|\/)(readme(\.\w+)?|\.git\w+|\.eslintrc(\.\w+)?|\.prettier\w+|tsconfig[\w.-]*\.json|\.DS_Store)$/i;

const REPORT_ENDING = /\.(log|md|txt|svg|html|xml|tap|lcov)$/i;
const REPORT_WORD = /(^|[/._-])(coverage|lcov|reports?|results?|badges?|logs?)[/._-]/i;

/** Whether a file that is neither code nor basis is, by its path, written for people: a report, a log, a badge or prose. */
export function isReport(path: string): boolean {
  return REPORT_ENDING.test(path) || REPORT_WORD.test(path);
}

/** Whether the path is that of code or of a part of the basis. */
export function isSource(path: string): boolean {
  return isCode(path) || classifyBasisFile(path) !== undefined;
}

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** The kind that a file has in the basis. Undefined if it is no part of the basis. */
export function classifyBasisFile(path: string): BasisKind | undefined {
  if (path === POLICY_FILE) return 'policy';
  if (NO_PART_OF_A_TEST.test(path)) return undefined;
  const telling = path.replace(SPEC_IN_SOURCE, '');
  return ROWS.find((row) => row.pattern.test(telling) && (!row.onlyCode || isCode(path)))?.kind;
}
