import os from 'node:os';
import { listProcesses, signalAll, listProcessTree } from './descendants.ts';

const PASSED_ON: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const FROM_THE_KEYBOARD: NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];

/** Until `end`, a signal to us goes to every process of the command: the shell under `npm test` passes none on. */
export function passSignalsTo(command: number): { end(): NodeJS.Signals | undefined } {
  let received: NodeJS.Signals | undefined;
  const passOn = (signal: NodeJS.Signals): void => {
    received = signal;
    // A Windows console tells all of its processes itself.
    if (process.platform === 'win32') return;
    const processes = listProcesses();
    const self = processes.find(({ pid }) => pid === process.pid);
    // A terminal signals its foreground group itself, and a second Ctrl-C would make a runner skip its teardown.
    if (FROM_THE_KEYBOARD.includes(signal) && self && self.group === self.foregroundGroup) return;
    signalAll(listProcessTree(command, processes), signal);
  };
  for (const signal of PASSED_ON) process.on(signal, passOn);
  return {
    end() {
      for (const signal of PASSED_ON) process.off(signal, passOn);
      return received;
    },
  };
}

/** Makes this process end as the command did. A calling shell tells a death by Ctrl-C from an exit with 130. */
export function exitAs({ exitCode, signal }: { exitCode: number | null; signal?: NodeJS.Signals }): void {
  // The code stands for the signals that do not end Node, such as SIGPIPE.
  process.exitCode = signal ? 128 + os.constants.signals[signal] : exitCode!;
  // SIGUSR1 would start the debugger. Windows has no death by a signal, and would exit 1, the code of a hold.
  if (!signal || signal === 'SIGUSR1' || process.platform === 'win32') return;
  // At `exit`, all output has been written.
  process.once('exit', () => process.kill(process.pid, signal));
}
