import { CommanderError } from 'commander';
import { CANNOT_TELL, fail, watchOutput } from './failure.ts';
import { program } from './program.ts';

watchOutput();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : CANNOT_TELL;
  else fail(error);
}
