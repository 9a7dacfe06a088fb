import { type Checkpoint, createCheckpoint, type Sandbox } from '@test-receipt/sandbox';
import type { Policy } from '@test-receipt/verify';
import { type Change, findChange, readAtCommit, readInTree } from './change/changed-files.ts';
import { type Patch, readPatch } from './change/patch.ts';
import { EffectGuard } from './guard/guard.ts';

const DEFAULT_MAX_MUTANTS = 8;

export interface ProbeOptions {
  /** How many mutants to make at most. */
  max?: number | undefined;
  /** Files of the user's own mutants, each a diff against the working tree or against base. */
  patches?: string[] | undefined;
  /** The probe is no part of a check: head runs in the sandbox and leaves no receipt, and base may be inferred. */
  isAlone?: boolean;
}

/** The change to probe, and the command that tests it. */
export interface ProbeTarget {
  argv: string[];
  /** The folder that the command runs in, from the repository's root. */
  directory: string;
  /** Globs of the JUnit XML that the command writes. */
  junit?: string[] | undefined;
  base: { commit: string; tree: string };
  policy: Policy;
  progress?: ((doing: string) => void) | undefined;
}

export interface ProbePlan extends ProbeTarget, Change {
  sandbox: Sandbox;
  guard: EffectGuard;
  /** The sandbox as the latest dry run left it. */
  checkpoint: Checkpoint;
  /** The sandbox before any run. */
  fresh: Checkpoint;
  patches: Patch[];
  max: number;
  isAlone: boolean;
}

/** Comes before any test runs in the sandbox, so a bad patch is refused at once, and no output passes for source. */
export function planProbe(target: ProbeTarget, options: ProbeOptions, sandbox: Sandbox): ProbePlan {
  const { max = DEFAULT_MAX_MUTANTS, patches = [], isAlone = false } = options;
  const { root } = sandbox;
  const { commit } = target.base;
  const change = findChange(root, commit);
  const trees = {
    baseIds: change.files.flatMap(({ earlierId }) => earlierId ?? []),
    head: (file: string) => readInTree(root, file),
    base: (file: string) => readAtCommit(root, commit, file),
  };
  const fresh = createCheckpoint(sandbox);
  fresh.save();
  return {
    ...target,
    ...change,
    sandbox,
    guard: new EffectGuard(sandbox),
    checkpoint: createCheckpoint(sandbox),
    fresh,
    patches: patches.map((name) => readPatch(name, target.directory, trees)),
    max,
    isAlone,
  };
}

/** The probe's sandbox, for other work once the probe is done. Its files are as new, and the compilers' caches are warm. */
export function recycleSandbox({ sandbox, guard, fresh }: ProbePlan): Sandbox {
  fresh.restore();
  guard.removeLeftovers();
  sandbox.forgetBuild();
  return {
    ...sandbox,
    run: (argv, options) =>
      sandbox.run(argv, { ...options, variables: { ...guard.temporaryVariables, ...options?.variables } }),
  };
}
