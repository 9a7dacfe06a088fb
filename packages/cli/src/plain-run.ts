import { fail, watchOutput } from './failure.ts';
import { runRecorded } from './recorded-run.ts';

watchOutput();
runRecorded(process.argv.slice(4)).catch(fail);
