import fs from 'node:fs';
import path from 'node:path';
import { findOnPath } from '@test-receipt/record';
import { listFolderChain } from '@test-receipt/sandbox';
import { formatCommand } from '@test-receipt/verify';
import { AGENT_SETTINGS, type AgentName } from '../agents/settings.ts';
import { addItem, addProperty, readJsonValue } from './add-to-json.ts';
import type { Survey } from './survey.ts';
import { type FileEdit, readUserFile } from './user-file.ts';

const RUNS_HOOK = /test-receipt\S* hook\b/;

/** The agent's settings with the hook at its start and its stop. An event that has the hook stays as it is. */
export function planHook(name: AgentName, survey: Survey): FileEdit {
  const agent = AGENT_SETTINGS[name];
  const found = readUserFile(survey.root, agent.file);
  const file = { path: agent.file, text: found.text?.trim() ? found.text : '{}\n' };
  if (agent.version) file.text = addProperty(file, ['version'], agent.version);
  for (const [event, item] of Object.entries(agent.buildHooks(formatHookCommand(name, survey)))) {
    const present = JSON.stringify(readJsonValue(file, ['hooks', event]) ?? []);
    if (!RUNS_HOOK.test(present)) file.text = addItem(file, ['hooks', event], item);
  }
  return { ...found, newText: file.text };
}

/** How test-receipt is started from the root. Undefined if it is neither in the project nor on the PATH. */
export function findToolCommand({ root, tests }: Survey): string[] | undefined {
  for (const folder of listFolderChain(tests.directory)) {
    const has = (file: string): boolean => fs.existsSync(path.join(root, folder, file));
    const isBelow = folder !== '.';
    if (has('node_modules/test-receipt'))
      return ['npx', '--no', ...(isBelow ? ['--prefix', folder] : []), 'test-receipt'];
    if (has('.pnp.cjs')) return ['yarn', ...(isBelow ? ['--cwd', folder] : []), 'test-receipt'];
  }
  // npx puts what it fetched for one run on the PATH.
  return /^(?!.*[/\\]_npx[/\\])./.test(findOnPath('test-receipt') ?? '') ? ['test-receipt'] : undefined;
}

function formatHookCommand(name: AgentName, survey: Survey): string {
  const { directory, argv, isUsual } = survey.tests;
  const found = findToolCommand(survey) ?? ['test-receipt'];
  // Gemini takes a shell's exit 127 for an order to go on. Where test-receipt is missing, npx exits 1.
  const tool = name === 'gemini' && found.length === 1 ? ['npx', '--no', ...found] : found;
  return formatCommand([
    ...tool,
    'hook',
    ...(AGENT_SETTINGS[name].isNamed ? ['--agent', name] : []),
    ...(directory === '.' ? [] : ['--directory', directory, ...(isUsual ? [] : ['--', ...argv])]),
  ]);
}
