// test-receipt has no public address. Where a CI job could not install it, a tarball of it goes into the repository.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { copyPath, discardFolder, startProgram, toRepoPath, tryGit } from '@test-receipt/record';
import { listFolderChain, readManifest, type Step } from '@test-receipt/sandbox';
import { formatCommand } from '@test-receipt/verify';
import type { NodeSetup } from '../jobs/project.ts';
import type { Survey } from './survey.ts';

export const TOOL_FOLDER = '.test-receipt';
export const TOOL_TARBALL: string = `${TOOL_FOLDER}/test-receipt.tgz`;

/** How a package.json of the project lists test-receipt. */
export interface Listing {
  folder: string;
  /** It names a path that a fresh clone on another machine lacks. */
  isOutOfReach: boolean;
}

const LOCAL_PATH = /^(?:(?:git\+)?file:(?:\/\/)?|link:|portal:|(?=[./~]))(.*)/;
const MAX_OUTPUT_LINES = 10;

export function findListing({ root, tests }: Survey): Listing | undefined {
  for (const folder of listFolderChain(tests.directory)) {
    const { dependencies, devDependencies } = readManifest(path.join(root, folder)) ?? {};
    const spec = devDependencies?.['test-receipt'] ?? dependencies?.['test-receipt'];
    if (spec === undefined) continue;
    const local = LOCAL_PATH.exec(spec)?.[1];
    return { folder, isOutOfReach: local !== undefined && !travels(root, folder, local) };
  }
  return undefined;
}

/** The folder whose node_modules gets test-receipt. All managers but pnpm hoist it to the root of a workspace. */
export function locateInstall({ root, node }: Survey, { folder }: Listing): string {
  const isHoisted =
    node &&
    node.manager !== 'pnpm' &&
    listFolderChain(folder).includes(node.folder) &&
    !fs.existsSync(path.join(root, folder, 'node_modules/test-receipt'));
  return isHoisted ? node.folder : folder;
}

function travels(root: string, folder: string, local: string): boolean {
  if (path.isAbsolute(local) || local.startsWith('~')) return false;
  const file = toRepoPath(root, local, path.join(root, folder));
  return !file.startsWith('../') && !tryGit(['check-ignore', '--quiet', '--', file], { cwd: root }).ok;
}

/** The command that makes a package.json list the repository's own tarball. */
export function planRelisting(root: string, { manager }: NodeSetup, { folder }: Listing): Step {
  const cwd = path.join(root, folder);
  const spec = `test-receipt@file:${path.posix.relative(folder, TOOL_TARBALL)}`;
  const commands: Record<NodeSetup['manager'], string[]> = {
    npm: ['npm', 'install', '-D'],
    pnpm: ['pnpm', 'add', '-D', ...(fs.existsSync(path.join(cwd, 'pnpm-workspace.yaml')) ? ['-w'] : [])],
    yarn: ['yarn', 'add', '-D', '-W'],
    'yarn-berry': ['yarn', 'add', '-D'],
    bun: ['bun', 'add', '-D'],
  };
  return { argv: [...commands[manager], spec], directory: folder };
}

/** Packs the running release. It is packed from a copy with no scripts, since npm would run `prepare`, which builds. */
export async function packTool(root: string): Promise<void> {
  // The bundle that this file becomes part of lies directly in dist/.
  const home = path.dirname(import.meta.dirname);
  const manifest = JSON.parse(fs.readFileSync(path.join(home, 'package.json'), 'utf8')) as { files: string[] };
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-pack-'));
  try {
    for (const name of [...manifest.files, 'LICENSE', 'README.md'].filter((each) =>
      fs.existsSync(path.join(home, each)),
    ))
      copyPath(path.join(home, name), path.join(copy, name));
    const shipped = { ...manifest, scripts: undefined, devDependencies: undefined };
    fs.writeFileSync(path.join(copy, 'package.json'), `${JSON.stringify(shipped, null, 2)}\n`);
    await runStep(copy, { argv: ['npm', 'pack', '--pack-destination', '.'], directory: '.' });
    const tarball = fs.readdirSync(copy).find((name) => name.endsWith('.tgz'))!;
    fs.mkdirSync(path.join(root, TOOL_FOLDER), { recursive: true });
    fs.copyFileSync(path.join(copy, tarball), path.join(root, TOOL_TARBALL));
  } finally {
    discardFolder(copy);
  }
}

export async function runStep(root: string, { argv, directory }: Step): Promise<void> {
  let output = '';
  try {
    const child = startProgram(argv, { cwd: path.join(root, directory), stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text) => (output += text));
    await once(child, 'close');
    if (child.exitCode === 0) return;
  } catch (error) {
    output = String(error);
  }
  const end = output.trim().split('\n').slice(-MAX_OUTPUT_LINES).join('\n');
  throw new TestReceiptError('cannot-tell', `${formatCommand(argv)} failed:\n${end}`, 'Mend that, and run init again.');
}
