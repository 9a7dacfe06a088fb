import type { RunErrorKind, RunReport, Status } from '@test-receipt/receipt';
import type { CheckoutFiles } from './checkout-files.ts';
import {
  type CaseElement,
  formatResult,
  listEnclosing,
  parseCount,
  type ResultElement,
  type SuiteElement,
} from './elements.ts';

const FAILED = /^(fail(ed|ure)?|error(ed)?|broken|time(d ?)?out)$/;
const SKIPPED = /^(not ?run|disabled|skip(ped)?|ignored|pending|untested)$/;
/** CTest fails a test that it could not start, and writes it as skipped. */
const NOT_STARTED =
  /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration|Insufficient resources|Failed to (start|change working directory))/;
const LOOKS_LIKE_A_FILE = /\.[a-z]\w{0,6}$/;
/** The statuses that JUnit XML can only write as skipped. */
export const OWN_STATUSES: Status[] = ['todo', 'xfail', 'notRun'];

/** Reads a suite of any writer but pytest. Repeats of one name stay apart here: `Reruns` and `RepeatedCases` merge attempts. */
export function readGeneral(suite: SuiteElement, files: CheckoutFiles, run: RunReport): void {
  const enclosing = listEnclosing(suite);
  const locateNamedFile = (name: string): string | undefined =>
    LOOKS_LIKE_A_FILE.test(name) ? files.locate(name) : undefined;
  const suiteFile =
    enclosing.map((each) => files.locate(each.attributes.file)).findLast(Boolean) ?? locateNamedFile(suite.name);
  const suiteNames = enclosing.map(({ name }) => name).filter((name) => name && !locateNamedFile(name));

  for (const element of suite.cases) {
    const { name, classname, failure, skip, properties } = element;
    const classFile = locateNamedFile(classname);
    const file = (element.file ? files.locate(element.file) : suiteFile) ?? classFile;
    const kind = suite.properties?.writer ? properties?.error : classifyError(element);
    if (failure && kind) {
      run.errors.push({ kind, file, message: formatResult(failure) });
      continue;
    }
    const status = readStatus(element);
    const skipText = skip && readSkipReason(skip);
    run.tests.push({
      title: classFile ? [name] : buildTitle(element, suiteNames),
      file,
      status,
      line: file ? element.line : undefined,
      durationMs: element.durationMs,
      attempts: parseCount(properties?.attempts) || element.retries + 1,
      reason: status === 'failed' ? undefined : (properties?.reason ?? skipText),
      failure: status === 'failed' ? (failure ? formatResult(failure) : skipText) : undefined,
    });
  }
}

/** Suites' names count only where there is no classname: many hold a path, a version or a file's first group. */
function buildTitle({ name, classname }: CaseElement, suiteNames: string[]): string[] {
  // Node writes "test" for every classname.
  if (!classname || classname === 'test') return [...suiteNames, name];
  if (!name) return [classname];
  // jest-junit, mocha-junit-reporter and CTest repeat the name, or its end.
  return name === classname || name.endsWith(` ${classname}`) ? [name] : [classname, name];
}

function readStatus({ failure, skip, status = '', properties }: CaseElement): Status {
  // Node runs a todo test, and writes its failure although it does not count it.
  if (skip?.type === 'todo') return 'todo';
  if (failure || FAILED.test(status)) return 'failed';
  if (skip && status === 'notrun' && NOT_STARTED.test(skip.message)) return 'failed';
  if (!skip && !SKIPPED.test(status)) return 'passed';
  return OWN_STATUSES.find((own) => own === properties?.status) ?? 'skipped';
}

/** Node writes "true" for no reason, and gotestsum all the test's output, with a duration that is never the same. */
function readSkipReason(skip: ResultElement): string | undefined {
  if (skip.message === 'true') return undefined;
  return formatResult({ ...skip, type: '' })
    .replace(/^(=== [A-Z]+| *--- SKIP:) .*$/gm, '')
    .trim();
}

/** Errors that belong to no test, which jest-junit, gotestsum and Surefire write as testcases. */
function classifyError({ name, classname }: CaseElement): RunErrorKind | undefined {
  if (classname === 'Test suite failed to run' || (name === 'TestMain' && !classname)) return 'load';
  return name ? undefined : 'hook';
}
