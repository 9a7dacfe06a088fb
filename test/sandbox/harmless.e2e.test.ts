// Base's run leaves the user's files as they were. In each case base writes "base" where head has written "head".
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { withTempDir } from '../../packages/sandbox/src/lifetime.ts';
import { createSandboxPaths, type SandboxPaths } from '../../packages/sandbox/src/paths.ts';
import { furnish } from '../../packages/sandbox/src/sandbox.ts';
import { findCheckout } from '../../packages/record/src/index.ts';
import { inShell, IS_WINDOWS, writeProgram } from '../support/platform.ts';
import { type Files, Project, ROOT, temporaryFolder } from '../support/project.ts';
import { binOf, PRINT_SITE } from '../support/venv.mjs';
import { shop, stateOf } from '../core/checked-project.ts';

afterEach(() => vi.unstubAllEnvs());

function makeFolder(files: Record<string, string>) {
  const folder = temporaryFolder('elsewhere');
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

function linkTo(target: string, file: string) {
  fs.rmSync(file, { recursive: true, force: true });
  fs.symlinkSync(target, file);
}

function inScratch<T>(project: Project, work: (place: SandboxPaths) => T, folder = '.') {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, project.env.TMPDIR);
  const checkout = findCheckout(project.path(folder));
  const options = { checkout, commit: checkout.git!.commit, directory: '.', policy: {} };
  return withTempDir(async (home) => {
    const place = createSandboxPaths(checkout.root, home);
    await furnish(place, options);
    return work(place);
  });
}

const GENERATED = { 'node_modules/generated/index.js': 'head' };

interface Layout {
  /** Folders outside the project that hold the user's files. */
  outside?: string[];
  /** The checkout, if it is not the project's root. */
  folder?: string;
  /** The file that base writes, from its root. */
  file?: string;
}

const LAYOUTS: Record<string, (project: Project) => Layout> = {
  'a node_modules of its own': (project) => (project.write(GENERATED), {}),
  'a node_modules that is a link': (project) => {
    const shared = makeFolder(GENERATED);
    linkTo(`${shared}/node_modules`, project.path('node_modules'));
    return { outside: [shared] };
  },
  'a node_modules that is a committed link': (project) => {
    const shared = makeFolder(GENERATED);
    linkTo(`${shared}/node_modules`, project.path('node_modules'));
    project.write({ '.gitignore': 'node_modules/\n' }).commit();
    return { outside: [shared] };
  },
  "a package's node_modules that is a link to the root's": (project) => {
    project.write({ ...GENERATED, 'app/package.json': '{}' }).commit();
    linkTo(project.path('node_modules'), project.path('app/node_modules'));
    return { file: 'app/node_modules/generated/index.js' };
  },
  'a package that is a link': (project) => {
    const library = makeFolder({ 'index.js': 'head' });
    linkTo(library, project.path('node_modules/generated'));
    return { outside: [library] };
  },
  'what a linked package finds above itself': (project) => {
    const monorepo = makeFolder({ ...GENERATED, 'packages/library/index.js': '' });
    linkTo(`${monorepo}/packages/library`, project.path('node_modules/library'));
    return { outside: [monorepo], file: 'node_modules/library/../../node_modules/generated/index.js' };
  },
  'a node_modules above a worktree': (project) => {
    project.write(GENERATED).git('worktree', 'add', '--quiet', '.trees/a');
    return { folder: '.trees/a', file: '../node_modules/generated/index.js' };
  },
  'a committed link into the checkout': (project) => {
    project.write({ 'notes/a.txt': 'head' });
    linkTo(project.path('notes'), project.path('latest'));
    project.commit();
    return { file: 'latest/a.txt' };
  },
  'a committed link to an ignored file': (project) => {
    project.write({ '.gitignore': 'node_modules\n*.db\n', 'dev.db': 'head' });
    linkTo(project.path('dev.db'), project.path('database'));
    project.commit();
    return { file: 'database' };
  },
};

describe('a scratch checkout', () => {
  it.for(Object.keys(LAYOUTS))('has its own of %s, as good as new each time', async (title) => {
    const project = new Project();
    const { outside = [], folder, file = 'node_modules/generated/index.js' } = LAYOUTS[title]!(project);
    const readState = () => [project.dir, ...outside].map((dir) => stateOf({ dir }));
    const before = readState();
    const overwrite = ({ root }: SandboxPaths) => {
      const found = fs.readFileSync(`${root}/${file}`, 'utf8');
      fs.writeFileSync(`${root}/${file}`, 'by base');
      return found;
    };
    const found = [await inScratch(project, overwrite, folder), await inScratch(project, overwrite, folder)];
    expect([found, readState()]).toEqual([['head', 'head'], before]);
  });

  it("leads a kept copy's links and shims to itself, whichever checkout used it before", async () => {
    const [one, other] = [new Project({ 'lib/index.js': '' }), new Project({ 'lib/index.js': '' })];
    const shared = makeFolder({ 'node_modules/.bin/tool': `exec ${other.path('lib')}` });
    fs.symlinkSync(other.path('lib'), `${shared}/node_modules/lib`);
    other.env.TMPDIR = one.env.TMPDIR!;
    for (const project of [one, other]) linkTo(`${shared}/node_modules`, project.path('node_modules'));
    await inScratch(one, () => {});
    const check = ({ root }: SandboxPaths) => {
      expect(fs.realpathSync(`${root}/node_modules/lib`)).toBe(path.join(root, 'lib'));
      expect(fs.readFileSync(`${root}/node_modules/.bin/tool`, 'utf8')).toBe(`exec ${path.join(root, 'lib')}`);
    };
    await inScratch(other, check);
    await inScratch(other, check);
  });

  it('gives a workspace package of the checkout around it the same packages as the tests', async () => {
    const project = new Project({ 'packages/ui/index.js': '' }).write(GENERATED);
    fs.symlinkSync('../packages/ui', project.path('node_modules/ui'));
    project.git('worktree', 'add', '--quiet', '.trees/a');
    const check = ({ tempDir: home }: SandboxPaths) =>
      expect(fs.realpathSync.native(`${home}/node_modules/ui/../../node_modules`)).toBe(
        path.join(home, 'node_modules'),
      );
    await inScratch(project, check, '.trees/a');
  });

  it('links to packages that are too large to copy, or that lie in a store', async () => {
    const project = new Project();
    const large = makeFolder({ blob: '' });
    fs.truncateSync(`${large}/blob`, 101 * 2 ** 20);
    const stored = (name: string) =>
      path.join(makeFolder({ [`node_modules/${name}/index.js`]: '' }), 'node_modules', name);
    const targets = { large, a: stored('a'), b: stored('b') };
    for (const [name, target] of Object.entries(targets)) linkTo(target, project.path(`node_modules/${name}`));
    const follow = ({ root }: SandboxPaths) =>
      Object.keys(targets).map((name) => fs.realpathSync(`${root}/node_modules/${name}`));
    expect(await inScratch(project, follow)).toEqual(Object.values(targets));
  });
});

describe('check', () => {
  const sides = (files: Files = {}) => shop({ 'side.txt': 'base', ...files }).write({ 'side.txt': 'head' });
  const CLEAR = { verdict: 'clear', base: { counts: { passed: 2 } } };

  it('runs the copy of a runner that PATH finds in a linked node_modules, and writes only there', async () => {
    const project = sides();
    const shared = makeFolder(GENERATED);
    const generate = `const fs = require('node:fs');
      fs.copyFileSync('side.txt', __dirname + '/../generated/index.js');
      require('node:assert').deepEqual(fs.readFileSync('node_modules/generated/index.js'), fs.readFileSync('side.txt'));`;
    writeProgram(`${shared}/node_modules/.bin/generate`, generate);
    const tools = path.join(temporaryFolder('tools'), 'node_modules');
    fs.renameSync(project.path('node_modules'), tools);
    linkTo(`${shared}/node_modules`, project.path('node_modules'));
    const folders = [path.join(shared, 'node_modules/.bin'), path.join(tools, '.bin')];
    project.env.PATH = [...folders, project.env.PATH].join(path.delimiter);

    const script = 'generate && mocha';
    const verdict = await project.json(['check', '--', ...inShell(script)]);
    expect(verdict).toMatchObject(CLEAR);
    expect(project.read('node_modules/generated/index.js')).toBe('head');
  });

  it('gives base copies of the ignored data that a variable or .env names', async () => {
    const useData = `const fs = require('node:fs');
      const [data, database] = [process.env.DATA, fs.readFileSync('.env', 'utf8').split('"')[1]];
      for (const file of [data + '/seed', database]) fs.readFileSync(file);
      for (const file of [data + '/out', database]) fs.writeFileSync(file, fs.readFileSync('side.txt'));`;
    const project = sides({ 'use-data.js': useData, '.gitignore': 'node_modules\n.env\ndata\n*.db\n' });
    project.write({ 'data/seed': '', 'dev.db': '', '.env': `DB="${project.path('dev.db')}"\n` });
    const script = 'node use-data.js && mocha';
    const verdict = await project.json(['check', '--', ...inShell(script)], { env: { DATA: project.path('data') } });
    expect(verdict).toMatchObject(CLEAR);
    expect([project.read('data/out'), project.read('dev.db')]).toEqual(['head', 'head']);
  });

  it("records the user's tree, though links in it were turned", async () => {
    const project = sides({ '.gitignore': 'node_modules/\n' });
    const shared = path.join(temporaryFolder('shared'), 'node_modules');
    fs.renameSync(project.path('node_modules'), shared);
    linkTo(shared, project.path('node_modules'));
    linkTo(project.path('src'), project.path('committed'));
    linkTo(project.path('src'), project.commit().path('untracked'));
    expect(await project.json(['check', '--clean', '--', 'mocha'])).toMatchObject(CLEAR);
    expect((await project.json(['verify'])).verdict).toBe('clear');
  });

  it("lets base install into a virtual environment, and leaves the user's", async () => {
    const project = new Project({
      '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n.venv\n',
      'side.txt': 'base',
      'copy_side.py': `import shutil, sysconfig
shutil.copy("side.txt", sysconfig.get_path("purelib") + "/installed.txt")
shutil.copy("side.txt", sysconfig.get_path("scripts") + "/installed")
`,
      'test_a.py': 'def test_a():\n    import extra\n',
    }).write({ 'side.txt': 'head' });
    project.env.TMPDIR = temporaryFolder('my tmp');
    const askSite = async (python: string) => (await project.run([python, '-c', PRINT_SITE])).stdout.trim();
    await project.run(['python', '-m', 'venv', '--without-pip', '.venv']);
    const bin = binOf('.venv');
    const python = project.path(`${bin}/python`);
    const site = path.relative(project.dir, await askSite(python));
    project.write({
      [`${site}/pytest.pth`]: await askSite(path.join(binOf(path.join(ROOT, 'test/.venv')), 'python')),
      [`${site}/extra.pth`]: project.path('.venv/src'),
      '.venv/src/extra.py': '',
    });
    // As pip's programs do, it names its Python by the full path.
    const [program, text] = IS_WINDOWS
      ? ['install.cmd', `@"${python}" copy_side.py\r\n`]
      : ['install', `#!${python}\nexec(open("copy_side.py").read())\n`];
    fs.writeFileSync(project.path(`${bin}/${program}`), text, { mode: 0o755 });

    const env = { PATH: project.path(bin) + path.delimiter + project.env.PATH, VIRTUAL_ENV: project.path('.venv') };
    const verdict = await project.json(['check', '--', ...inShell('install && python -m pytest')], { env });
    expect(verdict).toMatchObject({ verdict: 'clear', base: { counts: { passed: 1 } } });
    expect([project.read(`${site}/installed.txt`), project.read(`${bin}/installed`)]).toEqual(['head', 'head']);
  });
});
