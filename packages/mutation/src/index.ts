export { type ChangedFile, describesDependencies } from './change/changed-files.ts';
export { runFilesOnBase } from './cross-runs/changed-files-on-base.ts';
export { planProbe, type ProbeOptions, type ProbePlan } from './plan.ts';
export { runProbe } from './probe.ts';
