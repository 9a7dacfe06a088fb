import { checkLimit, LIMITS } from '@test-receipt/receipt';
import {
  type CaseElement,
  OWN_PREFIX,
  parseCount,
  type ResultElement,
  type SuiteElement,
  type XmlReport,
} from './elements.ts';
import { XmlFile } from './xml-file.ts';

/** How many characters of one text or attribute are kept. That is more than a receipt keeps of a message. */
const MAX_TEXT = 12_000;

type Attributes = Record<string, string>;

/** What an open element lies in, itself included. */
interface OpenElement {
  suite: SuiteElement;
  testcase?: CaseElement;
  result?: ResultElement;
}

/** Streams the file, and keeps nothing of the tests' output. `earlierTests` were in the run's other reports. */
export async function parseReport(file: string, earlierTests: number): Promise<XmlReport> {
  const xml = new XmlFile(file);
  const suites: SuiteElement[] = [];
  const open: OpenElement[] = [];
  const withEarlier = earlierTests > 0 ? `${file}, with the reports before it,` : file;
  let tests = earlierTests;

  xml.on('opentag', ({ name: qualified, attributes }) => {
    const name = qualified.slice(qualified.indexOf(':') + 1).toLowerCase();
    const outer = open.at(-1);
    const isSuite = name === 'testsuite' || name === 'testsuites';
    checkLimit(file, open.length + 1, LIMITS.nesting);
    if (isSuite) {
      const suite = createSuite(name, attributes, outer?.suite);
      checkLimit(file, suites.push(suite), LIMITS.xmlSuites);
      open.push({ suite });
    } else if (outer) {
      // A failure outside a testcase is kept as well, so it counts as one.
      const isKept = name === 'testcase' || (!outer.testcase && (name === 'failure' || name === 'error'));
      if (isKept) checkLimit(withEarlier, ++tests, LIMITS.tests);
      open.push(enter(name, attributes, outer));
    } else {
      const fault = `is not a JUnit report: its root is <${qualified.slice(0, 80)}>`;
      throw xml.createError(fault, 'Name only files whose root is <testsuites> or <testsuite>.');
    }
  });
  xml.on('closetag', () => open.pop());
  const keepText = (text: string): void => {
    const result = open.at(-1)?.result;
    if (result && result.text.length < MAX_TEXT) result.text += copyStart(text);
  };
  xml.on('text', keepText);
  xml.on('cdata', keepText);
  // Node's reporter gives its totals in comments. They alone show a test that failed after its subtests had passed.
  xml.on('comment', (comment) => {
    const [, count] = /^ (?:fail|cancelled) (\d+) $/.exec(comment) ?? [];
    const [root] = open;
    if (count && root && open.length === 1) root.suite.claimed += Number(count);
  });

  await xml.read();
  return { file, suites };
}

function enter(name: string, attributes: Attributes, outer: OpenElement): OpenElement {
  const { suite, testcase } = outer;
  switch (name) {
    case 'testcase': {
      const element = createCase(attributes, suite.cases.at(-1));
      suite.cases.push(element);
      return { suite, testcase: element };
    }
    case 'failure':
    case 'error': {
      const result = createResult(attributes);
      if (testcase) testcase.failure ??= result;
      else suite.errors.push(result);
      countFailure(suite);
      return { suite, testcase, result };
    }
    case 'flakyfailure':
    case 'flakyerror':
    case 'rerunfailure':
    case 'rerunerror':
      if (testcase) testcase.retries += 1;
      countFailure(suite);
      return outer;
    case 'skipped':
      return testcase && !testcase.skip
        ? { suite, testcase, result: (testcase.skip = createResult(attributes)) }
        : outer;
    case 'property':
      if (attributes.name?.startsWith(OWN_PREFIX)) {
        const owner = testcase ?? suite;
        owner.properties = { ...owner.properties, [attributes.name.slice(OWN_PREFIX.length)]: attributes.value };
      }
      return outer;
    default:
      return outer;
  }
}

function createSuite(tag: string, raw: Attributes, parent: SuiteElement | undefined): SuiteElement {
  const attributes = Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, copyStart(value)]));
  const claimed = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
  const name = tag === 'testsuite' ? (attributes.name ?? '') : '';
  return { parent, name, attributes, cases: [], errors: [], claimed, found: 0 };
}

/** Neighbouring testcases mostly have the same class and file, and then share one string for each. */
function createCase(
  { name = '', classname = '', file, line, time, status }: Attributes,
  previous?: CaseElement,
): CaseElement {
  return {
    name: copyStart(name),
    classname: classname === previous?.classname ? previous.classname : copyStart(classname),
    file: file === previous?.file ? previous?.file : file && copyStart(file),
    line: parseCount(line),
    durationMs: time ? parseMilliseconds(time) : undefined,
    status: status?.toLowerCase(),
    failure: undefined,
    skip: undefined,
    retries: 0,
  };
}

/** Some writers follow the locale: 1,234.5 or 0,5. */
function parseMilliseconds(time: string): number | undefined {
  const plain = time.includes(',') ? time.replaceAll(',', time.includes('.') ? '' : '.') : time;
  const milliseconds = Math.round(1000 * Number(plain));
  return Number.isFinite(milliseconds) && milliseconds >= 0 ? milliseconds : undefined;
}

function createResult({ type = '', message = '' }: Attributes): ResultElement {
  return { type: copyStart(type), message: copyStart(message), text: '' };
}

function countFailure(innermost: SuiteElement): void {
  for (let suite: SuiteElement | undefined = innermost; suite; suite = suite.parent) suite.found += 1;
}

/** Copies the start of a text. The parser hands out slices, and a slice keeps its whole chunk in memory. */
function copyStart(slice: string): string {
  return ` ${slice.length > MAX_TEXT ? slice.slice(0, MAX_TEXT) : slice}`.slice(1);
}
