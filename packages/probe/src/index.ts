export { type RunOptions, type Scratch, type ScratchOptions, type ScratchRun, withScratch } from './scratch/scratch.ts';
