import type { CheckPlan } from '../check/plan.ts';
import type { Scratch } from '../scratch/scratch.ts';
import { type ChangedFile, changedFiles, contentAt, contentIn } from './changed-files.ts';
import { type Patch, readPatch } from './patch.ts';

const USUAL_MAX = 8;

export interface ProbeOptions {
  /** How many wrong fixes to make at most. */
  max?: number | undefined;
  /** Files of wrong fixes, each a diff against the working tree or against base. */
  patches?: string[] | undefined;
  /** Head too runs in the probe's scratch checkout, and leaves no receipt. */
  headInScratch?: boolean;
}

export interface ProbePlan extends Pick<CheckPlan, 'argv' | 'policy' | 'junit' | 'progress'> {
  scratch: Scratch;
  files: ChangedFile[];
  patches: Patch[];
  max: number;
  headInScratch: boolean;
}

/** Comes before any test runs in `scratch`, so a bad patch is refused at once, and no output passes for source. */
export function planProbe(plan: CheckPlan, scratch: Scratch): ProbePlan {
  const { max = USUAL_MAX, patches = [], headInScratch = false } = plan.probe ?? {};
  const [{ root }, { commit }] = [scratch, plan.base];
  const files = changedFiles(root, commit);
  const sides = {
    baseIds: files.flatMap(({ earlierId }) => earlierId ?? []),
    head: (file: string) => contentIn(root, file),
    base: (file: string) => contentAt(root, commit, file),
  };
  return {
    ...plan,
    scratch,
    patches: patches.map((name) => readPatch(name, plan.directory, sides)),
    files,
    max,
    headInScratch,
  };
}
