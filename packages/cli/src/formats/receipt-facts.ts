import type { IntactReceipt, Receipt, ReplacedRun, Run, RunError, Test } from '@test-receipt/receipt';
import { formatCommand, formatTitle, splitMessage } from '@test-receipt/verify';
import { makePrintable } from '../terminal.ts';
import { formatCommit, formatCounts } from './summary.ts';

/** A label, and one or more lines about a receipt. */
export type Fact = [label: string, ...lines: string[]];

const MAX_FIXED = 20;
const MAX_ERROR_LINES = 8;

const SIGNER_WORDS: Record<IntactReceipt['signer'], string> = {
  trusted: 'trusted',
  untrusted: 'not a trusted key',
  unchecked: 'not checked',
};

/** What `show` says of a receipt besides its tests. */
export function describeReceipt(opened: IntactReceipt): Fact[] {
  const { name, command, runs, counts, environment, tree, replaced } = opened.receipt;
  const ending = command.signal ?? (command.completed ? (command.exitCode ?? 'unknown') : 'never seen');
  const commit = tree.commit
    ? ` on commit ${formatCommit({ commit: tree.commit, uncommitted: tree.uncommitted || undefined })}`
    : '';
  // The unfinished receipt of `run` does not have git's id yet.
  const treeId = tree.gitTree ?? (tree.commit || !command.completed ? tree.tracked : undefined);
  const facts: Fact[] = [
    ['name', name ?? ''],
    ['command', `${formatCommand(command.argv)}${command.directory === '.' ? '' : ` (in ${command.directory})`}`],
    ['exit', `${ending}, after ${(command.durationMs / 1000).toFixed(1)} s from ${command.startedAt}`],
    ['tests', `${counts.collected} collected: ${formatCounts(counts)}`],
    ...runs.map(describeRun),
    ['tree', treeId ? `${treeId.slice(0, 7)}${commit}` : 'outside git'],
    ['environment', `${environment.hash.slice(0, 7)}: ${describeEnvironment(opened.receipt)}`],
    ['signer', describeSigner(opened)],
    ...(replaced && !replaced.passed ? [describeRerun(replaced)] : []),
    ...runs.flatMap((run) => run.errors).map(describeError),
  ];
  return facts.filter(([, text]) => text);
}

/** The facts for a format of plain lines: the label stands beside the first line alone. */
export function listFactRows(opened: IntactReceipt): [label: string, text: string][] {
  return describeReceipt(opened).flatMap(([label, ...lines]) =>
    lines.map((line, n): [string, string] => [n === 0 ? label : '', makePrintable(line)]),
  );
}

export function describeEnvironment({ environment }: Receipt): string {
  return Object.entries(environment.parts)
    .map((part) => part.join(' '))
    .join(', ');
}

export function describeSigner({ keyId, signer }: IntactReceipt): string {
  return keyId ? `${keyId}, ${SIGNER_WORDS[signer]}` : 'none needed: it was recorded here';
}

/** A syntax error starts with its place and its code, and only then says what is wrong. */
function describeError({ file, kind, message }: RunError): Fact {
  const [first = '', ...rest] = splitMessage(message).slice(0, MAX_ERROR_LINES);
  return ['error', `${file ?? kind}  ${first}`, ...rest];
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

function describeRerun({ counts, exitCode, sameTree, fixed }: ReplacedRun): Fact {
  const when = sameTree ? 'on the same tree' : 'before a change';
  return [
    'rerun',
    `replaces a red run ${when} (exit ${exitCode ?? 'unknown'}, ${formatCounts(counts)})`,
    ...fixed.slice(0, MAX_FIXED).map((test) => `failed, then passed: ${test.file ?? ''}  ${formatTitle(test)}`),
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
