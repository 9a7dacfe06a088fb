import { TestReceiptError } from '@test-receipt/receipt';
import { spellCommands } from './invocation.ts';
import { makePrintable } from './terminal.ts';

export const CANNOT_TELL = 2;

/** `test-receipt show | head` closes the pipe early, which is no fault and must not change the exit code. */
export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(error);
  });
}

export function fail(error: unknown): void {
  process.exitCode = CANNOT_TELL;
  process.stderr.write(`test-receipt: ${describeFailure(error).split('\n').map(makePrintable).join('\n')}\n`);
}

/** Only a fault of our own gets a stack trace. */
function describeFailure(error: unknown): string {
  if (error instanceof TestReceiptError) return `${error.message}\n${spellCommands(error.nextStep)}`;
  if (error instanceof Error && 'syscall' in error)
    return `${error.message}\nCheck the path, its permissions and the free space.`;
  return `This is a fault in test-receipt. Please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
