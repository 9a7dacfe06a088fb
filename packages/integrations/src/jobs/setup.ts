// The shell commands that GitHub's job and GitLab's share.
import path from 'node:path';
import { listFolderChain } from '@test-receipt/sandbox';
import type { CiProject, NodeSetup, PythonSetup, ToolSource } from './project.ts';

export const DEFAULT_NODE = '24';
export const DEFAULT_PYTHON = '3.13';
/** Where test-receipt is installed apart from the project's packages, which npm would rearrange. */
const OWN_PREFIX = '.test-receipt-tool';

/** Commands for a POSIX shell, and the folder that they run in. */
export interface Script {
  folder: string;
  lines: string[];
}

export function quoteWords(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** What follows `test-receipt run`. */
export function formatRunArguments({ junit = [], command }: CiProject): string {
  const flags = junit.flatMap((glob) => ['--junit', glob]);
  return quoteWords([...flags, ...(flags.length > 0 ? ['--'] : []), ...command]);
}

export function locateNodeModules(project: CiProject): string {
  const { folder, spec } = resolveTool(project);
  return path.posix.join(folder, spec ? OWN_PREFIX : '.', 'node_modules');
}

function resolveTool({ tool, node, folder }: CiProject): ToolSource {
  return tool ?? { folder: node?.folder ?? folder };
}

/** Yarn's default linker makes no node_modules, and the job takes test-receipt from there. */
export function listVariables({ node }: CiProject): Record<string, string> | undefined {
  return node?.manager === 'yarn-berry' ? { YARN_NODE_LINKER: 'node-modules' } : undefined;
}

/** Installs the project's Node packages, and test-receipt where it is none of them. */
export function listNodeScripts(project: CiProject): Script[] {
  const { node } = project;
  const { folder, spec } = resolveTool(project);
  const scripts = node ? [{ folder: node.folder, lines: listNodeInstall(node) }] : [];
  if (node && !spec && listFolderChain(folder).includes(node.folder)) return scripts;
  // Without --prefix, npm would install into the nearest folder above that has a package.json.
  const install = ['npm', 'install', '--prefix', spec ? OWN_PREFIX : '.', '--no-save', ...(spec ? [spec] : [])];
  return [...scripts, { folder, lines: [quoteWords(install)] }];
}

function listNodeInstall({ manager, managerVersion = 'latest', hasLockfile }: NodeSetup): string[] {
  const install = (program: string, frozen: string): string => `${program} install${hasLockfile ? ` ${frozen}` : ''}`;
  const installManager = quoteWords(['npm', 'install', '--global', `${manager}@${managerVersion}`]);
  switch (manager) {
    case 'npm':
      return [hasLockfile ? 'npm ci' : 'npm install --no-package-lock'];
    case 'pnpm':
    case 'bun':
      return [installManager, install(manager, '--frozen-lockfile')];
    case 'yarn':
      return [install('yarn', '--frozen-lockfile')];
    case 'yarn-berry':
      // Node has no Corepack from 25 on, and --force lets it replace the image's Yarn 1.
      return [
        'npm install --global --force corepack',
        hasLockfile ? 'yarn install --immutable' : 'yarn install --no-immutable',
      ];
  }
}

/** Fills the active `.venv`. It needs pipx, which keeps a manager's own packages out of that environment. */
export function listPythonInstall({ manager, pipArguments = ['pytest'] }: PythonSetup): string[] {
  switch (manager) {
    case 'pip':
      return [quoteWords(['python', '-m', 'pip', 'install', ...pipArguments])];
    case 'uv':
      return ['pipx install uv', 'uv sync --all-extras'];
    case 'poetry':
      return ['pipx install poetry', 'poetry install --all-extras'];
    case 'pipenv':
      return ['pipx install pipenv', 'pipenv install --dev'];
  }
}
