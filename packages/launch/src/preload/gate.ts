// Every Node process under `run` loads this first, so it keeps to syntax that any version of Node can read, and
// imports nothing.
import type { Refusal, RunReport } from '@test-receipt/receipt';

/** attach.cjs needs this Node. Up to the oldest that can record, all it does there is to refuse each runner. */
const OLDEST_TO_ATTACH = 16;
/** Where no adapter can be loaded, this is all that is known of the runners. */
const RUNNER_SCRIPT = /[/\\]_?(jest|mocha|vitest|playwright)(\.[cm]?js|[/\\](test[/\\])?cli\.js)?$/;
const NO_RUN = /^(-h|-v|-V|--help|--version|install|init)$/;
const OR_USE_JUNIT = 'Or have the runner write JUnit XML, and name that file with --junit.';

const spool = process.env.TEST_RECEIPT_SPOOL;
if (spool && !process.env.TEST_RECEIPT_INSIDE) {
  const refusal = attach();
  if (refusal) refuseByCommandLine(spool, refusal);
}

/** Loads the adapters, or gives the reason why they cannot be loaded. */
function attach(): Refusal | undefined {
  const { node } = process.versions;
  if (parseInt(node) < OLDEST_TO_ATTACH) {
    return { cause: `Node ${node} is too old`, nextStep: `Use Node 20.19 or later. ${OR_USE_JUNIT}` };
  }
  try {
    require(import.meta.dirname + '/attach.cjs');
    return undefined;
  } catch (error) {
    process.stderr.write(`test-receipt: could not attach to this process: ${String(error)}\n`);
    return {
      cause: `the recorder did not load: ${String(error)}`,
      nextStep: `Reinstall test-receipt. ${OR_USE_JUNIT}`,
    };
  }
}

/** Without attach.cjs, only its command line shows that a process is a runner. */
function refuseByCommandLine(folder: string, refusal: Refusal): void {
  const [, script = '', ...args] = process.argv;
  const [, runner] = process.execArgv.includes('--test') ? ['', 'node-test'] : RUNNER_SCRIPT.exec(script) || [];
  if (!runner || args.some((each) => NO_RUN.test(each))) return;
  process.env.TEST_RECEIPT_INSIDE = '1';

  const report: Partial<RunReport> = { runner, directory: process.cwd(), refusal };
  const file = `${folder}/${Date.now()}-${process.pid}-runner.started`;
  const save = (): void => {
    // `require` is renamed so that the bundler leaves the call alone: an old Node does not know `node:fs`.
    const load = require;
    try {
      (load('fs') as typeof import('node:fs')).writeFileSync(file, JSON.stringify(report));
    } catch (error) {
      process.stderr.write(`test-receipt: this run was not recorded: ${String(error)}\n`);
    }
  };
  save();
  process.on('exit', save);
}
