// A mutant, made by a mutator or supplied as a patch, as a job, and that job as a line of the report.
import { decodeText, groupBy, TestReceiptError } from '@test-receipt/receipt';
import { type Files, quoteOutput } from '@test-receipt/sandbox';
import { type MutantDescription, type MutantResult, type MutantStatus, nameMutant } from '@test-receipt/verify';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { readInTree } from './change/changed-files.ts';
import type { ClassifiedChange } from './change/classify.ts';
import { normalizeLineEnds, type Patch } from './change/patch.ts';
import { chooseMutants, type Mutant, rankCandidates } from './mutators/choose.ts';
import { type Candidate, findOwner, type SourceChange } from './mutators/read-change.ts';
import { contains, type Span } from './mutators/sites.ts';
import { findLineNumber } from './mutators/tokens.ts';
import type { ProbePlan } from './plan.ts';
import { listFailed, type RunResult } from './run/result.ts';
import type { Job } from './run/settle.ts';
import type { ReachMap } from './selection/reach-map.ts';
import { instrument, type Instrumented, listEntries, suppressChecks, type Wanted } from './switches/instrument.ts';
import { HOT_HITS } from './switches/protocol.ts';

/** One that no test reaches has no stages, and gets no result. */
export interface MutantJob extends Job {
  description: MutantDescription & Pick<MutantResult, 'reachedBy' | 'isLoaded'>;
}

/** For each mutant that is to run this many get a switch, since it is not yet known which the tests reach. */
const SWITCHES_PER_MUTANT = 25;
/** Added to the rank of a mutant that no test reaches, which is listed only where there is room. */
const UNREACHED = 1000;

const STATUSES: Record<RunResult['status'], MutantStatus> = {
  passed: 'survived',
  failed: 'killed',
  timeout: 'timeout',
  'compile-error': 'compile-error',
  refused: 'refused',
};

export function instrumentChange(sources: SourceChange[], { max }: Pick<ProbePlan, 'max'>): Instrumented {
  const best: { change: SourceChange; edit: Candidate }[] = [];
  for (const ranked of rankCandidates(sources, { reverts: true })) {
    if (best.push(ranked) >= SWITCHES_PER_MUTANT * max) break;
  }
  const bySource = groupBy(best, ({ change }) => change);
  const wanted = sources
    .filter(({ hunks }) => max > 0 && hunks > 0)
    .map((source): [SourceChange, Wanted] => {
      const candidates = bySource.get(source)?.map(({ edit }) => edit) ?? [];
      return [source, { candidates, statements: [...source.changedStatements, ...listEntries(source)] }];
    });
  return instrument(new Map(wanted));
}

/** Gives a function that plans the jobs with reverts or without. A mutant that is in both plans has one job. */
export function planMadeMutants(
  sources: SourceChange[],
  reachMap: ReachMap,
  max: number,
): (reverts: boolean) => MutantJob[] {
  const jobs = new Map<Candidate, MutantJob>();
  const weigh = (candidate: Candidate, source: SourceChange): number => {
    if (reachMap.isUnreached(source, candidate)) return UNREACHED;
    // To leave out code that no test runs shows no more than `change-not-covered` does.
    const { leavesOut } = candidate;
    const first = leavesOut && source.changedStatements.find((statement) => contains(leavesOut, statement));
    return first && reachMap.isUnreached(source, first) ? Infinity : 0;
  };
  return (reverts) =>
    chooseMutants(sources, { max, reverts, weigh }).map((mutant) => {
      if (!jobs.has(mutant.candidate)) jobs.set(mutant.candidate, planMadeMutant(mutant, reachMap));
      return jobs.get(mutant.candidate)!;
    });
}

export function planMadeMutant(mutant: Mutant, reachMap: ReachMap): MutantJob {
  const { path, text, source, candidate } = mutant;
  const reach = reachMap.findReach(source, candidate);
  const id = reach && reachMap.findSwitch(candidate);
  const description = {
    ...describeMutant(mutant),
    reachedBy: reachMap.listTestsThrough(source, candidate, reach).map(({ file, title }) => ({ file, title })),
    isLoaded: reachMap.isLoaded(source),
  };
  return {
    title: nameMutant(description),
    description,
    files: { [path]: suppressChecks(path, text) },
    switch:
      id === undefined
        ? undefined
        : { id, isGlobal: reach!.isGlobal, maxHits: reachMap.isHot(id) ? undefined : 100 * HOT_HITS },
    stages: reachMap.isUnreached(source, candidate) ? [] : reachMap.planStages(source, candidate, reach),
    bail: true,
  };
}

export function describeMutant({ path, text, mutator, line, before, after, candidate }: Mutant): MutantDescription {
  const { owner, rank } = candidate;
  return {
    origin: { kind: 'mutator', name: mutator },
    file: path,
    line,
    before: before || undefined,
    after: after || undefined,
    owner: owner && { name: owner.name, line: findLineNumber(text, owner.start) },
    rank,
  };
}

/**
 * A patch against base takes the place of the whole change of source. The tests stay head's, whatever it does to them.
 * It is checked at once, and gives its job once it is known what the tests reach.
 */
export function planSuppliedMutant(
  patch: Patch,
  change: ClassifiedChange,
  root: string,
): (reachMap: ReachMap) => MutantJob {
  const files = patch.against === 'base' ? { ...change.baseSource, ...patch.files } : patch.files;
  const differences = Object.entries(files)
    .filter(([path]) => !change.isTestCode(path))
    .map(([path, content]) => ({ path, content, hunks: findHunks(readInTree(root, path), content) }))
    .filter(({ hunks }) => hunks.length > 0);

  const patched = differences.filter(({ path }) => path in patch.files);
  const [first] = patched;
  if (!first?.hunks[0]) {
    throw new TestReceiptError(
      'usage',
      `${patch.name} leaves the source as it is in the working tree, so it is no wrong fix.`,
      'Give a patch of the source, not of the tests, that differs from the fix.',
    );
  }
  const lines = first.hunks.flatMap((hunk) => hunk.lines);
  const joinLines = (mark: '-' | '+'): string | undefined =>
    lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : [])).join('\n') || undefined;
  const description: MutantDescription = {
    origin: { kind: 'patch', name: patch.name },
    file: first.path,
    line: first.hunks[0].oldStart,
    before: joinLines('-'),
    after: joinLines('+'),
  };
  const source = differences.length === 1 ? change.sources.find(({ path }) => path === first.path) : undefined;
  const span = source && findSpan(source.text, first.hunks);
  return (reachMap) => {
    // Its survival is a hold, so outside a function it is put to every test.
    const isInFunction = source && span && findOwner(source.functions, span) !== undefined;
    const reach = isInFunction ? reachMap.findReachAround(source, span) : undefined;
    const stages = reach ? reachMap.planStages(source!, span!, reach) : reachMap.planBlindStages();
    const written = Object.fromEntries(differences.map(({ path, content }) => [path, content]));
    return { title: patch.name, description, files: written, stages, bail: true };
  };
}

/** From the first to the last of the lines that the hunks replace. */
function findSpan(text: string, hunks: StructuredPatchHunk[]): Span {
  const { oldStart, oldLines } = hunks.at(-1)!;
  const measure = (lineCount: number): number => text.split(/(?<=\n)/, Math.max(0, lineCount)).join('').length;
  return { start: measure(hunks[0]!.oldStart - 1), end: measure(oldStart - 1 + oldLines) };
}

/** Throws for a supplied patch that does not run, which is the user's mistake. */
export function reportMutant({ description, result }: MutantJob): MutantResult {
  if (!result) return { ...description, status: 'no-coverage' };
  if (description.origin.kind === 'patch' && result.status === 'compile-error') {
    const message = `With ${description.origin.name} the code does not compile, load or lint, so no test was put to it.`;
    const output = result.errors[0]?.message ?? result.output;
    throw new TestReceiptError('cannot-tell', message + quoteOutput({ output }), 'Give a wrong fix that runs.');
  }
  const { status, refusedEffect } = result;
  return { ...description, status: STATUSES[status], killedBy: listFailed(result)[0], refusedEffect };
}

function findHunks(before: Files[string], after: Files[string]): StructuredPatchHunk[] {
  const readText = (content: Files[string]): string =>
    typeof content === 'string' ? content : normalizeLineEnds(decodeText(content ?? Buffer.alloc(0)));
  return structuredPatch('', '', readText(before), readText(after), '', '', { context: 0 }).hunks;
}
