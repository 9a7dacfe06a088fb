import { describeFault, startRecording } from '@test-receipt/record';
import type { Event } from './events.ts';
import { type Flags, readFlags } from './flags.ts';
import { RunReader } from './run-reader.ts';

const RUNNER = { runner: 'node-test', program: 'node' };

/** Begins a recording, and gives the function that takes the run's events. */
export function startRecorder(): (event: Event) => void {
  let flags: Flags;
  try {
    flags = readFlags();
  } catch (error) {
    startRecording(RUNNER)?.refuse(describeFault(error));
    return () => {};
  }

  const { facts, isOnly, isWatching } = flags;
  const recording = isWatching ? undefined : startRecording({ ...RUNNER, ...facts });
  if (!recording) return () => {};
  const reader = new RunReader(recording.report, isOnly);
  return (event) => recording.guard(() => reader.read(event));
}
