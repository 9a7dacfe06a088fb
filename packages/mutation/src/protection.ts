// Where tests were edited or removed: do head's tests still catch the faults that those caught?
import { type Receipt, type Test } from '@test-receipt/receipt';
import type { ChangedTests, Protection } from '@test-receipt/verify';
import { readInTree } from './change/changed-files.ts';
import { type ClassifiedChange, matchSpared, readSources } from './change/classify.ts';
import { describeMutant, planMadeMutant } from './mutants.ts';
import { chooseMutants, type Mutant } from './mutators/choose.ts';
import { type Candidate, canMutate, readChange, type SourceChange } from './mutators/read-change.ts';
import { contains } from './mutators/sites.ts';
import type { ProbePlan } from './plan.ts';
import { type Setup, withExperiment } from './run/experiment.ts';
import { listFailed, type RunResult } from './run/result.ts';
import { FlakyBaseline } from './run/settle.ts';
import { ReachMap } from './selection/reach-map.ts';
import { EVERYTHING, type Selection } from './selection/stages.ts';
import type { Reach, TracedTest } from './switches/coverage.ts';
import { instrument, type Instrumented, listEntries } from './switches/instrument.ts';
import { buildTestKey } from './switches/protocol.ts';

/** Up to this many times `--max` mutants are all run, since only all of them can show that no protection was lost. */
const FULL_RUN_FACTOR = 5;
/** How much source is given markers, to find what the old tests reach. */
const MAX_SOURCE_BYTES = 4 * 2 ** 20;

interface Sides {
  base: Receipt[];
  head: Receipt[];
}

/** What the old tests run of one file. */
interface Reached {
  source: SourceChange;
  /** For each candidate that they reach: the keys of those that do, and how many other tests of their files do. */
  candidates: Map<Candidate, { keys: string[]; others: number }>;
}

/** Undefined if there is nothing to try, or the old tests do not run on head's source. */
export async function compareProtection(
  plan: ProbePlan,
  sides: Sides,
  change: ClassifiedChange,
  tests: ChangedTests,
): Promise<Protection | undefined> {
  // Beside a change of source, a test that only gained checks is not worth the runs.
  const edited = tests.edited.filter(({ mayCheckLess }) => mayCheckLess || !change.changesSource);
  const old = [...edited.map(({ base }) => base), ...tests.removed].filter(
    ({ status, file }) => status === 'passed' && file,
  );
  if (old.length === 0 || plan.max === 0) return undefined;

  const oldSetup = { receipts: sides.base, tests: change.baseTests, selection: selectFiles(old), dropsFailures: true };
  const { reached, isAllSource } = await findReached(plan, sides.head, oldSetup, old);
  const sources = reached.map(({ source }) => source);
  const reaching = new Map(reached.flatMap(({ candidates }) => [...candidates]));
  if (reaching.size === 0) return undefined;
  const isFull = reaching.size <= FULL_RUN_FACTOR * plan.max;
  // What few other tests reach is the likeliest to be lost.
  const weigh = (candidate: Candidate): number => 4 * Math.log2(1 + (reaching.get(candidate)?.others ?? Infinity));
  const mutants = chooseMutants(sources, { max: isFull ? Infinity : plan.max, reverts: false, weigh });
  const instrumented = instrumentMutants(mutants);

  try {
    const onOld = await runMutants(plan, { ...oldSetup, instrumented }, mutants, old);
    const killed = mutants.filter((mutant) => isKill(onOld.get(mutant)));
    const successors = [...tests.added, ...tests.edited.map(({ head }) => head)];
    const onHead = await runOnHead(plan, { receipts: sides.head, instrumented }, killed, successors, old);
    const lost = killed.filter((mutant) => onHead.get(mutant)?.status === 'passed');

    const isSettled = (mutant: Mutant): boolean =>
      killed.includes(mutant)
        ? isKill(onHead.get(mutant))
        : /^(passed|compile-error)$/.test(onOld.get(mutant)?.status ?? '');
    const isAsStrong = ({ base }: { base: Test }): boolean => {
      const own = mutants.filter(({ candidate }) => reaching.get(candidate)!.keys.includes(buildTestKey(base)));
      return isFull && isAllSource && own.every(isSettled) && own.some((mutant) => killed.includes(mutant));
    };
    // Base's receipt has the test's true line. Where a hook failed or the run hung, any test that reached the mutant stands in.
    const inBase = new Map(
      sides.base.flatMap(({ runs }) => runs.flatMap((run) => run.tests)).map((test) => [buildTestKey(test), test]),
    );
    const findKiller = (mutant: Mutant): Test =>
      [...listFailed(onOld.get(mutant)!).map(buildTestKey), ...reaching.get(mutant.candidate)!.keys].flatMap(
        (key) => inBase.get(key) ?? [],
      )[0]!;
    return {
      tried: mutants.length,
      killed: killed.length,
      lost: lost.map((mutant) => ({ ...describeMutant(mutant), killedBy: findKiller(mutant) })),
      asStrong: edited.filter(isAsStrong).map(({ head }) => head),
    };
  } catch (error) {
    if (error instanceof FlakyBaseline) return undefined;
    throw error;
  }
}

function isKill(result: RunResult | undefined): boolean {
  return result?.status === 'failed' || result?.status === 'timeout';
}

function selectFiles(tests: Test[]): Selection {
  return { files: [...new Set(tests.flatMap(({ file }) => file ?? []))], skipped: [] };
}

/** Runs the old tests on head's source, with a marker at each of its statements. */
async function findReached(
  plan: ProbePlan,
  head: Receipt[],
  setup: Omit<Setup, 'instrumented'>,
  old: Test[],
): Promise<{ reached: Reached[]; isAllSource: boolean }> {
  const isSpared = matchSpared(plan.policy);
  const paths = [...new Set(head.flatMap(({ code }) => Object.keys(code)))].filter(
    (path) => canMutate(path) && !isSpared(path),
  );
  const names = old.map(({ file }) => file).join();
  const isNamesake = (path: string): number => Number(names.includes(path.replace(/^.*\/|\..*$/g, '')));
  let room = MAX_SOURCE_BYTES;
  const files = paths
    .sort((a, b) => isNamesake(b) - isNamesake(a))
    .flatMap((path) => {
      const content = room > 0 ? readInTree(plan.sandbox.root, path) : null;
      room -= content?.length ?? 0;
      return content ? { path, base: content, head: content, earlier: content } : [];
    });
  const { sources } = await readSources(files, plan.policy);
  const instrumented = instrument(
    new Map(sources.map((source) => [source, { candidates: [], statements: source.statements }])),
  );
  const dryRun = await withExperiment(plan, { ...setup, instrumented }, (experiment) =>
    Promise.resolve(experiment.dryRun),
  );
  const reachMap = new ReachMap(instrumented, dryRun, old);

  const oldKeys = new Set(old.map(buildTestKey));
  const oldTests = dryRun?.coverage.tests.filter(({ key }) => oldKeys.has(key)) ?? [];
  const listOld = (reach: Reach | undefined): TracedTest[] =>
    reach ? oldTests.filter((test) => reach.isGlobal || reach.files.has(test.file) || reach.tests.has(test)) : [];
  // Of a file that the old tests only load, they test nothing.
  const isCalled = (source: SourceChange): boolean =>
    listEntries(source).some((entry) => oldTests.some((test) => reachMap.findReach(source, entry)?.tests.has(test)));

  const reached: Reached[] = [];
  for (const marked of sources.filter(isCalled)) {
    const source = await readChange(marked.path, '', marked.text);
    const candidates = source.candidates.flatMap((candidate): [Candidate, { keys: string[]; others: number }][] => {
      const statement = marked.statements.findLast((each) => contains(each, candidate));
      const reach = statement && !candidate.isRevert ? reachMap.findReach(marked, statement) : undefined;
      const keys = listOld(reach).map(({ key }) => key);
      const others = reach?.tests.size ? reach.tests.size - keys.length : dryRun!.coverage.tests.length;
      return keys.length > 0 ? [[candidate, { keys, others: Math.max(0, others) }]] : [];
    });
    reached.push({ source, candidates: new Map(candidates) });
  }
  return { reached, isAllSource: instrumented.sources.length === paths.length };
}

function instrumentMutants(mutants: Mutant[]): Instrumented {
  const listCandidates = (source: SourceChange): Candidate[] =>
    mutants.flatMap((mutant) => (mutant.source === source ? mutant.candidate : []));
  return instrument(
    new Map(
      mutants.map(({ source }) => [source, { candidates: listCandidates(source), statements: listEntries(source) }]),
    ),
  );
}

/** The files of the changed tests come first. Only a mutant that gets past them calls for a dry run of all tests. */
async function runOnHead(
  plan: ProbePlan,
  setup: Pick<Setup, 'receipts' | 'instrumented'>,
  mutants: Mutant[],
  successors: Test[],
  old: Test[],
): Promise<Map<Mutant, RunResult | undefined>> {
  const files = new Set([...successors, ...old].map(({ file }) => file));
  const all = setup.receipts.flatMap(({ runs }) => runs.flatMap(({ tests }) => tests));
  const near = all.filter(({ file }) => files.has(file));
  const results = await runMutants(
    plan,
    { ...setup, selection: selectFiles(near) },
    near.length > 0 ? mutants : [],
    successors,
  );
  if (near.length === all.length) return results;
  const open = mutants.filter((mutant) => !isKill(results.get(mutant)));
  return new Map([...results, ...(await runMutants(plan, { ...setup, selection: EVERYTHING }, open, successors))]);
}

const UNREACHED: RunResult = {
  status: 'passed',
  wasStopped: false,
  runs: [],
  tests: [],
  errors: [],
  output: undefined,
};

/** A mutant has no result if the tests do not pass on the instrumented source. */
async function runMutants(
  plan: ProbePlan,
  setup: Setup,
  mutants: Mutant[],
  changed: Test[],
): Promise<Map<Mutant, RunResult | undefined>> {
  if (mutants.length === 0) return new Map();
  return withExperiment(plan, setup, async ({ dryRun, settle }) => {
    if (!dryRun) return new Map<Mutant, RunResult>();
    const reachMap = new ReachMap(setup.instrumented, dryRun, changed);
    const jobs = new Map(mutants.map((mutant) => [mutant, planMadeMutant(mutant, reachMap)]));
    await settle([...jobs.values()]);
    return new Map([...jobs].map(([mutant, { stages, result }]) => [mutant, stages.length > 0 ? result : UNREACHED]));
  });
}
