#!/usr/bin/env node
import { TestReceiptError } from '@test-receipt/receipt';
import { CommanderError } from 'commander';
import { program } from './program.ts';
import { printable } from './terminal.ts';

const CANNOT_TELL = 2;

// `test-receipt show | head` closes the pipe early, which is no fault and must not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});

try {
  await program.parseAsync();
} catch (error) {
  fail(error);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : CANNOT_TELL;
    return;
  }
  process.exitCode = CANNOT_TELL;
  process.stderr.write(`test-receipt: ${describe(error).split('\n').map(printable).join('\n')}\n`);
}

/** Only a fault of our own gets a stack trace. */
function describe(error: unknown): string {
  if (error instanceof TestReceiptError) return `${error.message}\n${error.nextStep}`;
  if (error instanceof Error && 'syscall' in error)
    return `${error.message}\nCheck the path, its permissions and the free space.`;
  return `This is a fault in test-receipt. Please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
