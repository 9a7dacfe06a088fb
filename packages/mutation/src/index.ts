export { type ChangedFile, describesDependencies } from './change/changed-files.ts';
export { runFilesOnBase } from './cross-runs/changed-files-on-base.ts';
export { type ProbedHead, runProbedHead } from './head.ts';
export { planProbe, type ProbeOptions, type ProbePlan, recycleSandbox } from './plan.ts';
export { runProbe } from './probe.ts';
