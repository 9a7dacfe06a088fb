// Runs a runner's tests on its latest release, which it installs outside the checkout. dist/ must be built.
// Further arguments go to Vitest: `node test/latest.mjs mocha -t "a second run"`.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { x } from 'tinyexec';
import { ensureVenv } from './support/venv.mjs';

const here = import.meta.dirname;
/** These have a row for every runner. */
const SHARED_TESTS = ['launch/no-config', 'mutation/runners'];

/** Each installs into `folder`, and gives the variables that lead test/support/project.ts there. */
const RUNNERS = {
  jest: (folder) => replacePinned('jest', folder),
  vitest: (folder) => replacePinned('vitest', folder),
  mocha: (folder) => replacePinned('mocha', folder),
  playwright: (folder) => replacePinned('playwright', folder),
  pytest: installPytest,
  'node-test': takeThisNode,
};

/** Ends this script if the program fails. */
async function run(program, args, nodeOptions) {
  const { exitCode } = await x(program, args, { nodePath: false, nodeOptions: { stdio: 'inherit', ...nodeOptions } });
  if (exitCode !== 0) process.exit(exitCode ?? 1);
}

/** Installs the packages of the runner's newest folder in test/runners. The tests' projects then get them in its place. */
async function replacePinned(runner, folder) {
  const pinned = fs
    .readdirSync(path.join(here, 'runners'))
    .filter((name) => name.split('-')[0] === runner)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
  const manifest = JSON.parse(fs.readFileSync(path.join(here, 'runners', pinned, 'package.json'), 'utf8'));
  const specs = Object.keys(manifest.devDependencies).map((name) => `${name}@latest`);
  const cwd = path.join(folder, pinned);
  fs.mkdirSync(cwd);
  fs.writeFileSync(path.join(cwd, 'package.json'), '{ "private": true }\n');
  const flags = ['--save-dev', '--prefer-online', '--ignore-scripts', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, ...specs], { cwd });
  await run('npm', ['list'], { cwd });
  return { TESTS_LATEST_RUNNER: cwd };
}

async function installPytest(folder) {
  const requirements = path.join(folder, 'requirements.txt');
  fs.writeFileSync(requirements, fs.readFileSync(path.join(here, 'requirements.txt'), 'utf8').replace(/[<>=].*/g, ''));
  const bin = ensureVenv(path.join(folder, 'venv'), requirements);
  await run(path.join(bin, 'python'), ['-m', 'pip', 'freeze']);
  return { TESTS_PYTEST_BIN: bin };
}

/** node:test is part of Node, so this script must be started with the latest Node. */
function takeThisNode() {
  console.log(`node:test of Node ${process.versions.node}`);
  return { TESTS_NODE_BIN: path.dirname(process.execPath) };
}

const [runner = '', ...vitestArgs] = process.argv.slice(2);
if (!Object.hasOwn(RUNNERS, runner)) {
  console.error(`Name one of these runners: ${Object.keys(RUNNERS).join(', ')}.`);
  process.exit(2);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-latest-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
const env = await RUNNERS[runner](folder);
const tests = [path.join(here, 'run.mjs'), `reporter-${runner}/`, ...SHARED_TESTS, ...vitestArgs];
await run(process.execPath, tests, { env });
