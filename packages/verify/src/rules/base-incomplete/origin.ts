// `base-incomplete` for the way in which base's receipts came about.
import type { Receipt } from '@test-receipt/receipt';
import type { BaseFact, Fault } from '../../facts.ts';
import type { RawFinding, RuleContext } from '../../rule-context.ts';
import { lacksOnlyFiles, listErrors, mergeReceipts } from '../../runs/completeness.ts';
import { formatCommand, formatCount } from '../../wording.ts';

const JUDGED_ALONE = 'so head was judged alone and nothing was compared';
const MAX_ERROR_LINES = 3;

export function reportOriginOfBase(context: RuleContext): RawFinding[] {
  return (context.baseFacts ?? []).flatMap((fact) => reportFact(fact, context));
}

function reportFact(fact: BaseFact, { base, head }: RuleContext): RawFinding | RawFinding[] {
  switch (fact.kind) {
    case 'no-receipt':
      return { level: 'note', message: `There is no receipt of base at ${fact.location}, ${JUDGED_ALONE}` };
    case 'no-commit':
      return { level: 'note', message: `This run has no base commit, ${JUDGED_ALONE}` };
    case 'no-folder':
      return { message: `Base has no folder ${fact.directory}, ${JUDGED_ALONE}` };
    case 'not-run':
      // The command gives this verdict only if head is held by itself.
      return { level: 'note', message: 'Nothing was compared', details: listFaultLines(fact.fault) };
    case 'not-rebuilt': {
      const message = `${fact.whyNotStored} Base could not be rebuilt, so nothing was compared`;
      return { message, details: listFaultLines(fact.fault) };
    }
    case 'rebuilt-in-ci': {
      // One job cannot stand in for the other entries of a matrix.
      const unpaired = head.runGroups.length - (base?.runGroups.length ?? 0);
      const rest = unpaired > 0 ? `, which leaves ${formatCount(unpaired, 'run')} of head with no base` : '';
      const message = `${fact.whyNotStored} Base was rebuilt here with ${formatCommand(fact.argv)}${rest}`;
      return { level: unpaired > 0 ? 'review' : 'note', message };
    }
    case 'ran-in-sandbox': {
      const [before, after] = [mergeReceipts(base?.intact ?? []), mergeReceipts(head.intact)];
      return before && after ? [...reportUnreachedFiles(before, after, fact.inconclusiveFiles)] : [];
    }
    case 'ran-subset':
      return [];
    case 'changed-files-only': {
      const message = 'Base ran only the test files that changed. "check --probe" compares all tests';
      return { level: 'note', message };
    }
  }
}

/** Reports the test files that base did not get through. A file that head ran unchanged has lost no test. */
function* reportUnreachedFiles(base: Receipt, head: Receipt, inconclusiveFiles: string[]): Iterable<RawFinding> {
  const before = new Map(base.basis.files.map(({ path, digest }) => [path, digest]));
  const after = new Map(head.basis.files.map(({ path, digest }) => [path, digest]));
  const ranInHead = new Set(head.runs.flatMap((run) => run.files));
  const isKept = (file: string): boolean => before.get(file) === after.get(file) && ranInHead.has(file);
  const errors = listErrors(base);
  for (const file of inconclusiveFiles) {
    yield {
      level: isKept(file) ? 'note' : undefined,
      file,
      message: "Base's version of this file did not run in the scratch checkout, so a lost test may go unseen",
      details: errors.find((error) => error.file === file)?.message.split('\n', MAX_ERROR_LINES),
    };
  }
  if (base.command.exitCode === 0) return;

  // Base may have stopped early, as with --bail, or when the first half of `jest && mocha` fails.
  const mayHaveGone = (file: string): boolean => !after.has(file) && !lacksOnlyFiles(base, head);
  const reached = new Set([...base.runs.flatMap((run) => run.tests), ...errors].map(({ file }) => file));
  const testedInHead = new Set(head.runs.flatMap((run) => run.tests).map(({ file }) => file));
  const unreached = base.basis.files
    .filter(({ path }) => !reached.has(path) && !isKept(path))
    .filter(({ path, kind }) => testedInHead.has(path) || (kind === 'test' && mayHaveGone(path)))
    .map(({ path }) => path);
  const message = `Base stopped before ${formatCount(unreached.length, 'test file')} that changed, so a lost test may go unseen`;
  if (unreached.length > 0) yield { message, details: unreached };
}

function listFaultLines({ message, nextStep }: Fault): string[] {
  return [...message.split('\n'), nextStep];
}
