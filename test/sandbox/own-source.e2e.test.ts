import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { withSlashes } from '../support/platform.ts';
import { type Files, Project, ROOT, rulesOf, temporaryFolder } from '../support/project.ts';
import { binOf, PRINT_SITE } from '../support/venv.mjs';
import { breakSource, checked, manifest, PRICE, shop, stateOf, testsOf } from '../core/checked-project.ts';

/** Head's source is broken, so base is green only if it tested its own. */
const OWN_SOURCE = { verdict: 'hold', base: { counts: { passed: 2, failed: 0 } }, head: { counts: { failed: 1 } } };

/** Moves the links to Mocha and the product out of node_modules, which a package manager is about to own. */
function withToolsOutside(project: Project) {
  const tools = path.join(temporaryFolder('tools'), 'node_modules');
  fs.renameSync(project.path('node_modules'), tools);
  project.env.PATH = path.join(tools, '.bin') + path.delimiter + project.env.PATH;
  return project;
}

async function succeeds(project: Project, line: string, cwd?: string) {
  expect(await project.run(line.split(' '), { cwd })).toMatchObject({ exit: 0 });
}

const library = (name: string, main: string, more: object = {}) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', ...more }),
  [`packages/${name}/index.js`]: main,
});

describe('base tests its own source', () => {
  const workspace = (range: string): Files => ({
    'package.json': manifest({ workspaces: ['packages/*'], dependencies: { front: range } }),
    'test/price.js': testsOf('front'),
    ...library('front', "module.exports = require('price');\n", { dependencies: { price: range } }),
    ...library('price', PRICE),
  });

  it('in an npm workspace', async () => {
    const project = withToolsOutside(shop(workspace('*')));
    await succeeds(project, 'npm install --offline --no-audit');
    breakSource(project.commit(), 'packages/price/index.js');
    expect(await checked(project)).toMatchObject(OWN_SOURCE);
  });

  it('in a pnpm workspace, whose node_modules stays as it was', async () => {
    const files = { ...workspace('workspace:*'), 'pnpm-workspace.yaml': "packages: ['packages/*']\n" };
    const project = withToolsOutside(shop(files, ['mocha-11', 'wrappers']));
    await succeeds(project, 'pnpm install --offline');
    const before = stateOf(breakSource(project.commit(), 'packages/price/index.js'));
    expect(await project.json(['check'])).toMatchObject({ ...OWN_SOURCE, head: { commands: ['pnpm test'] } });
    expect(stateOf(project)).toEqual(before);
  });

  it('where node_modules is a link to a folder that leads back into the checkout', async () => {
    const project = shop(workspace('*'));
    const shared = path.join(temporaryFolder('shared'), 'node_modules');
    fs.renameSync(project.path('node_modules'), shared);
    fs.symlinkSync(shared, project.path('node_modules'));
    fs.cpSync(project.path('packages/front'), path.join(shared, 'front'), { recursive: true });
    fs.symlinkSync(project.path('packages/price'), path.join(shared, 'price'));
    expect(await checked(breakSource(project, 'packages/price/index.js'))).toMatchObject(OWN_SOURCE);
  });

  it('in a submodule', async () => {
    const inner = new Project({ 'price.js': PRICE });
    const project = shop({ 'test/price.js': testsOf('../vendor/price') });
    project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', inner.dir, 'vendor');
    breakSource(project.commit(), 'vendor/price.js');
    expect(await checked(project)).toMatchObject(OWN_SOURCE);
    expect(await checked(project, '--clean')).toMatchObject(OWN_SOURCE);
  });

  it('in a worktree that finds its packages in the checkout around it', async () => {
    const project = shop({ 'node_modules/rate/index.js': '', 'test/rate.js': "require('rate');\n" });
    project.git('worktree', 'add', '--quiet', '.trees/a');
    breakSource(project, '.trees/a/src/price.js');
    expect(await project.json(['check', '--', 'mocha'], { cwd: '.trees/a' })).toMatchObject(OWN_SOURCE);
  });

  it('in a sparse checkout, with the same folders', async () => {
    const project = shop({ 'test/far/a.js': "it('is far', () => {});\n", 'test/far/package.json': '{}' });
    project.git('sparse-checkout', 'set', '--no-cone', '/*', '!/test/far/');
    expect(await breakSource(project).json(['check', '--', 'mocha', '--recursive'])).toMatchObject(OWN_SOURCE);
  });

  it('or check cannot tell, and names the file that was read', async () => {
    const project = shop();
    project.write({ 'test/price.js': testsOf(withSlashes(project.path('src/price'))) }).commit();
    const { exit, stderr } = await project.cli(['check', '--', 'mocha']);
    expect([exit, stderr]).toEqual([2, expect.stringContaining('read src/price.js from your working tree')]);
  });
});

describe('a changed lockfile', () => {
  async function upgraded() {
    const project = withToolsOutside(shop({ 'test/price.js': testsOf('price') }));
    for (const version of ['1.0.0', '2.0.0']) {
      project.write(library('price', version === '1.0.0' ? PRICE : PRICE.replace('1.2', '1.3'), { version }));
      await succeeds(project, 'npm pack --pack-destination ..', 'packages/price');
      await succeeds(project, `npm install --offline --no-audit ./packages/price-${version}.tgz`);
      if (version === '1.0.0') project.commit();
    }
    return project;
  }

  it("gives base its own packages, and leaves the user's", async () => {
    const project = await upgraded();
    const before = stateOf(project);
    expect(await checked(project)).toMatchObject(OWN_SOURCE);
    expect(stateOf(project)).toEqual(before);
  });

  it('that cannot be installed is exit 2', async () => {
    const project = shop({ 'package-lock.json': '<<<<<<<' }).write({ 'package-lock.json': '{}' });
    const { exit, stderr } = await project.cli(['check', '--', 'mocha']);
    expect([exit, stderr]).toEqual([2, expect.stringMatching(/package-lock\.json.*npm ci.*failed[^]*--base/)]);
  });
});

describe('base tests its own Python source', () => {
  const source = 'def with_tax(net):\n    return round(net * 1.2)\n';
  const tests = `from shop.price import with_tax


def test_adds_tax():
    assert with_tax(100) == 120


def test_rounds():
    assert with_tax(3) == 4
`;
  const finder = (folder: string) => `import sys
from importlib.machinery import PathFinder

class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return PathFinder.find_spec(name, [${JSON.stringify(folder)}]) if "." not in name else None

sys.meta_path.insert(0, Finder)
`;

  /** What the kinds of install leave in site-packages. */
  const INSTALLS: Record<string, (project: Project) => Files> = {
    'a path file': (project) => ({ 'shop.pth': project.path('src') }),
    'an import hook': (project) => ({
      'shop.pth': 'import shop_finder',
      'shop_finder.py': finder(project.path('src')),
    }),
    'a folder of links': (project) => {
      fs.mkdirSync(project.path('build/shop'), { recursive: true });
      for (const file of ['shop/__init__.py', 'shop/price.py']) {
        fs.symlinkSync(project.path(`src/${file}`), project.path(`build/${file}`));
      }
      return { 'shop.pth': project.path('build') };
    },
    'a copy': (project) => ({
      'shop/__init__.py': '',
      'shop/price.py': project.read('src/shop/price.py'),
      'shop-1.dist-info/METADATA': 'Name: shop\nVersion: 1\n',
      'shop-1.dist-info/direct_url.json': JSON.stringify({ url: pathToFileURL(project.dir), dir_info: {} }),
    }),
  };

  async function installed(kind: string, base: Files, head: Files) {
    const files = {
      '.gitignore': 'node_modules\n__pycache__\n.venv/\nbuild\n',
      'src/shop/__init__.py': '',
      'tests/test_price.py': tests,
    };
    const project = new Project({ ...files, ...base }).write(head);
    const siteOf = async (python: string) => (await project.run([python, '-c', PRINT_SITE])).stdout.trim();
    await succeeds(project, 'python -m venv --without-pip .venv');
    const python = path.join(binOf('.venv'), 'python');
    const site = path.relative(project.dir, await siteOf(project.path(python)));
    const packages = {
      'pytest.pth': await siteOf(path.join(binOf(path.join(ROOT, 'test/.venv')), 'python')),
      ...INSTALLS[kind]!(project),
    };
    for (const [name, content] of Object.entries(packages)) project.write({ [`${site}/${name}`]: content });
    return project.json(['check', '--', python, '-m', 'pytest']);
  }

  it.for(Object.keys(INSTALLS))('installed as %s', async (kind) => {
    const verdict = await installed(
      kind,
      { 'src/shop/price.py': source },
      { 'src/shop/price.py': source.replace('1.2', '1.3') },
    );
    expect(verdict).toMatchObject(OWN_SOURCE);
  });

  it('and finds no module that only head has', async () => {
    const base = { 'src/shop/price.py': source, 'tests/test_new.py': 'def test_new():\n    import extra\n' };
    const verdict = await installed('an import hook', base, { 'src/extra.py': '' });
    expect([rulesOf(verdict), verdict.base.counts.failed, verdict.head.counts.passed]).toEqual([[], 1, 3]);
  });
});
