// Silence would read as a pass, so whatever a probe could not try is said.
import { groupBy } from '@test-receipt/receipt';
import type { FinishedProbe, MutantResult, UnmutableFile } from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { splitMessage } from '../wording.ts';
import { describeFlakyBaseline } from './reporting/phrases.ts';

// How much of the end of a command's output is shown: when it failed on a second run, and when no runner started.
const MAX_FAILURE_LINES = 15;
const MAX_OUTPUT_LINES = 5;

export function* notProbed({ probe, head }: RuleContext): Iterable<RawFinding> {
  switch (probe?.kind) {
    case 'head-not-green':
      yield reportRedHead(head, probe.isHeadInSandbox);
      break;
    case 'flaky-baseline':
      // A test that failed is `newly-flaky`.
      if (probe.failed.length > 0) break;
      yield {
        message: `The command ${describeFlakyBaseline(probe.isHeadInSandbox)}`,
        details: splitMessage(probe.output).slice(-MAX_FAILURE_LINES),
      };
      break;
    case 'unguarded':
      yield {
        message:
          'The tests run in neither Node nor Python, where the effects of a wrong fix cannot be guarded, so none was tried',
        details: ['A wrong fix of your own can be tried with --max 0 --patch FILE'],
      };
      break;
    case 'finished':
      yield* reportUntried(probe);
      break;
    case undefined:
  }
}

function reportRedHead(head: ReceiptSet, isInSandbox: boolean): RawFinding {
  // The output of a run in a sandbox is not shown, and may say why no runner started.
  const unrecorded = head.intact.filter(({ receipt }) => isInSandbox && receipt.runs.length === 0);
  const hint = isInSandbox ? '. It ran in a scratch checkout, which lacks the files that git ignores' : '';
  return {
    level: 'note',
    message: `Head is not green, so nothing was probed${hint}`,
    details: unrecorded.flatMap(({ receipt }) => splitMessage(receipt.command.output)).slice(-MAX_OUTPUT_LINES),
  };
}

/** What was left out needs a look if nothing else was tried. */
function* reportUntried(probe: FinishedProbe): Iterable<RawFinding> {
  const { mutants, unmutable, irregular } = probe;
  const isAnyTried = mutants.some(({ status }) => status !== 'compile-error' && status !== 'refused');

  for (const [cause, files] of groupBy(unmutable, describeCause)) {
    const paths = files.map(({ path }) => path);
    const place = paths.length === 1 ? { file: paths[0] } : { details: paths };
    const message = `No wrong fix was made of ${paths.length === 1 ? 'this file' : `${paths.length} files`}: ${cause}`;
    yield { level: isAnyTried ? 'note' : undefined, message, ...place };
  }
  for (const { origin, refusedEffect } of mutants) {
    if (origin.kind !== 'patch' || !refusedEffect) continue;
    const message = `${origin.name} was stopped as it tried to ${refusedEffect}, so it is not known whether a test catches it`;
    yield { message };
  }
  for (const file of irregular) {
    yield { level: 'note', file, message: 'A changed link or submodule stays as it is in every run' };
  }

  const made = mutants.filter(({ origin }) => origin.kind === 'mutator');
  if (!isAnyTried && made.length > 0) yield reportNoneRan(made);
  if (mutants.length + unmutable.length + probe.uncovered.length === 0 && probe.changesSource && probe.wantsMutants) {
    yield {
      message: 'The source changed, but no wrong fix could be made of those lines, so no test was put to one',
      details: ['A wrong fix of your own can be tried with --patch FILE'],
    };
  }
}

function reportNoneRan(mutants: MutantResult[]): RawFinding {
  const effects = new Set(mutants.flatMap(({ refusedEffect }) => refusedEffect ?? []));
  const cause =
    effects.size > 0
      ? 'Every wrong fix that ran was stopped before an effect outside the scratch checkout'
      : 'No wrong fix compiled, loaded and passed the linter';
  return {
    message: `${cause}, so no test was put to one`,
    // An empty list would give the finding another id than it has without one.
    details: effects.size > 0 ? [...effects].map((effect) => `One tried to ${effect}`) : undefined,
  };
}

function describeCause({ cause }: UnmutableFile): string {
  switch (cause.kind) {
    case 'language':
      return 'only JavaScript, TypeScript and Python can be varied';
    case 'size':
      return `it is over the limit of ${cause.maxMib} MiB`;
    case 'syntax':
      return `line ${cause.line} cannot be parsed (${cause.message})`;
  }
}
