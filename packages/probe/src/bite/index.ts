export { inferBase } from './infer-base.ts';
export { planProbe, type ProbeOptions } from './plan.ts';
export { probe, type Probed } from './probe.ts';
