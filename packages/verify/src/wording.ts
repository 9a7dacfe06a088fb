import { formatRelease, type Test } from '@test-receipt/receipt';
import type { Fault } from './facts.ts';
import type { RunGroup } from './runs/receipt-set.ts';

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTitle({ project, title }: Pick<Test, 'project' | 'title'>): string {
  return (project ? `[${project}] ` : '') + title.join(' › ');
}

export function formatLocation({ file, line }: { file?: string; line?: number }): string {
  return file && line ? `${file}:${line}` : (file ?? '');
}

export function formatCommand(argv: string[]): string {
  return argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}

/** `jest in packages/api (e2e, linux, node 24)` */
export function formatRunGroup({ runs: [run], name, os }: RunGroup): string {
  const runtime = run.runtime && formatRelease(run.runtime);
  const traits = [name, run.config, os, runtime].filter(Boolean).join(', ');
  return `${run.runner}${run.directory === '.' ? '' : ` in ${run.directory}`} (${traits})`;
}

/** What became of a file. With its digest, so that a further change is a new finding. */
export function describeFileChange(old: { digest: string } | undefined, now: { digest: string } | undefined): string {
  return now ? `${old ? 'changed' : 'is new'} (${now.digest.slice(0, 7)})` : 'is gone';
}

/** ` under -t discount`, or nothing. */
export function describeFilters({ runs }: RunGroup): string {
  const filters = [...new Set(runs.flatMap((run) => run.filters))];
  return filters.length > 0 ? ` under ${filters.join(' ')}` : '';
}

/** A message without blank lines, and without stack frames from the runner's or Node's own code. */
export function splitMessage(message = ''): string[] {
  return message
    .split('\n')
    .filter((line) => line.trim() && !/^\s+at .*(node_modules[/\\]|node:|<anonymous>\)$)/.test(line));
}

export function listFaultLines({ message, nextStep }: Fault): string[] {
  return [...message.split('\n'), nextStep];
}

/** What follows the name of a test, or "The command", when a probe's run on head's own source did not pass. */
export function describeFlakyBaseline(isHeadInSandbox: boolean): string {
  const cause = isHeadInSandbox ? 'flaky' : 'flaky, or in need of a file that git ignores';
  return `passed, then failed on the same source (${cause}), so no failure counts as a catch`;
}
