// What a program, a script or an action is for, going by its name.
import type { CheckKind, CommandStep } from './model.ts';

const PROGRAMS: Record<CheckKind, string> = {
  test: 'jest vitest mocha _mocha playwright pytest py.test unittest ava tap tape uvu jasmine karma cypress borp nosetests node-test',
  lint: 'eslint oxlint tslint stylelint jshint flake8 pylint pycodestyle pydocstyle pyflakes bandit knip publint attw size-limit markdownlint shellcheck actionlint codespell',
  format: 'prettier dprint oxfmt black isort',
  types: 'tsc tsgo vue-tsc svelte-check tsd flow mypy pyright basedpyright pyrefly ty',
  static: 'biome xo standard ruff pre-commit prek',
  any: 'tox nox',
  receipt: 'test-receipt',
};

const KINDS = new Map(
  Object.entries(PROGRAMS).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind as CheckKind])),
);

/** Words of a name, and what they say. The first row that fits decides. */
const NAME_WORDS: [RegExp, CommandStep['kind']][] = [
  [
    /\b(install|setup|clean|fix|write|watch|dev|debug|update|upload|download|publish|release|deploy|report(er|s)?|results?|comment|summary|badges?|cache|checkout|prepare|generate|gen|bench(marks?)?|serve|start|codecov|coveralls)\b/,
    'setup',
  ],
  [/\b(types?|typescript|typing|typings|type ?checks?)\b/, 'types'],
  [/\b(format|formatting|fmt)\b/, 'format'],
  [/lint|\bstyle\b/, 'lint'],
  [/\b(build|compile|bundle|docs?)\b/, 'setup'],
  [/\b((run|unit)?tests?|specs?|e2e|unit|integration|cov|cover|coverage)\b/, 'test'],
  [/\b(checks?|ci|verify|validate|qa|all)\b/, 'any'],
];

const SETUP_PROGRAM =
  /^(echo|printf|true|false|:|exit|set|export|source|\.|\[\[?|test|cd|pwd|ls|cat|tee|head|tail|sed|awk|grep|sort|find|cp|mv|rm|ln|tar|unzip|mkdir|touch|chmod|sleep|wait|curl|wget|git|gh|jq|apt|apt-get|brew|pip3?|nvm|corepack|rimraf|del|shx|coverage|twine|rollup|webpack|tsup|esbuild|babel|vite)$/;

export function classifyProgram(program: string): CommandStep['kind'] | undefined {
  return KINDS.get(program) ?? (SETUP_PROGRAM.test(program) ? 'setup' : undefined);
}

export function isCheckingProgram(program: string): boolean {
  return KINDS.has(program);
}

/** Takes `test:unit`, `scripts/run_tests.sh` and `astral-sh/ruff-action` alike. */
export function classifyName(name: string): CommandStep['kind'] {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const words = spaced.replace(/[^a-z\d]+/g, ' ');
  const byWord = NAME_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  const byProgram = [...spaced.split(/[^\w-]+/), ...words.split(' ')].map((word) => KINDS.get(word)).find(Boolean);
  if (byWord === 'setup') return /^test (build|docs?|bundle)\b/.test(words) ? 'test' : byWord;
  return byProgram ?? byWord ?? 'unknown';
}

export function isCheck({ kind }: Pick<CommandStep, 'kind'>): boolean {
  return kind !== 'setup' && kind !== 'unknown';
}
