import { inspect } from 'node:util';

/** Frames of Node and of installed packages say nothing about the test, and differ between machines. */
const FOREIGN_FRAME = /\n\s+at .*(?:node_modules[/\\]|[( ]node:|\(<anonymous>\)).*/g;

/** What was thrown, as its message and the project's part of its stack. Runners also pass plain copies of errors. */
export function formatThrown(thrown: unknown): string {
  if (typeof thrown === 'string') return thrown.replace(FOREIGN_FRAME, '');
  const { message, stack } = Object(thrown) as { message?: unknown; stack?: unknown };
  const [said, trace] = [message, stack].map((part) => (typeof part === 'string' ? part : '')) as [string, string];
  const text = trace.includes(said.trim()) ? trace : `${said}\n${trace}`;
  return formatThrown(text.trim() || inspect(thrown));
}
