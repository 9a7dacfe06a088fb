// Which files are config, in which format, and where each tool's settings stand in them.

export type Format = 'script' | 'json' | 'yaml' | 'toml' | 'ini' | 'text';

export interface ConfigFileKind {
  /** By the dotted keys of a section, the tool that reads it. The empty key is the whole file. */
  sections?: Record<string, string>;
  tasks?: ('package' | 'tox' | 'github' | 'gitlab' | 'hooks' | 'other-ci')[];
  /** Given where the file's ending does not tell it. */
  format?: Format;
}

const INI_SECTIONS = { pytest: 'pytest', 'tool:pytest': 'pytest', coverage: 'coverage' };
const SCRIPT = String.raw`(\.[\w-]+)*\.([cm]?[jt]s|json)$`;

const FILES: [RegExp, ConfigFileKind][] = [
  [
    /(^|\/)package\.json$/,
    { sections: { jest: 'jest', mocha: 'mocha', vitest: 'vitest', nyc: 'nyc', c8: 'c8' }, tasks: ['package', 'hooks'] },
  ],
  [
    /(^|\/)pyproject\.toml$/,
    {
      sections: { 'tool.pytest.ini_options': 'pytest', 'tool.pytest': 'pytest', 'tool.coverage': 'coverage' },
      tasks: ['tox'],
    },
  ],
  [/(^|\/)(setup\.cfg|tox\.ini)$/, { sections: INI_SECTIONS, tasks: ['tox'] }],
  [/(^|\/)\.?pytest\.(ini|toml)$/, { sections: { pytest: 'pytest' } }],
  [/(^|\/)\.coveragerc$/, { sections: { coverage: 'coverage', '': 'coverage' }, format: 'ini' }],
  [new RegExp(String.raw`(^|/)jest([.-][\w-]+)*\.config${SCRIPT}`), { sections: { '': 'jest' } }],
  [
    new RegExp(String.raw`(^|/)vite(st)?([.-][\w-]+)*\.(config|workspace)${SCRIPT}`),
    { sections: { test: 'vitest', '': 'vite' } },
  ],
  [new RegExp(String.raw`(^|/)playwright([.-][\w-]+)*\.config${SCRIPT}`), { sections: { '': 'playwright' } }],
  [/(^|\/)(\.mocharc\.\w+|mocha\.opts)$/, { sections: { '': 'mocha' } }],
  [/(^|\/)(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/, { sections: { '': 'nyc' } }],
  [/(^|\/)(\.c8rc(\.json)?|\.?c8\.config\.json)$/, { sections: { '': 'c8' } }],
  [/^(\.github\/|dev\/)?\.?codecov\.ya?ml$/, { sections: { '': 'codecov' } }],
  [/^\.(github|gitea|forgejo)\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/, { tasks: ['github'] }],
  [/(^|\/)[^/]*\.gitlab-ci\.ya?ml$|^\.gitlab\/ci\/.+\.ya?ml$/, { tasks: ['gitlab'] }],
  [/^\.(claude|gemini|codex|cursor)\/(settings(\.local)?|hooks)\.json$/, { tasks: ['hooks'] }],
  [/^\.github\/hooks\/[^/]+\.json$/, { tasks: ['hooks'] }],
  [/^(\.?lefthook\.(ya?ml|toml|json)|\.pre-commit-config\.yaml|\.simple-git-hooks\.json)$/, { tasks: ['hooks'] }],
  [/^\.?(husky|git-?hooks)\/(pre|post|commit)-[\w-]+$/, { tasks: ['hooks'], format: 'text' }],
  [
    /^(\.circleci\/|\.buildkite\/|\.woodpecker|\.travis\.yml$|\.drone\.yml$|Jenkinsfile$|(azure|bitbucket)-pipelines\.yml$)/,
    { tasks: ['other-ci'], format: 'text' },
  ],
];

const FORMATS: [RegExp, Format][] = [
  [/\.[cm]?[jt]sx?$/, 'script'],
  [/\.json[c5]?$|rc$/, 'json'],
  [/\.ya?ml$/, 'yaml'],
  [/\.toml$/, 'toml'],
  [/\.(ini|cfg)$/, 'ini'],
];

/** Config under these folders is that of a sample or of another project. */
const NOT_THE_PROJECTS = /(^|\/)(node_modules|(__)?fixtures?(__)?|testdata|templates?|examples?|vendor)\//;

/** Undefined for a file whose path does not say that it is config. */
export function classifyConfigFile(path: string): ConfigFileKind | undefined {
  return FILES.find(([pattern]) => pattern.test(path))?.[1];
}

/** Whether a file may hold gates of the project, going by its path. */
export function isGateFile(path: string): boolean {
  return classifyConfigFile(path) !== undefined && !NOT_THE_PROJECTS.test(path);
}

export function chooseFormat(path: string): Format {
  return classifyConfigFile(path)?.format ?? FORMATS.find(([pattern]) => pattern.test(path))?.[1] ?? 'text';
}
