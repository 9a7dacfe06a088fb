// Finds what became of the gates and of the other keys in the config that a change touches. It judges nothing.
import { type ConfigFile, isCheck, isGateFile, readConfig } from '@test-receipt/source';
import { type Change, type ChangedFile, listPaths } from '../change.ts';
import { type BothSides, isUnchanged, listRuns, type ReceiptSet } from '../runs/receipt-set.ts';
import { compareGates } from './compare-gates.ts';
import { compareSettings, compareTestScripts } from './compare-settings.ts';
import { compareSteps } from './compare-steps.ts';
import type { ConfigSide, ConfigSides, KeyChange, LoweredGate } from './key-change.ts';

export interface ConfigChanges {
  /** The files whose keys were compared. */
  compared: Set<string>;
  /** Why a file whose text is at hand was not. */
  faults: Map<string, string>;
  /** Those of the faulty files in which base ran a check in CI or in a hook. */
  broken: string[];
  lowered: LoweredGate[];
  /** The keys that tests read, and that are neither a lowered gate nor a raised one. */
  edited: KeyChange[];
}

export async function compareConfig(receipts: BothSides, change: Change | undefined): Promise<ConfigChanges> {
  const files = listConfigFiles(receipts, change);
  const readBoth = async (some: ChangedFile[]): Promise<[ConfigSide, ConfigSide]> => [
    await readSide(
      some.flatMap((each) => each.base ?? []),
      receipts.base,
    ),
    await readSide(
      some.flatMap((each) => each.head ?? []),
      receipts.head,
    ),
  ];
  let [base, head] = await readBoth(files);
  const faults = new Map([...base.faults, ...head.faults]);
  const withChecks = base.tasks.filter(({ arena, steps }) => arena !== 'script' && steps.some(isCheck));
  const broken = [...head.faults.keys()].filter((path) => withChecks.some(({ file }) => file === path));
  // A file that is read on one side only would seem to have lost or gained all its keys.
  if (faults.size > 0)
    [base, head] = await readBoth(files.filter((each) => !listPaths(each).some((path) => faults.has(path))));

  const moves = new Map(files.flatMap((each) => (each.base && each.head ? [[each.base.path, each.head.path]] : [])));
  const sides: ConfigSides = { base, head, follow: (file) => moves.get(file) ?? file };
  const gates = compareGates(sides);
  const lowered = [...compareSteps(sides), ...gates.lowered];
  const edited = [...compareSettings(sides, gates.decided), ...compareTestScripts(sides, gates.decided, lowered)];
  return { compared: new Set([...base.files, ...head.files]), faults, broken, lowered, edited };
}

/** The changed config files whose text is known on each side that has them. */
function listConfigFiles(receipts: BothSides, change: Change | undefined): ChangedFile[] {
  const { base, head } = receipts;
  const isConfig = (path: string): boolean => [base, head].some(({ basis }) => basis.get(path)?.kind === 'config');
  const given = (change?.files ?? []).filter((each) =>
    listPaths(each).some((path) => isGateFile(path) || isConfig(path)),
  );
  const known = new Set(given.flatMap(listPaths));
  const carried = [...new Set([...base.basis.keys(), ...head.basis.keys()])]
    .filter((path) => isConfig(path) && !known.has(path) && !isUnchanged(path, base, head))
    .map((path): ChangedFile => {
      const [old, now] = [base, head].map((side) => side.basis.get(path) && { path, text: side.readText(path) });
      return { base: old, head: now };
    });
  return [...given, ...carried].filter((each) =>
    [each.base, each.head].every((file) => !file || file.text !== undefined),
  );
}

async function readSide(files: { path: string; text?: string | undefined }[], side: ReceiptSet): Promise<ConfigSide> {
  const runs = listRuns(side);
  const model = await readConfig(
    files.map(({ path, text = '' }): ConfigFile => ({
      path,
      text,
      runner: runs.find((run) => run.config === path)?.runner,
    })),
  );
  return {
    ...model,
    files: new Set(files.map(({ path }) => path)),
    steps: model.tasks.flatMap(({ steps }) => steps),
    runs,
  };
}
