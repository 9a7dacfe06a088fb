// Runners print a row's arguments into its name, and with them addresses and other things that no two runs share.
import { buildNameKey, groupBy, type Test } from '@test-receipt/receipt';
import { type BothSides, isUnchanged, listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import type { LocatedTest } from './located-test.ts';
import { type Matching, pairBy, pairWith } from './matching.ts';

/** Each pattern matches only the part that differs, and knows it by what stands around it. */
const UNSTABLE_PART = new RegExp(
  [
    // Java's lambdas, proxies and mocks: `Till$$Lambda$12/0x00000008000c1a00@5e955596`, `$Proxy12`.
    /(?<=\$\$Lambda)[$/.][\da-fx$/.]+(?:@[\da-f]+)?|(?<=\$Proxy|MockitoMock\$|CGLIB\$\$)\w+(?:@[\da-f]+)?/,
    /(?<=hashCode: )\d+/,
    // Java's identity hash, after a class or an array: `Square@7a69b07`, `[I@1b6d3586`. Not `Bob@cafe12.com`.
    /@(?<=(?:\b[A-Z][\w$]{0,200}|[;}])@)[1-9a-f][\da-f]{4,7}(?![\w-]|\.\w)/,
    // Python's `<Cart object at 0x7f3a…>` and `<Mock id='1402…'>`, Ruby's `#<Cart:0x000055d1…>`, Perl's
    // `HASH(0x55d1…)`.
    /0x(?<=[ _]at[ _]0x)[\dA-Fa-f]{6,16}(?=[>,;])|(?<= id=')\d{6,}(?='>)/,
    /0x(?<=(?:#<[\w:]{1,200}:|\b(?:HASH|ARRAY|CODE|SCALAR|GLOB|REF)\()0x)[\da-f]{6,16}/,
    // A pointer into Go's heap.
    /0x(?:c00|1400)(?!0{7})[\da-f]{7}(?![\da-f])/,
    // A temporary folder of Python, pytest, JUnit or Go.
    /(?<=(?:<tmp>|\/tmp)[/\\])(?:tmp\w{8}\b|[\w.-]{0,100}\d{8,}|pytest-of-[\w.-]+[/\\]pytest-\d+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * `Chrome 120.0`, Karma's `Chrome_Headless_120_0_6099_109_(Linux_x86_64)`, and WebdriverIO's `chrome.120_0`.
 * With a slash, as in `Chrome/120.0`, it is part of a user agent, and so a test's input.
 */
const BROWSER_VERSION =
  /(?:chrom(?:e|ium)|firefox|safari|edge|webkit|opera|electron|phantomjs|jsdom)(?:[ _-]?(?:headless|mobile))?[ _.:=-]v?\d+(?:[._]\d+)+(?:[ _]\([^)]{0,60}\))?/gi;
const RANDOM_UUID = /\b[\da-f]{8}-[\da-f]{4}-[47][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}\b/gi;
/** A date with or without a time, or milliseconds since 1970. */
const MOMENT = /(?<!\d)(?:(\d{4}-\d\d-\d\d)(?:[T _]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?|1\d{12})(?!\d)/g;
/** Allows for a date with no time, in any time zone. */
const NEAR_THE_RUN_MS = 2 * 24 * 60 * 60 * 1000;

const BLANK = '\x02';
const MASK = '***';
/** The mask takes nothing shorter than this out of a title. */
const MIN_MASKED_LENGTH = 6;
/** How many tests a masked title is held against. It keeps the work near linear. */
const MAX_CANDIDATE_TESTS = 200;

/** A test's name without the parts that their form alone shows to differ from run to run. */
export function stabilizeName(test: Test): string {
  return blankName(test, (title) => title.replace(UNSTABLE_PART, BLANK).replace(BROWSER_VERSION, blankVersions));
}

/** Pairs tests one to one, so a lost row stays lost. */
export function pairUnstableNames(matching: Matching, { base, head }: BothSides): void {
  if (matching.lost.length === 0 || matching.added.length === 0) return;
  const blankers = { base: createBlanker(base, head), head: createBlanker(head, base) };
  const keys = new Map([
    ...matching.lost.map((each) => [each, `${each.projectKey}\0${blankName(each.test, blankers.base)}`] as const),
    ...matching.added.map((each) => [each, `${each.projectKey}\0${blankName(each.test, blankers.head)}`] as const),
  ]);
  pairBy(matching, (each) => `${keys.get(each)}\0${each.test.status}`);
  pairBy(matching, (each) => keys.get(each));
  pairMasked(matching);
}

function blankName(test: Test, blank: (title: string) => string): string {
  return buildNameKey({ ...test, title: test.title.map(blank) });
}

function blankVersions(browser: string): string {
  return browser.replace(/\d[\d._]*/g, BLANK);
}

/** A run has one version of each browser. Several are the rows of a table. */
function findBrowsersInTables(side: ReceiptSet): Set<string> {
  const mentions = listTests(side).flatMap(({ title }) => title.flatMap((each) => each.match(BROWSER_VERSION) ?? []));
  const browsers = groupBy(new Set(mentions), blankVersions);
  return new Set([...browsers.values()].filter((versions) => versions.length > 1).flat());
}

/** Whatever its form, a value that is written in a changed test file is the test's data. */
function createBlanker(side: ReceiptSet, other: ReceiptSet): (title: string) => string {
  const texts = [...side.basis.keys()]
    .filter((path) => !isUnchanged(path, side, other))
    .map((path) => side.readText(path));
  // Most titles have no such part, and then nothing is searched.
  let data: Set<string> | undefined;
  const isData = (part: string): boolean => {
    data ??= new Set([...texts.flatMap((text) => listSuspectParts(text ?? '')), ...findBrowsersInTables(side)]);
    return data.has(part);
  };
  const blank = (part: string): string => (isData(part) ? part : BLANK);

  // A fixed UUID looks like a fresh one, so only the text of all changed files can tell them apart.
  const isAllTextKnown = side.basis.size > 0 && !texts.includes(undefined);
  const startedAt = Date.parse(side.intact[0]?.receipt.command.startedAt ?? '');
  const isNow = (moment: string, date: string | undefined): boolean =>
    Math.abs((date ? Date.parse(date) : Number(moment)) - startedAt) < NEAR_THE_RUN_MS;

  return (title) =>
    title
      .replace(UNSTABLE_PART, blank)
      .replace(BROWSER_VERSION, (browser) => (isData(browser) ? browser : blankVersions(browser)))
      .replace(RANDOM_UUID, (uuid) => (isAllTextKnown ? blank(uuid) : uuid))
      .replace(MOMENT, (moment, date?: string) => (isNow(moment, date) ? blank(moment) : moment));
}

function listSuspectParts(text: string): string[] {
  return [UNSTABLE_PART, BROWSER_VERSION, RANDOM_UUID, MOMENT].flatMap((pattern) => text.match(pattern) ?? []);
}

/** Only one side's recorder may have known that a word of a title is a secret, as from an `.env` that CI lacks. */
function pairMasked(matching: Matching): void {
  const isMasked = ({ test }: LocatedTest): boolean => test.title.some((title) => title.includes(MASK));
  if (!matching.lost.some(isMasked) && !matching.added.some(isMasked)) return;
  const locate = ({ projectKey, test }: LocatedTest): string => `${projectKey}\0${test.file}\0${test.title.length}`;
  const waiting = groupBy(matching.added, locate);

  pairWith(matching, (lost) => {
    const candidates = waiting.get(locate(lost)) ?? [];
    const isSame = ({ test }: LocatedTest): boolean =>
      test.title.every((title, n) => {
        const old = lost.test.title[n] ?? '';
        return title === old || mayHide(title, old) || mayHide(old, title);
      });
    const at = candidates.slice(0, MAX_CANDIDATE_TESTS).findIndex(isSame);
    return at < 0 ? undefined : candidates.splice(at, 1)[0];
  });
}

function mayHide(masked: string, title: string): boolean {
  const [first = '', ...between] = masked.split(MASK);
  const last = between.pop();
  if (last === undefined || !title.startsWith(first) || !title.endsWith(last)) return false;
  let at = first.length;
  for (const piece of between) {
    at = title.indexOf(piece, at + MIN_MASKED_LENGTH);
    if (at < 0) return false;
    at += piece.length;
  }
  return at + MIN_MASKED_LENGTH <= title.length - last.length;
}
