// From a trace to the tests that a mutant needs.
import { describe, expect, test } from 'vitest';
import { planStages } from '../../packages/mutation/src/selection/stages.ts';
import { readCoverage, type TracedTest } from '../../packages/mutation/src/switches/coverage.ts';
import type { TraceEntry } from '../../packages/mutation/src/switches/protocol.ts';

describe('a switch counts', () => {
  /** Each step is a process, and then `hit`, `+scope` or `-scope`. A scope is `run`, a file, or `file/test`. */
  function credit(steps: string) {
    const scopes: string[] = [];
    const trace = steps.split(', ').map((step): TraceEntry => {
      const [by, action] = step.split(' ') as [string, string];
      if (action === 'hit') return { by, kind: 'hits', switches: [0] };
      const name = action.slice(1);
      if (action.startsWith('-')) return { by, kind: 'leave', scope: scopes.indexOf(name) };
      const [file, title] = name === 'run' ? [] : name.split('/');
      return { by, kind: 'enter', scope: scopes.push(name) - 1, file, title: title ? [title] : undefined };
    });
    const { tests, files, isGlobal } = readCoverage(trace, []).reach.get(0)!;
    return [...[...tests].map(({ file, title }) => `${file}/${title.join()}`), ...files, ...(isGlobal ? ['run'] : [])];
  }

  test.each([
    ['for the test that is running', 'w +a, w +a/1, w -a/1, w +a/2, w hit', ['a/2']],
    ['not for the test of another worker', 'w +a/1, v +b/1, w hit', ['a/1']],
    ['for each concurrent test', 'w +a, w +a/1, w +a/2, w hit', ['a/1', 'a/2']],
    ['for the file, between its tests', 'w +a, w +a/1, w -a/1, w hit', ['a']],
    ['for the file, in a shared fixture that a test sets up', 'w +run, w +a/1, w +a, w hit', ['a']],
    ['for the next file, in its setup', 'w +a, w -a, w hit, w +b', ['b']],
    ['for the run, before any scope', 'w hit, w +run', ['run']],
    ['for the tests that are running, in a child process', 'w +a/1, v +b/1, v -b/1, child hit', ['a/1']],
    ['for the run, in a server that starts before the tests', 'server hit, w +a/1', ['run']],
  ])('%s', (_, steps, expected) => {
    expect(credit(steps)).toEqual(expected);
  });
});

describe('the stages of a mutant', () => {
  /** A test is `file/title`, and takes a second if its title says `slow`. */
  function plan(all: string, { reach = '', users = '', changed = '', ...flags }) {
    const tests = all.split(' ').map((name): TracedTest => {
      const [file, title] = name.split('/') as [string, string];
      return { key: name, file, title: [title], durationMs: title.includes('slow') ? 1000 : 1 };
    });
    const pick = (names: string) => new Set(tests.filter(({ key }) => names.split(' ').includes(key)));
    const { isGlobal = false, isKept = false, sharesProcess = false } = flags as Record<string, boolean>;
    const exposure = { reach: { tests: pick(reach), files: new Set<string>(), isGlobal }, users: pick(users), isKept };
    return planStages(exposure, { tests, changed: new Set([changed]), sharesProcess }).map(({ files, skipped }) =>
      files!
        .flatMap((file) => tests.filter((each) => each.file === file && !skipped.includes(each.key)))
        .map(({ key }) => key)
        .join(' '),
    );
  }

  test.each([
    ['leave out other files, and slow tests that do not reach it', 'a/1 a/2 a/slow b/1', { reach: 'a/2' }, ['a/1 a/2']],
    ['begin with the file of a new test', 'a/1 b/1 c/1', { reach: 'a/1 b/1 c/1', changed: 'b/1' }, ['b/1', 'a/1 c/1']],
    ['put a slow test last', 'a/slow a/1', { reach: 'a/slow a/1', changed: 'a/slow' }, ['a/1', 'a/slow a/1']],
    ['run slow tests once', 'a/slow b/slow', { reach: 'a/slow b/slow' }, ['a/slow b/slow']],
    ['hold all tests, after a global hook', 'a/1 b/slow', { isGlobal: true }, ['a/1', 'b/slow']],
    [
      'leave out, for a constant, only the slow tests that never call its file',
      'a/1 b/1 c/slow d/slow',
      { isGlobal: true, isKept: true, users: 'a/1 d/slow' },
      ['a/1', 'b/1 d/slow'],
    ],
    [
      'hold the tests that may read a cache',
      'a/1 b/1',
      { reach: 'a/1', isKept: true, sharesProcess: true },
      ['a/1', 'a/1 b/1'],
    ],
    ['do not where each file has its own', 'a/1 b/1', { reach: 'a/1', isKept: true }, ['a/1']],
  ])('%s', (_, all, facts, expected) => {
    expect(plan(all, facts)).toEqual(expected);
  });
});
