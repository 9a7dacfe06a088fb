// The changes of config that are no gate, or that were not understood as one.
import { groupBy } from '@test-receipt/receipt';
import {
  type CommandStep,
  identifyValue,
  isCheck,
  isCheckingProgram,
  isUnread,
  type Setting,
} from '@test-receipt/source';
import { createEditFinder, identifyTask } from './compare-steps.ts';
import {
  type ConfigSide,
  type ConfigSides,
  findFolder,
  identifySettings,
  type KeyChange,
  locateKeyChange,
  locateSettings,
} from './key-change.ts';

/** The scripts whose text is part of a receipt's basis. */
const TEST_SCRIPT = /^test(\W|$)/;
/** These only print, or pass on to another program. */
const DOES_NOTHING = /^(echo|printf|true|:|exit|test-receipt|codecov|coveralls)$/;

export function compareSettings(sides: ConfigSides, decided: Set<Setting>): KeyChange[] {
  const { base, head, follow } = sides;
  // A setting moves to another file only with all those of its tool. Any other file may be one that no run loads.
  const [inBase, inHead] = [base, head].map(
    ({ settings }) => new Set(settings.map(({ tool, place }) => `${tool}\0${follow(place.file)}`)),
  );
  const identify = ({ tool, name, place }: Setting): string => {
    const home = `${tool}\0${follow(place.file)}`;
    return `${inBase!.has(home) && inHead!.has(home) ? home : `${tool}\0${findFolder(place, sides)}`}\0${name}`;
  };
  const group = (side: ConfigSide, other: ConfigSide) =>
    groupBy(
      side.settings.filter((each) => !decided.has(each) && !isUnread(each) && !isEmptied(each, other)),
      identify,
    );
  const [old, now] = [group(base, head), group(head, base)];

  return [...new Set([...now.keys(), ...old.keys()])].flatMap((id) => {
    const [before = [], after = []] = [old.get(id), now.get(id)];
    return identifySettings(before) === identifySettings(after) ? [] : locateSettings(before, after, sides);
  });
}

/** A check that is added needs no review, and a linter decides nothing about the tests. */
export function compareTestScripts(sides: ConfigSides, decided: Set<Setting>, lowered: KeyChange[]): KeyChange[] {
  const describe = ({ kind, tool, identity, settings }: CommandStep): string[] => {
    const own = settings.filter((each) => !decided.has(each) && !isUnread(each));
    const isPassage = kind === 'setup' && own.length === 0 && /^(script|npx|env|cross-env|node|nyc|c8)$/.test(tool);
    const isLinter = isCheckingProgram(tool) && kind !== 'test' && kind !== 'any';
    if (isPassage || DOES_NOTHING.test(tool) || isLinter) return [];
    return [JSON.stringify([identity, own.map(({ name, value }) => `${name}=${identifyValue(value)}`).sort()])];
  };
  const headTasks = new Map(sides.head.tasks.map((task) => [identifyTask(task, sides), task]));
  const findOldEdit = createEditFinder(sides);
  const findNewEdit = createEditFinder({ ...sides, base: sides.head, head: sides.base });

  const edits = sides.base.tasks.flatMap((task) => {
    const heir = task.arena === 'script' && TEST_SCRIPT.test(task.name) && headTasks.get(identifyTask(task, sides));
    if (!heir) return [];
    const listOwn = (steps: CommandStep[], others: CommandStep[]): CommandStep[] => {
      const known = new Set(others.flatMap(describe));
      return steps.filter((step) => describe(step).some((each) => !known.has(each)));
    };
    const isAddedCheck = (step: CommandStep): boolean =>
      isCheck(step) && (isCheckingProgram(step.tool) || step.tool === 'script');
    const fresh = listOwn(heir.steps, task.steps).filter((step) => !isAddedCheck(step));
    return [
      ...listOwn(task.steps, heir.steps).map(findOldEdit),
      ...fresh.map(findNewEdit).map(({ before, after }) => ({ before: after, after: before }) as KeyChange),
    ];
  });
  // A finding on a lowered gate shows the whole script.
  const shown = new Set(lowered.map(locateKeyChange));
  return edits.filter((each) => !shown.has(locateKeyChange(each)));
}

/** Whether a setting is a table without keys that says no more than that: a section, or one that had keys. */
function isEmptied({ tool, name, value }: Setting, other: ConfigSide): boolean {
  if (value.kind !== 'table') return false;
  return name === '' || other.settings.some((each) => each.tool === tool && each.name.startsWith(`${name}.`));
}
