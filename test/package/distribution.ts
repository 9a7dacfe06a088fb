// The forms in which the package reaches a user.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { x } from 'tinyexec';
import { Project, ROOT, temporaryFolder } from '../support/project.ts';

export const VERSION: string = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).version;

/** A repository of the working tree, so that what is not committed yet is tested too. Nothing in it is installed or built. */
export function copyRepository() {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const isFile = (file: string) => fs.statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.isFile();
  const files = listed.split('\0').filter(isFile);
  const copy = new Project(Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(ROOT, file))])));
  copy.git('clean', '--force', '-dx');
  return copy.dir;
}

/** Installs into an empty project, and gives its node_modules. */
export async function installPackage(spec: string) {
  const folder = temporaryFolder('installed');
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }');
  const options = { nodePath: false, nodeOptions: { cwd: folder } };
  const { exitCode, stderr } = await x('npm', ['install', '--no-audit', '--no-fund', spec], options);
  if (exitCode !== 0) throw new Error(`${spec} could not be installed:\n${stderr}`);
  return path.join(folder, 'node_modules');
}
