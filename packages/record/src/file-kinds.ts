import { type BasisKind, POLICY_FILE } from '@test-receipt/receipt';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|coffee|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|dart|exs?|c|cc|cpp|h|hpp|pl|pm|sh|bats)$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests?__|specs?|e2e|cypress|test[-_]?(utils|helpers|support))\//i;
/** Below `src/` or `lib/`, a folder of that name holds a specification that the product implements. */
const SPEC_IN_SOURCE = /(?<=(?:^|\/)(?:src|lib)\/(?:.*\/)?)specs?\//gi;

/** The first row that fits a path gives its kind. `code` rows fit only code. */
const KINDS: [kind: BasisKind, pattern: RegExp, only?: 'code'][] = [
  ['snapshot', /\.(snap|snapshot|ambr)$|(^|\/)(__snapshots__|[^/]+-snapshots)\//],
  ['fixture', /(^|\/)(__fixtures__|testdata)\/|(^|\/)(tests?|__tests?__|specs?|e2e|cypress)\/(.*\/)?fixtures?\//i],
  ['mock', /(^|\/)__mocks__\//],
  [
    'test',
    /[._-](test|spec|test-d)\.\w+$|(^|\/)test_[^/]*$|(^|\/)tests?\.\w+$|[a-z](Tests?|IT)\.(java|kt|cs|php)$/,
    'code',
  ],
  [
    'config',
    /(^|\/)((jest|vitest|playwright)([.-][\w.-]+)?\.(config|workspace)(\.[\w-]+)+|\.mocharc\.\w+|mocha\.opts)$/,
  ],
  ['config', /(^|\/)(\.?pytest\.(ini|toml)|\.nycrc(\.\w+)?|\.c8rc(\.json)?|\.coveragerc)$/],
  ['setup', /(^|\/)(conftest\.py|(jest|vitest|mocha|tests?)[._-]?setup\.\w+|setup[._-]?(tests?|jest)\.\w+)$/i, 'code'],
  ['setup', /(^|\/)global[._-]?(setup|teardown)\.\w+$/i, 'code'],
  ['helper', /(^|\/)test(ing)?[._-]?(utils?|helpers?)\.\w+$/i, 'code'],
  ['helper', TEST_FOLDER, 'code'],
  ['fixture', TEST_FOLDER],
];

// Every path meets these before a command can start, and a field is read much faster than a tuple is taken apart.
const ROWS = KINDS.map(([kind, pattern, only]) => ({ kind, pattern, only }));
const ROWS_FOR_ANY_FILE = ROWS.filter(({ only }) => !only);

const NO_PART_OF_A_TEST =
  /(^|\/)(readme(\.\w+)?|\.git\w+|\.eslintrc(\.\w+)?|\.prettier\w+|tsconfig[\w.-]*\.json|\.DS_Store)$/i;

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** What a file is to the tests, judged by its path alone. Undefined if it is no part of the basis. */
export function basisKindOf(path: string): BasisKind | undefined {
  if (path === POLICY_FILE) return 'policy';
  if (NO_PART_OF_A_TEST.test(path)) return undefined;
  const telling = path.replace(SPEC_IN_SOURCE, '');
  return (isCode(path) ? ROWS : ROWS_FOR_ANY_FILE).find((row) => row.pattern.test(telling))?.kind;
}
