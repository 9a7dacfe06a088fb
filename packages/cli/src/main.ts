import { CommanderError } from 'commander';
import { CANNOT_TELL, fail, watchOutput } from './failure.ts';
import { program } from './program.ts';

watchOutput();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : CANNOT_TELL;
  else fail(error);
});
