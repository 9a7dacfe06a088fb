import { AssertionError } from 'node:assert';
import { inspect } from 'node:util';

/** Frames of Node and of installed packages say nothing about the test, and differ between machines. */
const FOREIGN_FRAME = /\n\s+at .*(?:node_modules[/\\]|[( ]node:|\(<anonymous>\)).*/g;

/** What was thrown, as its message and the project's part of its stack. Runners also pass plain copies of errors. */
export function formatThrown(thrown: unknown): string {
  if (typeof thrown === 'string') return thrown.replace(FOREIGN_FRAME, '');
  const { message, stack } = Object(thrown) as { message?: unknown; stack?: unknown };
  const [said, trace] = [message, stack].map((part) => (typeof part === 'string' ? part : '')) as [string, string];
  const text = trace.includes(said.trim()) ? trace : `${said}\n${trace}`;
  const diff = formatDiff(Object(thrown) as ComparisonError);
  const whole = diff ? text.replace(said.trim(), (message) => `${message}\n${diff}`) : text;
  return formatThrown(whole.trim() || inspect(thrown));
}

/** Chai cuts the values in its message short, and leaves the diff to the runner. Vitest has made its own by then. */
interface ComparisonError {
  showDiff?: unknown;
  diff?: unknown;
  actual?: unknown;
  expected?: unknown;
}

function formatDiff({ showDiff, diff, actual, expected }: ComparisonError): string | undefined {
  const isCompound = (value: unknown): boolean =>
    typeof value === 'string' ? value.includes('\n') : typeof value === 'object' && value !== null;
  if (showDiff !== true || !isCompound(actual) || !isCompound(expected)) return undefined;
  if (typeof diff === 'string') return diff;
  const { message } = new AssertionError({ actual, expected, operator: 'deepStrictEqual' });
  return message.slice(message.indexOf('\n') + 1).trim();
}
