import path from 'node:path';
import type { RunReport, Test } from '@test-receipt/receipt';
import type { CheckoutFiles } from './checkout-files.ts';
import { type CaseElement, formatResult, type SuiteElement } from './elements.ts';
import { findModules, type PytestModule } from './pytest-modules.ts';

/** Under another `junit_suite_name`, older versions are known only by the order of the header's attributes. */
const HEADER = 'name errors failures skipped tests time timestamp hostname';

export function isPytest({ name, parent, attributes, properties }: SuiteElement): boolean {
  if (properties?.writer) return false;
  return (
    name === 'pytest' || parent?.attributes.name === 'pytest tests' || Object.keys(attributes).join(' ') === HEADER
  );
}

export function readPytest(suite: SuiteElement, files: CheckoutFiles, run: RunReport): void {
  const named = suite.cases.filter(({ name }) => name);
  // pytest.exit and Ctrl-C leave a testcase with no name for the test that they cut off.
  if (named.length < suite.cases.length) run.completed = false;

  // A module that was skipped or could not be loaded has no classname, and its dotted path as its name.
  const samples = new Map<string, string>();
  for (const { classname, name } of named) samples.set(classname || name, classname && name);
  const modules = findModules(samples, files);
  const header = Number(suite.attributes.tests);
  const tests: Test[] = [];
  let errors = 0;
  for (const element of mergeAttempts(named, header !== named.length)) {
    const { classname, name, failure } = element;
    const module = modules.get(classname || name);
    if (failure && /^(collection failure|internal error)$/.test(failure.message)) {
      const kind = failure.message === 'internal error' ? 'other' : 'load';
      run.errors.push({ kind, file: module?.file, message: formatResult({ ...failure, message: '' }) });
      errors += 1;
    } else {
      tests.push(toTest(element, module));
    }
  }

  // The header counts each test that had an outcome. Subtests only make it larger.
  const passed = tests.filter(({ status }) => status === 'passed');
  if (header <= errors + tests.length - passed.length && passed.length > 0) {
    for (const test of passed) test.status = 'notRun';
    run.filters.push('--setup-only');
  } else if (header < errors + tests.length) {
    const message = `pytest counted ${header} tests that ran, and lists ${errors + tests.length}`;
    run.errors.push({ kind: 'report', message });
  }
  for (const test of tests) run.tests.push(test);
}

/**
 * A failed attempt is written like a pass, and only the header, which leaves it out, tells it from a test that was
 * run twice. A failure that is followed by an error in teardown is written twice.
 */
function mergeAttempts(cases: CaseElement[], mayHaveRetries: boolean): CaseElement[] {
  if (!mayHaveRetries && !cases.some(({ failure }) => failure)) return cases;
  const merged: CaseElement[] = [];
  const latest = new Map<string, number>();
  for (const element of cases) {
    const id = `${element.classname}\0${element.name}`;
    const index = latest.get(id) ?? merged.length;
    const earlier = merged[index];
    if (earlier?.failure && element.failure?.message.startsWith('failed on teardown')) continue;
    if (earlier && mayHaveRetries && !earlier.failure && !earlier.skip) {
      merged[index] = { ...element, retries: element.retries + earlier.retries + 1 };
    } else {
      latest.set(id, merged.push(element) - 1);
    }
  }
  return merged;
}

function toTest(element: CaseElement, module: PytestModule | undefined): Test {
  const { durationMs, failure, skip, retries } = element;
  const isXfail = skip?.type === 'pytest.xfail';
  // What is left when a hook marks a failed report as expected, which pytest itself counts as failed.
  const isHidden = skip?.message === 'xfail-marked test passes unexpectedly';
  const isFailed = failure || isHidden || (skip && !isXfail && retries > 0);
  // Spread into the literal, the identity would give each test a shape of its own, and double the time of a large import.
  const { title, file, line } = identifyTest(element, module);
  return {
    title,
    file,
    line,
    status: isFailed ? 'failed' : isXfail ? 'xfail' : skip ? 'skipped' : 'passed',
    durationMs,
    attempts: retries + 1,
    // A skipped module's reason is in the text of a Python tuple.
    reason: skip && (/Skipped: (.*)['"]\)$/s.exec(skip.text)?.[1] ?? skip.message),
    failure: failure && formatResult(failure),
    unexpectedPass: failure?.message.startsWith('[XPASS(strict)]'),
  };
}

/** Gives a testcase the identity that our pytest plugin would give its test. */
function identifyTest(element: CaseElement, module: PytestModule | undefined): Pick<Test, 'title' | 'file' | 'line'> {
  const { classname, name, file: defined, line } = element;
  if (!classname) return { title: [name], file: module?.file };
  if (!module) return { title: [classname, name] };
  const { file, classes } = module;
  // Naming the file of a doctest would make source code count as test code.
  const isDoctest = /^[^[]*\./.test(name) || (!name.startsWith('test') && name === classname.split('.').at(-1));
  if (isDoctest && file.endsWith('.py')) return { title: [name] };
  // xunit1 gives the place of the definition, which may be a base class in another file, and counts from 0.
  const isOwnLine = line !== undefined && defined && path.win32.basename(defined) === path.basename(file);
  return { title: [...classes, name], file, line: isOwnLine ? line + 1 : undefined };
}
