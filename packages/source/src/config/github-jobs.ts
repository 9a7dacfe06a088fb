// The jobs of a GitHub workflow, or the steps of a composite action.
import { posix } from 'node:path';
import { readCondition } from './conditions.ts';
import { type CommandStep, type Limit, type Place, REACH, readLimit, type Setting, type Task } from './model.ts';
import { classifyName, isCheck } from './programs.ts';
import { createStep, type FindScripts, MAX_STEPS, readSteps, type StepContext } from './steps.ts';
import { type ConfigValue, formatValue, getEntry, listEntries, listItems, listScalars, readScalar } from './value.ts';

/** Gives the place of a key within a job or step, if it is there. */
type Locate = (...path: string[]) => Place | undefined;

/** The inputs in which actions take a command to run, as ours does in `record`. */
const COMMAND_INPUTS = ['record', 'run', 'command'];
const IGNORES_CODE = /^(\*\*?(\/\*+)?(\.([jt]s|py))?|(src|lib|tests?)\/\*\*)$/;

export function readGithubJobs(file: string, root: ConfigValue, findScripts: FindScripts): Task[] {
  const composite = getEntry(root, 'runs');
  const jobs: [string, ConfigValue][] = composite ? [['runs', composite]] : listEntries(getEntry(root, 'jobs'));
  const inWorkflow = createLocator(file, '', '', root);
  return jobs.map(([name, job]) => {
    const prefix = composite ? 'runs.' : `jobs.${name}.`;
    const inJob = createLocator(file, name, prefix, job);
    const limits = [...readLimit(inWorkflow('on'), 'not-on-pull-requests', measureTriggers), ...readLimits(inJob)];
    const context = { findScripts, budget: { steps: MAX_STEPS } };
    const inSteps = listItems(getEntry(job, 'steps')).map((step, n) =>
      createLocator(file, name, `${prefix}steps[${n}].`, step),
    );
    const steps = [inJob, ...inSteps].flatMap((inStep) => {
      const readDefault = (key: string): string | undefined =>
        readScalar((inStep(key) ?? inJob('defaults', 'run', key) ?? inWorkflow('defaults', 'run', key))?.value);
      const folder = posix.join(readDefault('working-directory') ?? '.', '.').replace(/\/$/, '');
      const own = { ...context, folder, limits: inStep === inJob ? limits : [...limits, ...readLimits(inStep)] };
      const run = inStep('run');
      // Only a shell that is named gets `pipefail`.
      const options = { errexit: true, pipefail: readDefault('shell') !== undefined };
      return run ? readSteps(formatValue(run.value), { ...own, route: [run] }, options) : readAction(inStep, own);
    });
    const settings = [inWorkflow, inJob, ...inSteps].flatMap((locate) => readTable('env', 'env', locate));
    return { arena: 'ci', file, name, steps, settings };
  });
}

function createLocator(file: string, owner: string, prefix: string, table: ConfigValue): Locate {
  return (...path) => {
    const value = getEntry(table, ...path);
    return value && { file, owner, key: prefix + path.join('.'), value };
  };
}

function readTable(tool: string, key: string, locate: Locate): Setting[] {
  return listEntries(locate(key)?.value).map(([name, value]) => ({ tool, name, value, place: locate(key, name)! }));
}

function readAction(locate: Locate, shared: Omit<StepContext, 'route'>): CommandStep[] {
  const uses = locate('uses');
  if (!uses) return [];
  const commands = COMMAND_INPUTS.flatMap((input) => locate('with', input) ?? []).flatMap((place) =>
    readSteps(formatValue(place.value), { ...shared, route: [place] }, { errexit: true }),
  );
  const action = formatValue(uses.value).split('@')[0]!;
  const kind = classifyAction(action);
  const tool = kind === 'receipt' ? 'test-receipt' : action;
  const judge = kind === 'receipt' ? locate('with', 'judge') : undefined;
  const limits = [...shared.limits, ...readLimit(judge, 'switched-off', (value) => readScalar(value) === 'false')];
  const step = createStep(kind, tool, [], { ...shared, limits, route: [uses] });
  const settings = [step, ...commands].some(isCheck) ? readTable(tool, 'with', locate) : [];
  return [{ ...step, settings }, ...commands];
}

function classifyAction(action: string): CommandStep['kind'] {
  if (/(^|\/)test-receipt$/.test(action)) return 'receipt';
  const kind = classifyName(action.replace(/^.*\.github\/\w+\//, ''));
  // What a reusable workflow or an action of the project's own does is written elsewhere.
  if (action.startsWith('./') || action.includes('.github/')) return isCheck({ kind }) ? 'any' : kind;
  return kind === 'unknown' || kind === 'any' ? 'setup' : kind;
}

/** A `continue-on-error` that depends on the matrix is how a new version is tried out. */
function readLimits(locate: Locate): Limit[] {
  const isTrue = (value: ConfigValue): boolean => /^(\$\{\{)?\s*true\s*(\}\})?$/.test(formatValue(value));
  return [...readCondition(locate('if')), ...readLimit(locate('continue-on-error'), 'may-fail', isTrue)];
}

function measureTriggers(value: ConfigValue): number {
  const events = value.kind === 'table' ? [...value.entries.keys()] : listScalars(value);
  return Math.max(REACH.none, ...events.map((event) => measureTrigger(event, getEntry(value, event))));
}

function measureTrigger(event: string, filters: ConfigValue | undefined): number {
  const read = (key: string): string[] => listScalars(getEntry(filters, key));
  if (read('paths-ignore').some((glob) => IGNORES_CODE.test(glob))) return REACH.none;
  if (event === 'workflow_call' || event === 'merge_group') return REACH.pullRequests;
  if (/^pull_request(_target)?$/.test(event))
    return read('types').length === 0 || read('types').includes('synchronize') ? REACH.pullRequests : REACH.none;
  if (event !== 'push') return REACH.none;
  const branches = read('branches');
  if (branches.length > 0) return branches.some((glob) => /^\*+$/.test(glob)) ? REACH.pushes : REACH.someBranches;
  return read('tags').length > 0 && read('branches-ignore').length === 0 ? REACH.none : REACH.pushes;
}
