import { chooseMutants } from '../../packages/mutation/src/mutators/choose.ts';
import { readChange } from '../../packages/mutation/src/mutators/read-change.ts';
import { instrument } from '../../packages/mutation/src/switches/instrument.ts';

/** A file with every switch and marker, and the mutants that got a switch. */
export async function instrumentAll(path: string, text: string, before = '') {
  const source = await readChange(path, before, text);
  const mutants = chooseMutants([source], { max: Infinity, reverts: true });
  const { files, ids } = instrument(new Map([[source, source]]));
  const switched = mutants.flatMap((mutant) =>
    ids.has(mutant.candidate) ? { id: ids.get(mutant.candidate)!, mutant } : [],
  );
  return { text: files[path]!, switched };
}
