// A thread that ends its process when one input has taken too long. It counts CPU time, since a busy machine is no hang.
import { workerData } from 'node:worker_threads';

const HANG_SECONDS = 60;

/** The second of the process's CPU time at which the current input began. */
const began = new Int32Array(workerData);

setInterval(() => {
  const { user, system } = process.cpuUsage();
  if ((user + system) / 1e6 - Atomics.load(began, 0) > HANG_SECONDS) process.kill(process.pid, 'SIGKILL');
}, 1000);
