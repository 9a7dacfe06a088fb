import type { CheckPlan } from '../check/plan.ts';
import type { Scratch } from '../scratch/scratch.ts';
import { type Change, changeSince, contentAt, contentIn } from './changed-files.ts';
import { type Patch, readPatch } from './patch.ts';

const USUAL_MAX = 8;

export interface ProbeOptions {
  /** How many wrong fixes to make at most. */
  max?: number | undefined;
  /** Files of wrong fixes, each a diff against the working tree or against base. */
  patches?: string[] | undefined;
  /** The probe is no part of a check: head runs in its scratch checkout and leaves no receipt, and base may be inferred. */
  isAlone?: boolean;
}

export interface ProbePlan extends Pick<CheckPlan, 'argv' | 'base' | 'policy' | 'junit' | 'progress'>, Change {
  scratch: Scratch;
  patches: Patch[];
  max: number;
  isAlone: boolean;
}

/** Comes before any test runs in `scratch`, so a bad patch is refused at once, and no output passes for source. */
export function planProbe(plan: CheckPlan, scratch: Scratch): ProbePlan {
  const { max = USUAL_MAX, patches = [], isAlone = false } = plan.probe ?? {};
  const { root } = scratch;
  const { commit } = plan.base;
  const change = changeSince(root, commit);
  const sides = {
    baseIds: change.files.flatMap(({ earlierId }) => earlierId ?? []),
    head: (file: string) => contentIn(root, file),
    base: (file: string) => contentAt(root, commit, file),
  };
  return {
    ...plan,
    ...change,
    scratch,
    patches: patches.map((name) => readPatch(name, plan.directory, sides)),
    max,
    isAlone,
  };
}
