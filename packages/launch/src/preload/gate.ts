// Every Node process under `run` loads this first, so it keeps to syntax that any version of Node can read.
const isWanted = process.env.TEST_RECEIPT_SPOOL && !process.env.TEST_RECEIPT_INSIDE;

try {
  if (isWanted && parseInt(process.versions.node) >= 20) require(import.meta.dirname + '/attach.cjs');
} catch (error) {
  process.stderr.write('test-receipt: could not attach to this process: ' + String(error) + '\n');
}
