export { type Launched, launch, type LaunchOptions } from './launch.ts';
export type { OutputTarget } from './output.ts';
export { exitAs } from './signals.ts';
