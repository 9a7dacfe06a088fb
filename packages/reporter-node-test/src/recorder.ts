import { startRecording } from '@test-receipt/record';
import type { Event } from './events.ts';
import { readFlags } from './flags.ts';
import { RunReader } from './run-reader.ts';

/** Begins a recording, and gives what takes the run's events. */
export function startRecorder(): (event: Event) => void {
  const { facts, isOnly, isWatching } = readFlags();
  const recording = isWatching ? undefined : startRecording({ runner: 'node-test', ...facts });
  if (!recording) return () => {};
  const reader = new RunReader(recording.report, isOnly);
  return (event) => recording.guard(() => reader.read(event));
}
