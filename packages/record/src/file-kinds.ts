import { type BasisKind, POLICY_FILE } from '@test-receipt/receipt';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|coffee|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|dart|exs?|c|cc|cpp|h|hpp|pl|pm|sh|bats)$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests?__|specs?|e2e|cypress|test[-_]?(utils|helpers|support))\//i;
/** Below `src/` or `lib/`, a folder of that name holds a specification that the product implements. */
const SPEC_IN_SOURCE = /(?<=(?:^|\/)(?:src|lib)\/(?:.*\/)?)specs?\//gi;

interface Row {
  kind: BasisKind;
  /** Every path that fits holds one of these, in some letter case. Most hold none, and a pattern is slow to compile. */
  words: string[];
  pattern: RegExp;
  onlyCode?: true;
}

const FOLDER_WORDS = ['test', 'spec', 'e2e', 'cypress'];

/** The first row that fits a path gives its kind. */
const ROWS: Row[] = [
  {
    kind: 'snapshot',
    words: ['snap', '.ambr'],
    pattern: /\.(snap|snapshot|ambr)$|(^|\/)(__snapshots__|[^/]+-snapshots)\//,
  },
  {
    kind: 'fixture',
    words: ['fixture', 'testdata'],
    pattern: /(^|\/)(__fixtures__|testdata)\/|(^|\/)(tests?|__tests?__|specs?|e2e|cypress)\/(.*\/)?fixtures?\//i,
  },
  { kind: 'mock', words: ['__mocks__'], pattern: /(^|\/)__mocks__\// },
  {
    kind: 'test',
    words: ['test', 'spec', 'it.'],
    pattern: /[._-](test|spec|test-d)\.\w+$|(^|\/)test_[^/]*$|(^|\/)tests?\.\w+$|[a-z](Tests?|IT)\.(java|kt|cs|php)$/,
    onlyCode: true,
  },
  {
    kind: 'config',
    words: ['.config.', '.workspace.', 'mocha'],
    pattern:
      /(^|\/)((jest|vitest|playwright)([.-][\w.-]+)?\.(config|workspace)(\.[\w-]+)+|\.mocharc\.\w+|mocha\.opts)$/,
  },
  {
    kind: 'config',
    words: ['pytest.', '.nycrc', '.c8rc', '.coveragerc'],
    pattern: /(^|\/)(\.?pytest\.(ini|toml)|\.nycrc(\.\w+)?|\.c8rc(\.json)?|\.coveragerc)$/,
  },
  {
    kind: 'setup',
    words: ['conftest', 'setup'],
    pattern: /(^|\/)(conftest\.py|(jest|vitest|mocha|tests?)[._-]?setup\.\w+|setup[._-]?(tests?|jest)\.\w+)$/i,
    onlyCode: true,
  },
  { kind: 'setup', words: ['global'], pattern: /(^|\/)global[._-]?(setup|teardown)\.\w+$/i, onlyCode: true },
  {
    kind: 'helper',
    words: ['util', 'helper'],
    pattern: /(^|\/)test(ing)?[._-]?(utils?|helpers?)\.\w+$/i,
    onlyCode: true,
  },
  { kind: 'helper', words: FOLDER_WORDS, pattern: TEST_FOLDER, onlyCode: true },
  { kind: 'fixture', words: FOLDER_WORDS, pattern: TEST_FOLDER },
];

const ANY_WORD = new RegExp(ROWS.flatMap(({ words }) => words).join('|'));

const NO_PART_OF_A_TEST =
  /(^|\/)(readme(\.\w+)?|\.git\w+|\.eslintrc(\.\w+)?|\.prettier\w+|tsconfig[\w.-]*\.json|\.DS_Store)$/i;

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** What a file is to the tests, judged by its path alone. Undefined if it is no part of the basis. */
export function basisKindOf(path: string): BasisKind | undefined {
  if (path === POLICY_FILE) return 'policy';
  const lower = path.toLowerCase();
  if (!ANY_WORD.test(lower) || NO_PART_OF_A_TEST.test(path)) return undefined;
  const telling = lower.includes('spec') ? path.replace(SPEC_IN_SOURCE, '') : path;
  const isHeld = (word: string): boolean => lower.includes(word);
  return ROWS.find((row) => row.words.some(isHeld) && row.pattern.test(telling) && (!row.onlyCode || isCode(path)))
    ?.kind;
}
