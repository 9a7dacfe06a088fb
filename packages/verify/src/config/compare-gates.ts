// Pairs the settings that are gates, wherever each side has them, and tells which were lowered.
import { posix } from 'node:path';
import { groupBy, type NonEmpty } from '@test-receipt/receipt';
import { CODE_KEY, findGate, type Gate, identifyValue, isCheck, type Setting } from '@test-receipt/source';
import {
  type ConfigSide,
  type ConfigSides,
  findFolder,
  identifyOwner,
  identifySettings,
  locateSettings,
  type LoweredGate,
} from './key-change.ts';

/** One gate as one file, script or job sets it. A flag that is repeated gives several settings. */
interface Instance {
  id: string;
  gate: Gate;
  part: string;
  settings: NonEmpty<Setting>;
  /** A config file sets it, and not a command. */
  isInFile: boolean;
}

type Pair = [before: Instance[], after: Instance[]];

/** What these set applies to whichever runner they lead to. */
const GO_BETWEEN = /^(script|env|gitlab|hook|python[\d.]*)$|retry/;
const OF_COVERAGE = new Set(['threshold', 'measuring', 'coverage-scope']);

/** `decided` are the settings that are known to be a gate which was lowered, raised or kept. */
export function compareGates(sides: ConfigSides): { lowered: LoweredGate[]; decided: Set<Setting> } {
  const [old, now] = [listInstances(sides.base, sides), listInstances(sides.head, sides)];
  const hasThreshold = now.some(({ gate }) => gate.kind === 'threshold');
  const hadCoverage = old.some(({ gate }) => OF_COVERAGE.has(gate.kind));
  const lowered: LoweredGate[] = [];
  const decided = new Set<Setting>();

  for (const gate of new Set([...old, ...now].map((each) => each.gate))) {
    const pick = (all: Instance[]): Instance[] => all.filter((each) => each.gate === gate);
    // Coverage that is only reported, or is only now being set up, has not been a gate.
    const mayCount = gate.kind === 'measuring' ? hasThreshold : hadCoverage || !OF_COVERAGE.has(gate.kind);
    for (const pair of pairInstances(pick(old), pick(now), sides)) {
      const [before = [], after = []] = pair.map((side) => side.flatMap(({ settings }) => settings));
      const isLowered = identifySettings(before) === identifySettings(after) ? false : gate.lowers(before, after);
      if (isLowered === undefined || (isLowered && !(mayCount && isComparable(pair, sides)))) continue;
      for (const setting of [...before, ...after]) decided.add(setting);
      if (isLowered) lowered.push({ how: gate.kind, ...locateSettings(before, after, sides) });
    }
  }
  return { lowered, decided };
}

function listInstances(side: ConfigSide, sides: ConfigSides): Instance[] {
  const inFiles = new Set(side.settings);
  const inCommands = [...side.tasks, ...side.steps].flatMap(({ settings }) => settings);
  const gated = [...inFiles, ...inCommands].filter(findGate);
  const groups = groupBy(gated, ({ place, tool, name }) => [identifyOwner(place, sides), tool, name].join('\0'));
  return [...groups].map(([id, settings]) => ({
    id,
    ...findGate(settings[0])!,
    settings,
    isInFile: inFiles.has(settings[0]),
  }));
}

/** Pairs by key first. Then a gate that went from one place is taken to have moved to any where one is new. */
function pairInstances(old: Instance[], now: Instance[], sides: ConfigSides): Pair[] {
  const [oldById, nowById] = [groupBy(old, ({ id }) => id), groupBy(now, ({ id }) => id)];
  const [gone, fresh] = [old.filter(({ id }) => !nowById.has(id)), now.filter(({ id }) => !oldById.has(id))];
  const pairs = [...oldById].flatMap(([id, before]): Pair[] => (nowById.has(id) ? [[before, nowById.get(id)!]] : []));
  if ((gone[0] ?? fresh[0])?.gate.isList) return [...pairs, [gone, fresh]];

  const isNear = (a: Instance, b: Instance): boolean =>
    findFolder(a.settings[0].place, sides) === findFolder(b.settings[0].place, sides);
  // A flag overrides the config, and the threshold of one path the global one.
  const findFallback = (one: Instance, all: Instance[]): Instance[] =>
    all
      .filter(
        (each) =>
          oldById.has(each.id) && nowById.has(each.id) && each.isInFile && isAlike(one, each) && isNear(one, each),
      )
      .slice(0, 1);

  const listCounterparts = (one: Instance, all: Instance[]): Instance[] => {
    const alike = all.filter((each) => isAlike(one, each));
    return alike.some((each) => isNear(one, each)) ? alike.filter((each) => isNear(one, each)) : alike;
  };
  // Which key became which is not known, so one counterpart that shows no lowering is enough.
  const pickKindest = (candidates: Pair[], otherwise: Pair): Pair =>
    candidates.find(([[before], [after]]) => before!.gate.lowers(before!.settings, after!.settings) === false) ??
    candidates[0] ??
    otherwise;

  const ofGone = gone.map((each) => {
    const isGlobal = each.isInFile && each.settings[0].name.includes('.global.');
    const candidates = listCounterparts(each, fresh).map((other): Pair => [[each], [other]]);
    return pickKindest(candidates, [[each], isGlobal ? [] : findFallback(each, now)]);
  });
  const paired = new Set(ofGone.flatMap(([, after]) => after));
  const ofFresh = fresh
    .filter((each) => !paired.has(each))
    .map((each) => {
      const candidates = listCounterparts(each, gone).map((other): Pair => [[other], [each]]);
      return pickKindest(candidates, [findFallback(each, old), [each]]);
    });
  return [...pairs, ...ofGone, ...ofFresh];
}

/** A setting for the whole, such as one threshold for all of coverage, stands for those of its parts. */
function isAlike(a: Instance, b: Instance): boolean {
  return a.part === b.part || !a.part || !b.part;
}

/**
 * A gate that one side lacks is compared with the tool's default only if that side has the tool there. So a first
 * config of a new runner lowers nothing, nor does a package that goes, and a step that goes has a finding of its own.
 */
function isComparable([[before], [after]]: Pair, sides: ConfigSides): boolean {
  if (before && after) return true;
  if (after) return usesTool(sides.base, after, sides);
  if (!before || mayBeInCode(before.settings[0], sides)) return false;
  const { place } = before.settings[0];
  if (before.gate.kind !== 'threshold' && before.gate.kind !== 'measuring') return usesTool(sides.head, before, sides);
  if (!before.isInFile) return listOwnSteps(sides.head, before, sides).some(isCheck);
  const manifests = ['package.json', 'pyproject.toml'].map((name) => posix.join(posix.dirname(place.file), name));
  return !manifests.some((path) => sides.base.files.has(path) && !sides.head.files.has(sides.follow(path)));
}

function usesTool(side: ConfigSide, instance: Instance, sides: ConfigSides): boolean {
  const { tool, place } = instance.settings[0];
  if (!instance.isInFile) {
    const isOfWorkflow = place.key.startsWith('env.') && side.files.has(place.file);
    const steps = listOwnSteps(side, instance, sides);
    return (
      isOfWorkflow ||
      steps.some((step) => (GO_BETWEEN.test(tool) ? isCheck(step) : step.tool === tool || step.tool === 'script'))
    );
  }
  const folder = findFolder(place, sides);
  const isBeside = (other: Setting): boolean =>
    other.tool === tool && other.place.owner === place.owner && findFolder(other.place, sides) === folder;
  const hasRun = side.runs.some(({ runner, directory }) => runner === tool && directory === folder);
  return side.settings.some(isBeside) || (hasRun && !place.owner);
}

function listOwnSteps(side: ConfigSide, { settings: [{ place }] }: Instance, sides: ConfigSides): ConfigSide['steps'] {
  const owner = identifyOwner(place, sides);
  return side.steps.filter(({ route }) => route.some((each) => identifyOwner(each, sides) === owner));
}

/** Whether head has new code or a new preset where the setting could come from. */
function mayBeInCode({ tool, name }: Setting, { base, head }: ConfigSides): boolean {
  const known = new Set(base.settings.map(({ value }) => identifyValue(value)));
  return head.settings.some((each) => {
    const parent = each.name.replace(CODE_KEY, '').replace(/^(preset|extends)$|\.$/, '');
    const isCode = each.value.kind === 'code' || parent !== each.name;
    const isAbove = parent === '' || name.startsWith(`${parent}.`);
    return isCode && isAbove && [tool, 'vite'].includes(each.tool) && !known.has(identifyValue(each.value));
  });
}
