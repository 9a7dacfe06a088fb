interface ProcessInternals {
  reallyExit(code?: number): never;
}

/**
 * Calls `onExit` with the code that the process exits with, and again if that code then changes. Only synchronous work
 * is possible there. No signal and no crash of Node itself is seen.
 */
export function watchExit(onExit: (code: number) => void): void {
  let notified: number | undefined;
  const notify = (exitCode: number | string): void => {
    const code = process.platform === 'win32' ? Number(exitCode) : Number(exitCode) & 255;
    if (code !== notified) onExit((notified = code));
  };

  // Jest and Mocha set the code from an exit listener that they add later, so ours must stay the last.
  const listener = (code: number): void => notify(process.exitCode ?? code);
  process.on('exit', listener);
  process.on('newListener', (event: string | symbol, added: unknown) => {
    if (event !== 'exit' || isWatch(added)) return;
    queueMicrotask(() => process.off('exit', listener).on('exit', listener));
  });
  Object.assign(listener, { [WATCH]: true });

  // An exit listener that calls process.exit() itself, as Vitest 3's does, keeps all later ones from running.
  const internals = process as unknown as ProcessInternals;
  const reallyExit = internals.reallyExit.bind(process);
  internals.reallyExit = (code = 0) => {
    notify(code);
    return reallyExit(code);
  };
}

/** Marks our listeners, so that two of them do not take turns at being the last for ever. */
const WATCH = Symbol.for('test-receipt.exit-watch');

function isWatch(listener: unknown): boolean {
  return typeof listener === 'function' && WATCH in listener;
}
