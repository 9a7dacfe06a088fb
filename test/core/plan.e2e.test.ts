import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { planCheck } from '@test-receipt/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { IS_WINDOWS, withSlashes, writeProgram } from '../support/platform.ts';
import { type Files, Project, temporaryFolder } from '../support/project.ts';
import { manifest } from './checked-project.ts';

beforeEach(() => {
  for (const name of ['GITHUB_BASE_REF', 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME', 'VIRTUAL_ENV']) vi.stubEnv(name, '');
});
afterEach(() => void vi.unstubAllEnvs());

const baseIn = (cwd: string, base?: string) => planCheck({ cwd, base, command: ['x'] }).base.commit;
const refusal = (message: RegExp, nextStep: RegExp) =>
  expect.objectContaining({ message: expect.stringMatching(message), nextStep: expect.stringMatching(nextStep) });

/** `feature`, which is checked out, left `main` at `fork`, and both have moved on. */
function forked() {
  const project = new Project();
  const fork = project.git('rev-parse', 'HEAD').trim();
  project.write({ a: '' }).commit().git('checkout', '--quiet', '-b', 'feature', fork);
  return { project: project.write({ b: '' }).commit(), fork };
}

function cloneOf(project: Project, ...flags: string[]) {
  const clone = temporaryFolder('clone');
  project.git('checkout', '--quiet', '@{-1}');
  project.git('clone', '--quiet', '--branch=feature', ...flags, pathToFileURL(project.dir).href, clone);
  return clone;
}

describe('base', () => {
  it('is the merge base with the default branch, or with --base', () => {
    const { project, fork } = forked();
    expect([baseIn(project.dir), baseIn(project.dir, 'main'), baseIn(project.dir, 'HEAD~1')]).toEqual([
      fork,
      fork,
      fork,
    ]);
    expect(planCheck({ cwd: project.dir, base: 'main', exactBase: true, command: ['x'] }).base.commit).toBe(
      project.git('rev-parse', 'main').trim(),
    );
  });

  it('is HEAD on the only branch, whatever its name', () => {
    const project = new Project().commit();
    project.git('branch', '--move', 'wip');
    expect(baseIn(project.dir)).toBe(project.git('rev-parse', 'HEAD').trim());
    project.git('branch', 'other');
    expect(() => baseIn(project.dir)).toThrow(refusal(/default branch was not found/, /--base/));
  });

  it("follows the remote's default branch, so unpushed commits are part of the change", () => {
    const { project, fork } = forked();
    project.git('branch', '--move', 'main', 'canary');
    project.git('checkout', '--quiet', 'canary');
    const clone = temporaryFolder('clone');
    project.git('clone', '--quiet', '.', clone);
    project.git('-C', clone, 'commit', '--quiet', '--allow-empty', '--message=unpushed');
    expect(baseIn(clone)).toBe(project.git('rev-parse', 'canary').trim());
    expect(baseIn(clone, 'feature')).toBe(fork);
  });

  it("is found on a pull request's target branch", () => {
    const { project } = forked();
    project.git('branch', 'release');
    vi.stubEnv('GITHUB_BASE_REF', 'release');
    expect(baseIn(project.commit().dir)).toBe(project.git('rev-parse', 'release').trim());
  });

  it('is the tip of main while main is being merged in', () => {
    const { project } = forked();
    project.git('merge', '--quiet', '--no-commit', 'main');
    expect(baseIn(project.dir)).toBe(project.git('rev-parse', 'main').trim());
  });

  it.for([['--single-branch'], ['--no-single-branch']])('cannot be told in a shallow clone (%s)', ([flag]) => {
    const clone = cloneOf(forked().project, '--depth=1', flag!);
    expect(() => baseIn(clone)).toThrow(refusal(/shallow/, /--unshallow.*fetch-depth: 0/));
  });

  it('is refused by name, also if it looks like an option', () => {
    expect(() => baseIn(new Project().dir, '--all')).toThrow('no branch or commit "--all"');
    expect(() => baseIn(temporaryFolder())).toThrow(refusal(/in no git checkout/, /verify/));
  });
});

describe('the command', () => {
  const programs = temporaryFolder('bin');
  for (const name of ['pnpm', 'pytest']) writeProgram(path.join(programs, name), '');
  const inVenv = IS_WINDOWS ? '.venv/Scripts/pytest.exe' : '.venv/bin/pytest';
  const placeholder = manifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } });

  it.for<[string, Files, string, string]>([
    ['a test script', { 'package.json': `\uFEFF${manifest()}` }, '.', '.: npm test'],
    ['a pnpm lockfile', { 'package.json': manifest(), 'pnpm-lock.yaml': '' }, '.', '.: pnpm test'],
    ['a named package manager', { 'package.json': manifest({ packageManager: 'pnpm@10.0.0' }) }, '.', '.: pnpm test'],
    [
      'the nearest package',
      { 'pnpm-lock.yaml': '', 'a/package.json': manifest(), 'a/src/x': '' },
      'a/src',
      'a: pnpm test',
    ],
    [
      "Python tests beside npm's placeholder",
      { 'package.json': placeholder, 'tests/test_a.py': '' },
      'tests',
      '.: pytest',
    ],
    ['a virtual environment', { 'test_a.py': '', [inVenv]: '' }, '.', `.: ${inVenv}`],
  ])('follows from %s', ([, files, cwd, expected]) => {
    vi.stubEnv('PATH', programs + path.delimiter + process.env.PATH);
    const { directory, argv } = planCheck({ cwd: new Project(files).path(cwd) });
    expect(`${directory}: ${withSlashes(argv.join(' '))}`).toBe(expected);
  });

  it('is asked for where nothing names one', () => {
    expect(() => planCheck({ cwd: new Project().dir })).toThrow(refusal(/test command is unknown/, /after --/));
  });
});
