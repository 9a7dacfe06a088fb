import { fail, watchOutput } from './failure.ts';
import { runRecorded } from './recorded-run.ts';

runRecorded(process.argv.slice(4)).catch(fail);
// Opening our output takes milliseconds, so the command is started first.
watchOutput();
