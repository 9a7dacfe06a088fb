import type { IntactReceipt, ReplacedRun, Test } from '@test-receipt/receipt';
import { commandLine, placeOf, type Side, summaryOf, titleOf } from '@test-receipt/verify';
import { printable } from '../terminal.ts';
import type { RenderOptions } from './index.ts';
import { runLineOf, tallyOf } from './tally.ts';

const MOST_TESTS = 20;

export function renderReceipts(side: Side, { verbose }: RenderOptions): string {
  const blocks = side.intact.map((each) => receiptLines(each, verbose));
  if (blocks.length > 1) blocks.push([`In all: ${runLineOf(summaryOf(side)!)}`]);
  return blocks.map((lines) => `${lines.map(printable).join('\n')}\n`).join('\n');
}

function receiptLines({ file, receipt }: IntactReceipt, verbose: boolean): string[] {
  const { command, runs, counts, environment, tree, replaced } = receipt;
  const ending = command.signal ?? (command.completed ? (command.exitCode ?? 'unknown') : 'never seen');
  const rows: [label: string, text: string | undefined][] = [
    ['name', receipt.name],
    ['command', `${commandLine(command.argv)}${command.directory === '.' ? '' : ` (in ${command.directory})`}`],
    ['exit', `${ending}, after ${(command.durationMs / 1000).toFixed(1)} s from ${command.startedAt}`],
    ['tests', `${counts.collected} collected: ${tallyOf(counts)}`],
    ...runs.map(({ runner, version, shard, filters, disabledChecks, completed }): [string, string] => {
      const traits = [
        shard && `shard ${shard.index}/${shard.total}`,
        ...filters,
        ...disabledChecks,
        !completed && 'did not reach its end',
      ];
      return ['run', [`${runner} ${version ?? ''}`.trim(), ...traits].filter(Boolean).join(', ')];
    }),
    [
      'tree',
      tree.gitTree
        ? `${tree.gitTree.slice(0, 7)}${tree.commit ? ` on commit ${tree.commit.slice(0, 7)}` : ''}`
        : 'outside git',
    ],
    [
      'environment',
      `${environment.hash.slice(0, 7)}: ${Object.entries(environment.parts)
        .map((part) => part.join(' '))
        .join(', ')}`,
    ],
    ...(replaced && !replaced.passed ? rerunRows(replaced) : []),
    ...runs.flatMap(({ errors }) =>
      errors.map((error): [string, string] => [
        'error',
        `${error.file ?? error.kind}  ${error.message.split('\n')[0]}`,
      ]),
    ),
  ];

  const tests = runs
    .flatMap((run) => run.tests)
    .filter((test) => verbose || test.status !== 'passed' || test.attempts || test.rewritten);
  const listed = verbose
    ? tests
    : tests.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed')).slice(0, MOST_TESTS);
  rows.push(...listed.map((test): [string, string] => [test.status, testLine(test)]));
  if (tests.length > listed.length) rows.push(['', `${tests.length - listed.length} more with --verbose`]);
  return [file, ...rows.filter(([, text]) => text).map(([label, text]) => `  ${label.padEnd(11)}  ${text}`)];
}

function rerunRows({ counts, exitCode, sameTree, fixed }: ReplacedRun): [string, string][] {
  const when = sameTree ? 'on the same tree' : 'before a change';
  return [
    ['rerun', `replaces a red run ${when} (exit ${exitCode ?? 'unknown'}, ${tallyOf(counts)})`],
    ...fixed
      .slice(0, MOST_TESTS)
      .map((test): [string, string] => ['', `failed, then passed: ${test.file ?? ''}  ${titleOf(test)}`]),
  ];
}

function testLine(test: Test): string {
  const why = test.failure?.split('\n')[0] ?? test.reason;
  return [placeOf(test), titleOf(test), test.attempts && `(${test.attempts} attempts)`, why && `(${why})`]
    .filter(Boolean)
    .join('  ');
}
