// Follows each check of base's scripts, CI jobs and hooks into head, and tells which no longer fail as many changes.
import { groupBy } from '@test-receipt/receipt';
import {
  type CommandStep,
  identifyValue,
  isCheck,
  isCheckingProgram,
  type Place,
  REACH,
  type Task,
} from '@test-receipt/source';
import { type ConfigSide, type ConfigSides, identifyOwner, type KeyChange, type LoweredGate } from './key-change.ts';

interface LocatedStep {
  step: CommandStep;
  task: Task;
  /** A task has this same value on both sides. */
  taskId: string;
}

/** What a new step of each kind may take the place of. */
const REPLACES: Record<CommandStep['kind'], CommandStep['kind'][]> = {
  test: ['test', 'any'],
  lint: ['lint', 'format', 'static', 'any'],
  format: ['format'],
  types: ['types'],
  static: ['lint', 'format', 'static', 'any'],
  any: ['test', 'lint', 'format', 'types', 'static', 'any'],
  receipt: ['receipt', 'test'],
  unknown: ['test', 'lint', 'format', 'types', 'static', 'any', 'receipt'],
  setup: [],
};

export function compareSteps(sides: ConfigSides): LoweredGate[] {
  const [old, now] = [locateSteps(sides.base, sides), locateSteps(sides.head, sides)];
  const findHeirs = createHeirFinder(old, now, sides);
  const headTasks = new Set(sides.head.tasks.map((task) => identifyTask(task, sides)));
  const findEdit = createEditFinder(sides);

  return old.flatMap((located): LoweredGate | [] => {
    const { step, task, taskId } = located;
    const reach = measureReach(step);
    // Whoever calls a script that went is told so. `npm test` is the one that people call without thinking.
    const isCallable =
      task.arena !== 'script' || headTasks.has(taskId) || (task.name === 'test' && sides.head.files.has(task.file));
    if (!isCheck(step) || reach === REACH.none || !isCallable) return [];

    const { direct, others } = findHeirs(located);
    const needed = (heir: LocatedStep): number => (heir.task.arena === task.arena ? reach : REACH.someBranches);
    if ([...direct, ...others].some((heir) => measureReach(heir.step) >= needed(heir))) return [];

    const best = direct.map((heir) => heir.step).sort((a, b) => measureReach(b) - measureReach(a))[0];
    const limit = best?.limits.find((each) => each.reach === measureReach(best));
    if (!limit) return { how: 'gone', step, arena: task.arena, ...findEdit(step) };
    const isSameKey = ({ key }: Place): boolean => dropOwner(key) === dropOwner(limit.place.key);
    const before = [...step.limits.map(({ place }) => place), ...step.route].find(isSameKey);
    return { how: limit.reason, step, arena: task.arena, before, after: limit.place };
  });
}

/** `direct` heirs are what the step itself became. `others` make up for it, if they reach as far. */
function createHeirFinder(old: LocatedStep[], now: LocatedStep[], sides: ConfigSides) {
  const baseTasks = new Set(sides.base.tasks.map((task) => identifyTask(task, sides)));
  const known = old.filter(({ step }) => step.kind !== 'setup');
  const inTask = new Set(known.map(({ taskId, step }) => `${taskId}\0${step.identity}`));
  const inCi = new Set(known.filter(({ task }) => task.arena === 'ci').map(({ step }) => step.identity));
  const isNewInTask = ({ taskId, step }: LocatedStep): boolean => !inTask.has(`${taskId}\0${step.identity}`);
  const active = now.filter(({ step }) => step.kind !== 'setup');
  const fresh = active.filter((each) => (each.task.arena === 'ci' ? !inCi.has(each.step.identity) : isNewInTask(each)));
  const [byTask, byIdentity] = [groupBy(now, ({ taskId }) => taskId), groupBy(active, ({ step }) => step.identity)];

  return ({ step, task, taskId }: LocatedStep): { direct: LocatedStep[]; others: LocatedStep[] } => {
    const mayInherit = (heir: LocatedStep): boolean => {
      if (heir.task.arena !== task.arena) return heir.task.arena === 'ci';
      // Nothing is known to call a script that is new beside `test`.
      return (
        task.name !== 'test' || task.arena !== 'script' || baseTasks.has(heir.taskId) || heir.task.file !== task.file
      );
    };
    const same = (byIdentity.get(step.identity) ?? []).filter(mayInherit);
    const [stayed, moved] = [same.filter((each) => each.taskId === taskId), same.filter(isNewInTask)];
    if (stayed.length > 0) return { direct: stayed, others: moved };

    const beside = byTask.get(taskId) ?? [];
    const isInPlace = (heir: LocatedStep): boolean => heir.taskId === taskId || beside.length === 0;
    // What a program of the project's own checks is guessed from a name, so any new check may stand for it.
    const isGuess = step.tool !== 'script' && !isCheckingProgram(step.tool);
    const swapped = fresh.filter(
      (heir) =>
        mayInherit(heir) &&
        (heir.step.kind !== 'unknown' || isInPlace(heir)) &&
        (mayReplace(heir.step, step) || (isGuess && heir.taskId === taskId)),
    );
    const wider = (task.arena === 'ci' ? active : beside).filter(
      (heir) => mayInherit(heir) && includes(heir.step, step),
    );
    const isSameProgram = ({ tool, kind }: CommandStep): boolean =>
      tool === step.tool && tool !== 'script' && kind === step.kind;
    const reworded = beside.filter(
      (heir) => isNewInTask(heir) && isCheck(heir.step) && (isGuess || isSameProgram(heir.step)),
    );
    const elsewhere = task.arena === 'hook' ? [] : same.filter((each) => each.task.arena === 'ci');
    return {
      direct: [...moved, ...swapped.filter((heir) => heir.taskId === taskId)],
      others: [...swapped, ...wider, ...elsewhere, ...reworded],
    };
  };
}

function mayReplace(heir: CommandStep, step: CommandStep): boolean {
  // A script whose text is not known may well do more than its name says, and pre-commit runs type checkers too.
  const isOpen = /^(script|make|pre-commit(\/action)?|prek)$/.test(heir.tool) && isCheck(heir);
  const alsoReplaces = isOpen ? (heir.kind === 'test' ? REPLACES.any : ['lint', 'static', 'types']) : [];
  return [...REPLACES[heir.kind], ...alsoReplaces].includes(step.kind);
}

/** Whether a step that stays does the work of one that went: `pytest` that of `pytest tests/unit`, ruff that of isort. */
function includes(heir: CommandStep, step: CommandStep): boolean {
  if (heir.kind === 'static') return step.kind === 'lint' || step.kind === 'format';
  return (
    heir.kind === step.kind &&
    step.kind === 'test' &&
    step.identity.startsWith(`${heir.identity} `) &&
    heir.tool !== 'script'
  );
}

/** Gives the outermost place on a step's route that head does not have as it was, and what stands there now. */
export function createEditFinder(sides: ConfigSides): (step: CommandStep) => KeyChange {
  const identify = (place: Place): string => `${identifyOwner(place, sides)}\0${identifyValue(place.value)}`;
  const [old = [], now = []] = [sides.base, sides.head].map(({ steps }) => [
    ...new Set(steps.flatMap(({ route }) => route)),
  ]);
  const [inBase, inHead] = [new Set(old.map(identify)), new Set(now.map(identify))];
  const edited = now.filter((place) => !inBase.has(identify(place)));
  return ({ route }) => {
    const before = route.find((place) => !inHead.has(identify(place))) ?? route[0];
    return { before, after: edited.find(({ file, key }) => file === sides.follow(before.file) && key === before.key) };
  };
}

function locateSteps({ tasks }: ConfigSide, sides: ConfigSides): LocatedStep[] {
  return tasks.flatMap((task) => task.steps.map((step) => ({ step, task, taskId: identifyTask(task, sides) })));
}

export function identifyTask({ arena, file, name }: Task, sides: ConfigSides): string {
  return `${arena}\0${identifyOwner({ file, owner: name }, sides)}`;
}

function measureReach({ limits }: CommandStep): number {
  return Math.min(REACH.pullRequests, ...limits.map(({ reach }) => reach));
}

/** A key without the name of its job and the number of its step, which may both have changed. */
function dropOwner(key: string): string {
  return key.replace(/^jobs\.[^.]+|\[\d+\]|\.\d+(?=\.)/g, '');
}
