// How tests, places and commands are written, in findings and in the other packages' output.
import { formatRelease, type Test } from '@test-receipt/receipt';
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

/** A backslash that sh, cmd and PowerShell all take as it is between double quotes, as in a Windows path. */
const PLAIN_BACKSLASHES = /^(?:[^\\"\p{C}]|\\(?![\\"$`]|$))+$/u;

export function formatCommand(argv: string[]): string {
  const format = (word: string): string =>
    word.includes('\\') && PLAIN_BACKSLASHES.test(word) ? `"${word}"` : escapeCommand([word]);
  return argv.map(format).join(' ');
}

/** Unlike `formatCommand`, it never gives two commands the same text. */
export function escapeCommand(argv: string[]): string {
  return argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}

/** `jest in packages/api (e2e, linux, node 24)` */
export function formatRunGroup({ runs: [run], name, os }: RunGroup): string {
  const runtime = run.runtime && formatRelease(run.runtime);
  const traits = [name, run.config, os, runtime].filter(Boolean).join(', ');
  return `${run.runner}${run.directory === '.' ? '' : ` in ${run.directory}`} (${traits})`;
}

/** The lines of a message, without blank ones and without stack frames from the runner's or Node's own code. */
export function splitMessage(message = ''): string[] {
  return message
    .split('\n')
    .filter((line) => line.trim() && !/^\s+at .*(node_modules[/\\]|node:|<anonymous>\)$)/.test(line));
}
