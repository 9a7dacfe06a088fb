// `init`: everything is read and planned first, so a faulty file stops it before anything is written.
import fs from 'node:fs';
import path from 'node:path';
import { compileGlobs, POLICY_FILE, TestReceiptError } from '@test-receipt/receipt';
import { tryGit } from '@test-receipt/record';
import type { Step } from '@test-receipt/sandbox';
import { formatCommand } from '@test-receipt/verify';
import { AGENT_SETTINGS, type AgentName } from '../agents/settings.ts';
import type { CiProject } from '../jobs/project.ts';
import { addItem, addProperty } from './add-to-json.ts';
import { findToolCommand, planHook } from './plan-hook.ts';
import { type JobPlan, planJob } from './plan-job.ts';
import type { CiService, Survey } from './survey.ts';
import {
  findListing,
  locateInstall,
  packTool,
  planRelisting,
  runStep,
  TOOL_FOLDER,
  TOOL_TARBALL,
} from './tool-copy.ts';
import { type FileEdit, readUserFile, writeUserFile } from './user-file.ts';

export interface InitChoices {
  ci: CiService | undefined;
  agents: AgentName[];
}

export interface InitPlan {
  root: string;
  edits: FileEdit[];
  /** The path at which test-receipt is to be packed, for the CI job to install. */
  tarball: string | undefined;
  /** The command that makes package.json list that tarball. */
  relisting: Step | undefined;
  /** What is left for the user to do or to know, in sentences. */
  remarks: string[];
  /** How the user starts test-receipt in the project's folder. */
  tool: string;
}

const SCHEMA = './node_modules/test-receipt/dist/policy.schema.json';

export function planInit(survey: Survey, { ci, agents }: InitChoices): InitPlan {
  const { root, node } = survey;
  const listing = findListing(survey);
  const tool = listing ? { folder: locateInstall(survey, listing) } : { folder: '.', spec: `./${TOOL_TARBALL}` };
  const job = ci && planJob(ci, survey, { ...describeProject(survey), tool });
  const relisting = job && node && listing?.isOutOfReach ? planRelisting(root, node, listing) : undefined;
  const hasTarball = fs.existsSync(path.join(root, TOOL_TARBALL));
  const tarball = !hasTarball && (relisting || (job?.isNew && !listing)) ? TOOL_TARBALL : undefined;

  const files = [...(job?.files ?? []), ...agents.map((name) => planHook(name, survey))];
  const guarded = [POLICY_FILE, ...files.map((file) => file.path), ...(hasTarball || tarball ? [TOOL_FOLDER] : [])];
  // Many a .gitignore has *.tgz.
  const unignore = tarball ? [{ ...readUserFile(root, `${TOOL_FOLDER}/.gitignore`), newText: '!*.tgz\n' }] : [];
  const edits = [planPolicy(survey, guarded), ...files, ...unignore.filter(({ text }) => text === undefined)];
  return {
    root,
    edits: edits.filter(({ text, newText }) => text !== newText),
    tarball,
    relisting,
    remarks: listRemarks(survey, agents, job, guarded),
    tool: findToolCommand(survey)?.[0]?.replace(/^(npx|yarn)$/, '$1 test-receipt') ?? 'test-receipt',
  };
}

export function isEmptyPlan({ edits, tarball, relisting }: InitPlan): boolean {
  return edits.length === 0 && !tarball && !relisting;
}

/** If a step fails, a second run does what is left. */
export async function applyInit({ root, edits, tarball, relisting }: InitPlan): Promise<void> {
  if (tarball) await packTool(root);
  for (const edit of edits) writeUserFile(root, edit);
  if (relisting) await runStep(root, relisting);
}

function describeProject({ defaultBranch, tests, node, python }: Survey): CiProject {
  const { argv, directory: folder, junit, isUsual } = tests;
  // The job makes an environment of its own, and puts it on the PATH.
  const command = isUsual && argv.length === 1 && /pytest/.test(argv[0]!) ? ['pytest'] : argv;
  return { defaultBranch, folder, command, junit, node, python };
}

/** A command that `check` finds by itself is not written down, since any other, as for one file, would then be a hold. */
function planPolicy({ root, policy, tests }: Survey, guarded: string[]): FileEdit {
  const found = readUserFile(root, POLICY_FILE);
  const file = { path: POLICY_FILE, text: found.text ?? '{}\n' };
  if (found.text === undefined && fs.existsSync(path.join(root, SCHEMA)))
    file.text = addProperty(file, ['$schema'], SCHEMA);
  if (policy.command && formatCommand(policy.command) !== formatCommand(tests.argv)) {
    const message = `${POLICY_FILE} names another test command: ${formatCommand(policy.command)}.`;
    throw new TestReceiptError('usage', message, 'Edit it there, or give init none. Nothing was written.');
  }
  if (!tests.isUsual && tests.directory === '.') file.text = addProperty(file, ['command'], tests.argv);
  if (tests.junit) file.text = addProperty(file, ['junit'], tests.junit);
  const isProtected = compileGlobs(policy.protect);
  for (const each of guarded.filter((name) => !isProtected(name))) file.text = addItem(file, ['protect'], each);
  return { ...found, newText: file.text };
}

function listRemarks(survey: Survey, agents: AgentName[], job: JobPlan | undefined, guarded: string[]): string[] {
  const { root, tests, policy, defaultBranch } = survey;
  const ignored = tryGit(['check-ignore', '--', ...guarded], { cwd: root })
    .stdout.split('\n')
    .filter(Boolean);
  const preparation = policy.command ? [] : (tests.recipe?.preparation ?? []);
  const remarks = [
    ...preparation.map((step) => `For ${tests.recipe?.runner}: ${step}`),
    job?.foundIn && `${job.foundIn} runs test-receipt already, so no job was added.`,
    ...ignored.map((file) => `Git ignores ${file}, so it is neither shared nor protected.`),
    agents.length > 0 && !findToolCommand(survey) && 'The hook needs test-receipt in the project or on the PATH.',
    ...agents.map((name) => AGENT_SETTINGS[name].firstStep),
    `Commit these files. The policy is in force once ${defaultBranch} has it.`,
    job?.isNew &&
      'The job installs the packages and runs the tests. Add any build, service or variable that they need.',
    job?.isNew && 'Make the job test-receipt a required check, and give the protected files a code owner.',
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}
