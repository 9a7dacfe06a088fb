// The jobs of a GitLab pipeline.
import { readCondition } from './conditions.ts';
import { type Limit, type Place, REACH, readLimit, type Task } from './model.ts';
import { isCheck } from './programs.ts';
import { createStep, type FindScripts, MAX_STEPS, readSteps } from './steps.ts';
import { type ConfigValue, formatValue, getEntry, listEntries, listItems, listScalars, readScalar } from './value.ts';

const NO_JOB = /^(\..*|default|include|stages|variables|workflow|image|services|cache|before_script|after_script)$/;

export function readGitlabJobs(file: string, root: ConfigValue, findScripts: FindScripts): Task[] {
  const shared = { findScripts, folder: '.', budget: { steps: MAX_STEPS } };
  const workflowRules = getEntry(root, 'workflow', 'rules');
  const ofWorkflow = readRules(workflowRules && { file, owner: '', key: 'workflow.rules', value: workflowRules });

  const jobs = listEntries(root).filter(([name]) => !NO_JOB.test(name));
  const tasks = jobs.map(([name]): Task => {
    const locate = (key: string): Place | undefined => {
      const value = findInherited(root, name, key) ?? getEntry(root, 'default', key);
      return value && { file, owner: name, key: `${name}.${key}`, value };
    };
    const limits = [...ofWorkflow, ...readLimits(locate)];
    const scripts = ['before_script', 'script'].flatMap((key) => locate(key) ?? []);
    const steps = scripts.flatMap((place) =>
      readSteps(
        listScalars(place.value).join('\n'),
        { ...shared, limits, route: [place] },
        { errexit: true, pipefail: true },
      ),
    );
    const retry = steps.some(isCheck) ? locate('retry') : undefined;
    // A retry for a broken runner alone gives the tests no second try.
    const when = listScalars(getEntry(retry?.value, 'when'));
    const repeatsTests = retry && (when.length === 0 || when.some((each) => /^(always|script_failure)$/.test(each)));
    const settings = repeatsTests
      ? [{ tool: 'gitlab', name: 'retry', value: getEntry(retry.value, 'max') ?? retry.value, place: retry }]
      : [];
    return { arena: 'ci', file, name, steps, settings };
  });

  const included = listItems(getEntry(root, 'include')).map((value) => {
    const source = formatValue(getEntry(value, 'local') ?? getEntry(value, 'file') ?? value).split('@')[0]!;
    const route: [Place] = [{ file, owner: 'include', key: 'include', value }];
    return createStep('unknown', source, [], { ...shared, limits: [], route });
  });
  return [...tasks, { arena: 'ci', file, name: 'include', steps: included, settings: [] }];
}

/** A key of a job, or else of the last job that it `extends` and that has the key. */
function findInherited(root: ConfigValue, job: string, key: string): ConfigValue | undefined {
  const names = new Set([job]);
  for (const name of names) {
    const value = getEntry(root, name, key);
    if (value) return value;
    for (const parent of listScalars(getEntry(root, name, 'extends')).reverse()) names.add(parent);
  }
  return undefined;
}

function readLimits(locate: (key: string) => Place | undefined): Limit[] {
  const listRefs = (value: ConfigValue): string[] => listScalars(getEntry(value, 'refs') ?? value);
  const namesChanges = (value: ConfigValue): boolean =>
    listRefs(value).some((ref) => /^(merge_requests|branches|pushes)$/.test(ref));
  const measureOnly = (value: ConfigValue): number => {
    if (listRefs(value).length === 0 || namesChanges(value)) return REACH.pullRequests;
    return listRefs(value).every((ref) => /^(tags|schedules|web|triggers)$/.test(ref))
      ? REACH.none
      : REACH.someBranches;
  };
  return [
    ...readRules(locate('rules')),
    ...readLimit(locate('allow_failure'), 'may-fail', (value) => readScalar(value) !== 'false'),
    ...readLimit(locate('when'), 'switched-off', isSwitchedOff),
    ...readLimit(locate('only'), 'not-on-pull-requests', measureOnly),
    ...readLimit(locate('except'), 'not-on-pull-requests', namesChanges),
  ];
}

/** The first rule that may hold for a merge request decides. */
function readRules(place: Place | undefined): Limit[] {
  if (!place) return [];
  let reach: number = REACH.none;
  for (const rule of listItems(place.value)) {
    const condition = getEntry(rule, 'if');
    const limit = readCondition(condition && { ...place, value: condition }).find(
      (each) => each.reach < REACH.pullRequests,
    );
    const isOff = isSwitchedOff(getEntry(rule, 'when'));
    if (limit && !isOff) reach = Math.max(reach, limit.reach);
    // A rule that leaves out drafts, say, leaves the other merge requests to the rules below it.
    const holdsAlways = !condition || /^[^&]*==\s*["']merge_request_event["']$/.test(formatValue(condition));
    if (limit || (isOff && !holdsAlways)) continue;
    if (isOff) return [{ reach, reason: condition ? 'not-on-pull-requests' : 'switched-off', place }];
    return readLimit(place, 'may-fail', () => readScalar(getEntry(rule, 'allow_failure')) === 'true');
  }
  return [{ reach, reason: 'not-on-pull-requests', place }];
}

function isSwitchedOff(when: ConfigValue | undefined): boolean {
  return /^(manual|never|on_failure)$/.test(readScalar(when) ?? '');
}
