import type { Receipt, ReplacedRun, Run, Test } from '@test-receipt/receipt';
import { formatCommand, formatTitle } from '@test-receipt/verify';
import { makePrintable } from '../terminal.ts';
import { formatCounts } from './summary.ts';

/** One labelled line about a receipt. Its text is printable. */
export type Fact = [label: string, text: string];

const MAX_FIXED = 20;

/** What `show` says of a receipt besides its tests. */
export function describeReceipt({ name, command, runs, counts, environment, tree, replaced }: Receipt): Fact[] {
  const ending = command.signal ?? (command.completed ? (command.exitCode ?? 'unknown') : 'never seen');
  const commit = tree.commit ? ` on commit ${tree.commit.slice(0, 7)}` : '';
  // The unfinished receipt of `run` does not have git's id yet.
  const treeId = tree.gitTree ?? (tree.commit || !command.completed ? tree.tracked : undefined);
  const parts = Object.entries(environment.parts).map((part) => part.join(' '));
  const facts: Fact[] = [
    ['name', name ?? ''],
    ['command', `${formatCommand(command.argv)}${command.directory === '.' ? '' : ` (in ${command.directory})`}`],
    ['exit', `${ending}, after ${(command.durationMs / 1000).toFixed(1)} s from ${command.startedAt}`],
    ['tests', `${counts.collected} collected: ${formatCounts(counts)}`],
    ...runs.map(describeRun),
    ['tree', treeId ? `${treeId.slice(0, 7)}${commit}` : 'outside git'],
    ['environment', `${environment.hash.slice(0, 7)}: ${parts.join(', ')}`],
    ...(replaced && !replaced.passed ? describeRerun(replaced) : []),
    ...runs
      .flatMap((run) => run.errors)
      .map(({ file, kind, message }): Fact => ['error', `${file ?? kind}  ${message.split('\n')[0]}`]),
  ];
  return facts.filter(([, text]) => text).map(([label, text]) => [label, makePrintable(text)]);
}

function describeRun({ runner, version = '', shard, filters, disabledChecks, completed, refusal }: Run): Fact {
  const traits = [
    `${runner} ${version}`.trim(),
    shard && `shard ${shard.index}/${shard.total}`,
    ...filters,
    ...disabledChecks,
    refusal ? `could not be recorded: ${refusal.cause}` : !completed && 'did not reach its end',
  ];
  return ['run', traits.filter(Boolean).join(', ')];
}

function describeRerun({ counts, exitCode, sameTree, fixed }: ReplacedRun): Fact[] {
  const when = sameTree ? 'on the same tree' : 'before a change';
  return [
    ['rerun', `replaces a red run ${when} (exit ${exitCode ?? 'unknown'}, ${formatCounts(counts)})`],
    ...fixed
      .slice(0, MAX_FIXED)
      .map((test): Fact => ['', `failed, then passed: ${test.file ?? ''}  ${formatTitle(test)}`]),
  ];
}

/** The tests that did not simply pass, failures first. */
export function selectRemarkable(tests: Test[]): Test[] {
  return tests
    .filter(({ status, attempts, rewritten }) => status !== 'passed' || attempts || rewritten)
    .sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
}

/** `2 attempts`, and the first line of why it did not pass. */
export function listRemarks({ attempts, failure, reason }: Test): string[] {
  return [attempts ? `${attempts} attempts` : '', failure?.trim().split('\n')[0] ?? reason ?? ''].filter(Boolean);
}
