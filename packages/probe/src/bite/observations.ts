import { groupBy, type IntactReceipt, TestReceiptError } from '@test-receipt/receipt';
import { aboutAll, linesOf, type Observation } from '@test-receipt/verify';
import { quoted } from '../scratch/scratch.ts';
import { failedIn, type Outcome } from './outcome.ts';
import type { ProbePlan } from './plan.ts';
import type { SortedChange } from './sort-change.ts';
import type { WrongFix } from './wrong-fixes.ts';

/** A wrong fix with no outcome is in files that no test loads. */
export function* aboutFixes(fixes: WrongFix[]): Iterable<Observation> {
  yield* aboutSurvivors(fixes.filter(({ outcome }) => outcome?.result === 'passed'));
  for (const { outcome, patch } of fixes) {
    if (patch && outcome?.result === 'broken') {
      const message = `With ${patch} the code does not compile, load or lint, so no test was put to it.`;
      const output = outcome.errors[0]?.message ?? outcome.output;
      throw new TestReceiptError('cannot-tell', message + quoted({ output }), 'Give a wrong fix that runs.');
    }
  }
  for (const { outcome, patch } of fixes) {
    if (!patch || !outcome?.refused) continue;
    const message = `${patch} was stopped as it tried to ${outcome.refused}, so it is not known whether a test catches it`;
    yield { rule: 'not-probed', message };
  }
  const untried = fixes.filter(({ outcome }) => !outcome);
  for (const [file, unloaded] of groupBy(untried, ({ paths }) => paths[0]!)) {
    const level = unloaded.some(({ patch }) => patch) ? 'hold' : undefined;
    const line = Math.min(...unloaded.map(({ shown }) => shown.line!));
    const message = 'No test loads this file: they pass even if it throws at once';
    yield { rule: 'wrong-fix-survived', level, file, line, message };
  }
}

/** A finding's id leaves out its line, so survivors that read the same are numbered, or they would become one. */
function* aboutSurvivors(survivors: WrongFix[]): Iterable<Observation> {
  const shown = survivors.map((fix) => fix.shown).sort((a, b) => a.line! - b.line!);
  for (const alike of groupBy(shown, (each) => JSON.stringify({ ...each, line: undefined })).values()) {
    for (const [n, each] of alike.entries()) {
      const message = n === 0 ? each.message : `${each.message}, no. ${n + 1} with this text`;
      yield { rule: 'wrong-fix-survived', ...each, message };
    }
  }
}

/** What could not be tried. That needs a look if nothing else was. */
export function* aboutUntried(fixes: WrongFix[], { unvaried }: SortedChange): Iterable<Observation> {
  const anyRan = fixes.some(({ outcome }) => outcome?.result !== 'broken' && !outcome?.refused);
  for (const [why, files] of groupBy(unvaried, (file) => file.why)) {
    const place = files.length === 1 ? { file: files[0]!.path } : { details: files.map(({ path }) => path) };
    const message = `No wrong fix was made of ${files.length === 1 ? 'this file' : `${files.length} files`}: ${why}`;
    yield { rule: 'not-probed', level: anyRan ? 'note' : undefined, message, ...place };
  }
  if (fixes.length === 0 || anyRan || fixes.every(({ patch }) => patch)) return;
  const details = [
    ...new Set(fixes.flatMap(({ outcome }) => (outcome?.refused ? `One tried to ${outcome.refused}` : []))),
  ];
  const message =
    details.length > 0
      ? 'Every wrong fix that ran was stopped before an effect outside the scratch checkout, so no test was put to one'
      : 'No wrong fix compiled, loaded and passed the linter, so no test was put to one';
  yield { rule: 'not-probed', message, details };
}

export function aboutUnguarded(): Observation {
  const message =
    'The tests run in neither Node nor Python, where the effects of a wrong fix cannot be guarded, so none was tried';
  return { rule: 'not-probed', message, details: ['A wrong fix of your own can be tried with --max 0 --patch FILE'] };
}

export function aboutIrregular(file: string): Observation {
  return {
    rule: 'not-probed',
    level: 'note',
    file,
    message: 'A changed link or submodule stays as it is in every run',
  };
}

/** Head passed, and then did not on the same source. */
export function aboutUnsteady(outcome: Outcome, { isAlone }: ProbePlan): Observation {
  const failed = failedIn(outcome);
  const cause = isAlone ? 'flaky' : 'flaky, or in need of a file that git ignores';
  const what = `passed, then failed on the same source (${cause}), so no failure counts as a catch`;
  if (failed.length > 0) {
    const about = aboutAll(failed, what);
    return { rule: 'newly-flaky', ...about, details: about.details ?? linesOf(failed[0]!.failure) };
  }
  const details = linesOf(outcome.errors[0]?.message ?? outcome.output).slice(-15);
  return { rule: 'not-probed', message: `The command ${what}`, details };
}

export function aboutRedHead({ isAlone }: ProbePlan, head: IntactReceipt[]): Observation {
  const unrecorded = head.filter(({ receipt }) => isAlone && receipt.runs.length === 0);
  // A probe does not show its output, in which a recorder or the command may have said why.
  const lines = unrecorded.flatMap(({ receipt }) => linesOf(receipt.command.output));
  const warnings = lines.filter((line) => line.startsWith('test-receipt: '));
  const hint = '. It ran in a scratch checkout, which lacks the files that git ignores';
  return {
    rule: 'not-probed',
    level: 'note',
    message: `Head is not green, so nothing was probed${isAlone ? hint : ''}`,
    details: warnings.length > 0 ? warnings : lines.slice(-5),
  };
}
