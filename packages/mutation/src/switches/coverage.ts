// Reads from a run's trace which tests passed which switches.
import type { Test } from '@test-receipt/receipt';
import { buildTestKey, type TraceEntry } from './protocol.ts';

export interface TracedTest {
  key: string;
  /** Empty for a test with no file of its own, such as a doctest. */
  file: string;
  title: string[];
  durationMs: number;
}

/** Who passed one switch. */
export interface Reach {
  tests: Set<TracedTest>;
  /** The test files that passed it outside any test: as they loaded, or in a hook that their tests share. */
  files: Set<string>;
  /** It was passed outside any file, so its result may matter to every test. */
  isGlobal: boolean;
}

export interface Coverage {
  /** In the order in which they began. */
  tests: TracedTest[];
  /** By switch. One that nothing passed is absent. */
  reach: Map<number, Reach>;
  hot: Set<number>;
  /** Some source ran where no switch can be seen or turned on. */
  hasBlindSpot: boolean;
}

/** A test, the name of a file, or the whole run. */
type OpenScope = TracedTest | string | undefined;

/** `reported` are the tests as the recorders saw them. */
export function readCoverage(trace: TraceEntry[], reported: Test[]): Coverage {
  const durations = new Map(reported.map((test) => [buildTestKey(test), test.durationMs]));
  const tests = new Map<string, TracedTest>();
  const coverage: Omit<Coverage, 'tests'> = { reach: new Map(), hot: new Set(), hasBlindSpot: false };
  const credit = (switches: number[], scopes: OpenScope[]): void => {
    for (const id of switches) {
      const reach = coverage.reach.get(id) ?? { tests: new Set(), files: new Set(), isGlobal: false };
      coverage.reach.set(id, reach);
      for (const scope of scopes) {
        if (scope === undefined) reach.isGlobal = true;
        else if (typeof scope === 'string') reach.files.add(scope);
        else reach.tests.add(scope);
      }
    }
  };

  const runners = new Set(trace.flatMap(({ kind, by }) => (kind === 'enter' ? by : [])));
  const states = new Map(
    [...runners].map((by) => [by, { open: new Map<number, OpenScope>(), waiting: [] as number[] }]),
  );
  for (const entry of trace) {
    const own = states.get(entry.by);
    if (entry.kind === 'enter') {
      const { file, title } = entry;
      const key = buildTestKey(entry);
      if (title && !tests.has(key))
        tests.set(key, { key, file: file ?? '', title, durationMs: durations.get(key) ?? 0 });
      const scope = title ? tests.get(key) : file;
      own!.open.set(entry.scope, scope);
      // What a runner's process did between scopes, such as loading a setup file, it did for the next.
      credit(own!.waiting.splice(0), [title ? undefined : scope]);
    } else if (entry.kind === 'leave') own!.open.delete(entry.scope);
    else if (entry.kind === 'hot') for (const id of entry.switches) coverage.hot.add(id);
    else if (entry.kind === 'blind-spot') coverage.hasBlindSpot = true;
    else if (entry.kind === 'hits' && own?.open.size === 0) own.waiting.push(...entry.switches);
    else if (entry.kind === 'hits') {
      // A child process or a server works for whichever tests are running.
      const running = (own ? [own] : [...states.values()]).flatMap(({ open }) => findInnermost([...open.values()]));
      credit(entry.switches, running.length > 0 ? running : [undefined]);
    }
  }
  for (const { waiting } of states.values()) credit(waiting, [undefined]);
  return { ...coverage, tests: [...tests.values()] };
}

/** Concurrent tests cannot be told apart, so each gets what any of them passes. */
function findInnermost(open: OpenScope[]): OpenScope[] {
  return typeof open.at(-1) === 'object' ? open.filter((scope) => typeof scope === 'object') : open.slice(-1);
}
