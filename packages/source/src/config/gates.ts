// The table of gates: the settings that decide how much it takes to pass. And the settings that no test reads.
import { type Compare, compareNumbers, excludesMore, includesLess, toleratesWarnings } from './gate-values.ts';
import type { Setting } from './model.ts';
import { formatValue } from './value.ts';

export type GateKind = 'threshold' | 'measuring' | 'coverage-scope' | 'retries' | 'timeout' | 'warnings' | 'verdict';

export interface Gate {
  kind: GateKind;
  /** For `tool.name` in lower case, without dashes and underscores. The group `part` tells lines from branches, say. */
  pattern: RegExp;
  lowers: Compare;
  /** Its values add up, where those of any other gate override each other. */
  isList?: true;
}

/** In milliseconds. node:test and pytest have none. */
export const DEFAULT_TIMEOUTS: Record<string, number> = { jest: 5000, vitest: 5000, mocha: 2000, playwright: 30_000 };

const isOff = (text: string): boolean => /^(false|0|no|off|null)$/i.test(text);
const readNumber = (text: string): number => (/^-?[\d.]+%?$/.test(text) ? Number.parseFloat(text) : Number.NaN);

/** Mocha also takes `2s`. A timeout of 0 is none. */
export function readTimeout(text: string): number {
  const [, number, unit = 'ms'] = /^([\d.]+) ?(ms|s|m)?$/.exec(text) ?? [];
  if (isOff(text) || text === 'Infinity') return Infinity;
  return Number(number) * ({ ms: 1, s: 1000, m: 60_000 }[unit] ?? 1);
}

const mustStayOn = compareNumbers(
  (text) => Number(!isOff(text)),
  () => 0,
);
const mustStayOff = compareNumbers(
  (text) => Number(isOff(text)),
  () => 1,
);
const mustNotRise = (usual: number): Compare =>
  compareNumbers(
    (text) => -readNumber(text),
    () => -usual,
  );
const mustNotWaitLonger = (usual: (tool: string) => number): Compare =>
  compareNumbers(
    (text) => -readTimeout(text),
    (tool) => -usual(tool),
  );
/** A negative threshold is the number of lines that may go uncovered, so it falls as a percentage does. */
const mustNotFall = compareNumbers(
  (text) => (isOff(text) ? -Infinity : text === 'true' ? 100 : readNumber(text)),
  () => -Infinity,
);

const RUNNER = '(jest|vitest|vite|mocha|playwright|nodetest|pytest|script)';
const PROJECT = String.raw`(?:(?:(?:projects|workspace)\.[^.]+|\d+)\.)?(?:test\.)?`;
const METRIC = '(?<part>lines|branches|functions|statements)';
const FAIL_ON = ['hold', 'unaccepted', 'review'];

const match = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);
const inRunner = (names: string): string => String.raw`${RUNNER}\.${PROJECT}(?:${names})`;

const GATES: Gate[] = [
  {
    kind: 'threshold',
    pattern: match(
      String.raw`(?:${RUNNER}\.(?:.*\.)?coverage(?:threshold|\.thresholds)?(?:\..+)?|nyc|c8)\.${METRIC}`,
      String.raw`(${RUNNER}\.coverage(\.thresholds)?|c8)\.100`,
      String.raw`nodetest\.testcoverage(lines|branches|functions)`,
      String.raw`(coverage\.(report\.)?|\w+\.cov)failunder`,
      String.raw`codecov\.coverage\.status\..*target`,
    ),
    lowers: mustNotFall,
  },
  { kind: 'threshold', pattern: /^codecov\.coverage\.status\..*threshold$/, lowers: mustNotRise(0) },
  { kind: 'threshold', pattern: /^codecov\.coverage\.status\..*informational$/, lowers: mustStayOff },
  {
    kind: 'threshold',
    pattern: /^codecov\.coverage\.status(\.project|\.patch)?(\.default)?(\.enabled)?$/,
    lowers: compareNumbers(
      (text) => Number(!isOff(text)),
      () => 1,
    ),
  },
  { kind: 'threshold', pattern: /^(nyc|c8)\.checkcoverage$/, lowers: mustStayOn },
  { kind: 'threshold', pattern: /^((nyc|c8)|vitest\.coverage(\.thresholds)?)\.perfile$/, lowers: mustStayOn },
  { kind: 'threshold', pattern: /^(coverage\.(run\.)?|pytest\.cov)branch$/, lowers: mustStayOn },
  {
    kind: 'measuring',
    pattern: match(
      inRunner(String.raw`coverage|collectcoverage|coverage\.enabled|cov|experimentaltestcoverage`),
      String.raw`(nyc|c8|coverage)\.coverage`,
    ),
    // Where nothing is said, another file may switch it on.
    lowers: compareNumbers(
      (text) => Number(!isOff(text)),
      () => 0.5,
    ),
  },
  {
    kind: 'coverage-scope',
    pattern: match(
      inRunner(String.raw`coveragepathignorepatterns|coverage\.exclude|testcoverageexclude`),
      String.raw`(nyc|c8)\.(exclude|x)|codecov\.ignore`,
      String.raw`coverage\.((run|report)\.)?(omit|excludelines|excludealso)`,
    ),
    lowers: excludesMore,
    isList: true,
  },
  {
    kind: 'coverage-scope',
    pattern: match(
      inRunner(String.raw`collectcoveragefrom|coverage\.include|testcoverageinclude`),
      String.raw`(nyc|c8)\.(include|n)|coverage\.((run|report)\.)?(include|source|sourcepkgs)`,
    ),
    lowers: includesLess,
    isList: true,
  },
  {
    kind: 'coverage-scope',
    pattern: /^(nyc|c8|vitest\.coverage)\.all$/,
    lowers: compareNumbers(
      (text) => Number(!isOff(text)),
      (tool) => Number(tool === 'vitest'),
    ),
  },
  {
    kind: 'retries',
    pattern: match(inRunner(String.raw`retry|retry\.count|retries|reruns`), String.raw`gitlab\.retry`),
    lowers: mustNotRise(0),
  },
  { kind: 'retries', pattern: /retry.*\.(maxattempts|attemptlimit)$/, lowers: mustNotRise(1) },
  {
    kind: 'timeout',
    pattern: match(inRunner('(test)?timeouts?'), String.raw`mocha\.t`),
    lowers: mustNotWaitLonger((tool) => DEFAULT_TIMEOUTS[tool] ?? (tool === 'script' ? 5000 : Infinity)),
  },
  { kind: 'timeout', pattern: match(inRunner('hooktimeout')), lowers: mustNotWaitLonger(() => 10_000) },
  { kind: 'timeout', pattern: match(inRunner(String.raw`expect\.timeout`)), lowers: mustNotWaitLonger(() => 5000) },
  {
    kind: 'warnings',
    pattern: /^(pytest\.(filterwarnings|w|pythonwarnings)|python[\d.]*\.w|env\.pythonwarnings)$/,
    lowers: toleratesWarnings,
    isList: true,
  },
  {
    kind: 'warnings',
    pattern: /^[^.]+\.maxwarnings$/,
    lowers: compareNumbers(
      (text) => (text === '-1' ? -Infinity : -readNumber(text)),
      () => -Infinity,
    ),
  },
  {
    kind: 'warnings',
    pattern: match(
      String.raw`[^.]+\.(denywarnings|erroronwarnings|failonwarnings?|throwdeprecation|errorondeprecated)`,
      String.raw`sphinxbuild\.w`,
    ),
    lowers: mustStayOn,
  },
  {
    kind: 'warnings',
    pattern: /^pytest\.(strict|(?:strict)?(?<part>xfail|(?<=strict)(markers|config))(strict)?)$/,
    lowers: mustStayOn,
  },
  { kind: 'retries', pattern: /^playwright\.failonflakytests$/, lowers: mustStayOn },
  {
    kind: 'verdict',
    pattern: /^testreceipt\.(strict|failon)$/,
    lowers: compareNumbers(
      (text) =>
        text === 'true'
          ? FAIL_ON.length - 1
          : isOff(text)
            ? 0
            : FAIL_ON.includes(text)
              ? FAIL_ON.indexOf(text)
              : Number.NaN,
      () => 0,
    ),
  },
  { kind: 'verdict', pattern: /^testreceipt\.(?<part>probe|clean|fresh|publickey)$/, lowers: mustStayOn },
  { kind: 'verdict', pattern: /^testreceipt\.(?<part>partial|allowmissingbase)$/, lowers: mustStayOff },
  {
    kind: 'verdict',
    pattern: /^testreceipt\.replay$/,
    lowers: compareNumbers(
      (text) => Number(!isOff(text)),
      () => 1,
    ),
  },
  {
    kind: 'verdict',
    pattern: /^testreceipt\.base$/,
    lowers: compareNumbers(
      (text) => Number(text !== 'HEAD'),
      () => 1,
    ),
  },
  // An agent goes on without a hook that runs out of time. Its default is not known, and is taken to be no shorter.
  { kind: 'verdict', pattern: /^hook\.timeout$/, lowers: compareNumbers(readNumber, () => Number.NaN) },
];

const UNREAD = match(
  String.raw`vite\.(server(?!\.deps)|preview|build|optimizedeps|clearscreen|loglevel|publicdir|cachedir|apptype)(\..*)?`,
  String.raw`[^.]+\.(\$schema|verbose|v+|q+|quiet|silent|colou?rs?|slow|diff|notify|displayname|watch.*|cachedir(ectory)?|outputdir|outputfile.*)`,
  String.raw`[^.]+\.(test|coverage\.?)?(reporters?|reporteroptions?|reporterdestination|reports?dir(ectory)?|tempdir(ectory)?)(\..*)?`,
  String.raw`jest\.coveragedirectory|vitest\.(ui|open|api.*|slowtestthreshold|benchmark\..*)|(nyc|c8)\.(r|watermarks\..*)`,
  String.raw`playwright\.(use\.(trace|video|screenshot)(\..*)?|reportslowtests.*)`,
  String.raw`pytest\.(markers|minversion|log(cli|file).*|junit.*|consoleoutputstyle|r[afesxpwn]*|tb|durations|showlocals|covreport)`,
  String.raw`coverage\.((html|xml|json|lcov)\..*|report\.(showmissing|skipcovered|skipempty|sort))`,
);

function normalizeName({ tool, name }: Setting): string {
  return `${tool}.${name}`.toLowerCase().replace(/[-_]/g, '');
}

/** The gate that a setting sets, and which part of it. */
export function findGate(setting: Setting): { gate: Gate; part: string } | undefined {
  const name = normalizeName(setting);
  const gate = GATES.find(({ pattern }) => pattern.test(name));
  return gate && { gate, part: gate.pattern.exec(name)?.groups?.part ?? '' };
}

/** Whether a setting is for a dev server, a build, or the look of a report. A reporter of the project's own is code. */
export function isUnread(setting: Setting): boolean {
  const name = normalizeName(setting);
  const mayBeCode =
    /reporters?(\.\d+)?$/.test(name) &&
    /(^|[[ ])(\.|<rootDir>)\/[^,]*\.[cm]?[jt]s\b|\(/.test(formatValue(setting.value));
  return setting.tool !== 'other' && setting.tool !== 'env' && UNREAD.test(name) && !mayBeCode;
}
