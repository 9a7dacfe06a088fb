export type { Ending } from './execute.ts';
export { type Launched, launch, type LaunchOptions, launchWithin } from './launch.ts';
export { type Observed, observe, type ObserveOptions } from './observe.ts';
export type { OutputTarget } from './output.ts';
export { exitAs } from './signals.ts';
export { outerSpool, readSpool } from './spool.ts';
