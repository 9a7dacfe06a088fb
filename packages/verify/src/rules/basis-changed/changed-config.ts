// `basis-changed` for a runner's config. A gate in it is `gate-lowered`, or no finding.
import { locateKeyChange } from '../../config/key-change.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { isUnchanged, listRuns } from '../../runs/receipt-set.ts';
import { hidesValue, recallConfigFinding, showKeyChanges } from '../reporting/config-keys.ts';

/** Undefined where no key that tests read differs. */
export function describeConfigChange(file: string, comparison: Comparison): Omit<RawFinding, 'file'> | undefined {
  const { base, head, config } = comparison;
  const formerly = recallConfigFinding(file, comparison);
  if (!formerly) return undefined;
  const withDigest = { message: formerly.message, formerly };
  const fault = config.faults.get(file);
  if (!config.compared.has(file)) return fault ? { ...withDigest, details: [fault] } : withDigest;

  const edits = config.edited.filter((each) => locateKeyChange(each).file === file);
  if (edits.length > 0) {
    const keys = showKeyChanges(edits);
    // Where a value is hidden, only the file's digest makes its next change a new finding.
    if (hidesValue(keys)) return { ...withDigest, ...keys };
    const verb = base.basis.has(file) ? (head.basis.has(file) ? 'changed' : 'is gone') : 'is new';
    return { message: `The runner's configuration ${verb}`, ...keys, formerly };
  }
  const other = findSwitchedConfig(file, comparison);
  return other ? { ...withDigest, details: [`The runner now ${other}`] } : undefined;
}

/** A runner loads one config file, so one that comes or goes can hide or uncover another, whatever it says itself. */
function findSwitchedConfig(file: string, { base, head }: Comparison): string | undefined {
  const [old = [], now = []] = [base, head].map((side) => listRuns(side).flatMap(({ config }) => config ?? []));
  if (old.includes(file) === now.includes(file)) return undefined;
  const other = [...old, ...now].find(
    (path) => old.includes(path) !== now.includes(path) && isUnchanged(path, base, head),
  );
  return other && `${now.includes(other) ? 'loads' : 'leaves out'} ${other}`;
}
