export { ADAPTERS, findAdapter, isRunnerVariable, listVariablePatterns } from './adapters.ts';
export { PYTHON_PRELOAD_VARIABLE } from './environment.ts';
export type { Ending } from './execute.ts';
export { type Launched, launch, type LaunchOptions, launchWithin } from './launch.ts';
export { type CommandPart, observe } from './observe.ts';
export type { OutputTarget } from './output.ts';
export { formatRequireOption } from './preload/option.ts';
export { exitAs } from './signals.ts';
export { findOuterSpool } from './spool.ts';
