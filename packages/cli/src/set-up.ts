// The conversation of `init`: say what was found, ask what no flag gave, show the changes, and write them.
import {
  AGENT_SETTINGS,
  type AgentName,
  applyInit,
  type CiService,
  type InitChoices,
  isEmptyPlan,
  planInit,
  type Survey,
  surveyProject,
} from '@test-receipt/integrations';
import { TestReceiptError } from '@test-receipt/receipt';
import type { InitFlags } from './commands/init.ts';
import { CI_TITLES, renderNextSteps, renderPlan, renderSurvey } from './formats/text-init.ts';

export async function setUp(command: string[], flags: InitFlags): Promise<void> {
  const survey = surveyProject('.', command);
  console.log(renderSurvey(survey));
  const asks = !flags.yes && process.stdin.isTTY && process.stdout.isTTY;
  const given: InitChoices = {
    ci: flags.ci === 'none' ? undefined : (flags.ci ?? survey.ci),
    agents: flags.agent?.filter((name) => name !== 'none') ?? survey.agents,
  };
  const choices = asks ? await askForChoices(survey, flags) : given;
  if (!choices) return console.log('Nothing was written.');

  const plan = planInit(survey, choices);
  if (isEmptyPlan(plan)) return console.log(renderNextSteps(survey, plan, 'All is set up. Nothing was changed.', []));
  console.log(renderPlan(plan));
  if (!flags.yes && !asks) {
    throw new TestReceiptError(
      'usage',
      'Nothing was written, since there is no terminal to ask on.',
      'Add --yes to make these changes.',
    );
  }
  if (asks && !(await askToWrite())) return console.log('Nothing was written.');
  await applyInit(plan);
  console.log(renderNextSteps(survey, plan, 'Done.', plan.remarks));
}

/** Undefined if the user breaks off. */
async function askForChoices(survey: Survey, flags: InitFlags): Promise<InitChoices | undefined> {
  const { isCancel, multiselect, select } = await import('@clack/prompts');
  const services = Object.entries({ ...CI_TITLES, none: 'None' }) as [CiService | 'none', string][];
  const ci =
    flags.ci ??
    (await select({
      message: 'Which CI service gets a job?',
      options: services.map(([value, label]) => ({ value, label })),
      initialValue: survey.ci ?? 'none',
    }));
  if (isCancel(ci)) return undefined;
  const agents =
    flags.agent ??
    (await multiselect({
      message: 'Which coding agents get a hook? (Space picks, Enter goes on)',
      options: Object.entries(AGENT_SETTINGS).map(([name, { title }]) => ({ value: name as AgentName, label: title })),
      initialValues: survey.agents,
      required: false,
    }));
  if (isCancel(agents)) return undefined;
  return { ci: ci === 'none' ? undefined : ci, agents: agents.filter((name) => name !== 'none') };
}

async function askToWrite(): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message: 'Make these changes?' })) === true;
}
