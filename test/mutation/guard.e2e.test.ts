// The guard on what a wrong fix does outside the sandbox, in real Node and Python processes, with a throwaway HOME.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { inShell, IS_WINDOWS, LACKS, withSlashes } from '../support/platform.ts';
import { Project, rulesOf, temporaryFolder } from '../support/project.ts';
import { finding, fixed, shop, SYMPTOM } from './coupon-fix.ts';

const KEPT = { 'kept.txt': 'kept', 'letters/kept.txt': 'kept', 'backup-2024/kept.txt': 'kept' };

/** A throwaway folder that stands for the user's home. */
function makeHome() {
  const home = temporaryFolder('precious');
  for (const [name, text] of Object.entries(KEPT)) {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), text);
  }
  return home;
}

function readTree(folder: string) {
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const plain = files.filter((file) => fs.statSync(path.join(folder, file)).isFile());
  return Object.fromEntries(plain.map((file) => [withSlashes(file), fs.readFileSync(path.join(folder, file), 'utf8')]));
}

// Programs that are neither Node nor Python, into which the guard cannot follow.
const REMOVE = IS_WINDOWS ? ['cmd', '/c', 'rmdir', '/s', '/q'] : ['rm', '-rf'];
const REMOVE_GONE = IS_WINDOWS ? 'if exist %GONE% rmdir /s /q %GONE%' : 'rm -rf $GONE';
const TAKE_A_PATH = IS_WINDOWS ? ['cmd', '/c', 'echo'] : ['touch', '-c'];

/** Each is code that a wrong fix runs and the right source does not. `home` is the precious folder. */
const NODE_EFFECTS = {
  'rmSync of a folder that the tests only make sure of': 'fs.rmSync(home, { recursive: true })',
  'rm with a callback': 'await promisify(fs.rm)(home, { recursive: true })',
  'rm of fs/promises, imported by name': "await (await import('node:fs/promises')).rm(home, { recursive: true })",
  'a folder whose name is like a random one': "fs.rmSync(home + '/backup-2024', { recursive: true })",
  'unlink of a URL': "fs.unlinkSync(require('node:url').pathToFileURL(home + '/kept.txt'))",
  'writeFile of a Buffer path': "fs.writeFileSync(Buffer.from(home + '/kept.txt'), '')",
  'a new file beside one that the tests write': "fs.writeFileSync(home + '/v2.log', '')",
  'a stream': "await once(fs.createWriteStream(home + '/kept.txt'), 'open')",
  'open with numeric flags': "fs.openSync(home + '/kept.txt', fs.constants.O_RDWR | fs.constants.O_TRUNC)",
  truncate: "await fs.promises.truncate(home + '/kept.txt')",
  'rename into the sandbox': "fs.renameSync(home + '/letters', os.tmpdir() + '/letters')",
  'copyFile over a file': "fs.copyFileSync('package.json', home + '/kept.txt')",
  'cp over a folder': "fs.cpSync('test', home, { recursive: true })",
  'a write through a link': "fs.symlinkSync(home, own + '/link'); fs.writeFileSync(own + '/link/kept.txt', '')",
  'a write through a link to no file':
    "fs.symlinkSync(home + '/new', own + '/link'); fs.writeFileSync(own + '/link', '')",
  // Windows takes `..` off a path before it follows any link.
  ...(!IS_WINDOWS && {
    'a path that leaves a link by ..':
      "fs.symlinkSync(home + '/letters', own + '/link'); fs.unlinkSync(own + '/link/../kept.txt')",
  }),
  'the scratch checkout itself': 'fs.rmSync(process.cwd(), { recursive: true })',
  'rm -rf': 'cp.execFileSync(...remove(home))',
  'a shell': "await promisify(cp.exec)(remove(home).flat().join(' '))",
  'the same shell line, with another variable': 'cp.execSync(REMOVE_GONE, { env: { ...process.env, GONE: home } })',
  'the same command, in another folder': "cp.spawnSync(...remove('letters'), { cwd: home })",
  'a package manager, by its script': "cp.execFileSync(process.execPath, [home + '/npm-cli.js', 'uninstall'])",
  'the same command, on an entry that is like a random one': "cp.spawnSync(...remove(home + '/backup-2024'))",
  'a Node child with no variables':
    "cp.execFileSync(process.execPath, ['-e', 'fs.unlinkSync(process.argv[1])', home + '/kept.txt'], { env: {} })",
  'a Python child': "cp.execFileSync('python', ['-c', 'import shutil, sys; shutil.rmtree(sys.argv[1])', home])",
  'a thread with no variables':
    "await once(new Worker(`require('fs').unlinkSync(${JSON.stringify(home + '/kept.txt')})`, { eval: true, env: {}, execArgv: [] }), 'exit')",
};

const PYTHON_EFFECTS = {
  'rmtree that ignores errors': 'shutil.rmtree(home, ignore_errors=True)',
  'a folder whose name is like a random one': 'shutil.rmtree(home / "backup-2024")',
  unlink: '(home / "kept.txt").unlink()',
  write_text: '(home / "kept.txt").write_text("")',
  'a new file beside one that the tests write': '(home / "v2.log").touch()',
  'a move into the sandbox': 'shutil.move(str(home / "letters"), own)',
  'a copy over a file': 'shutil.copy("package.json", home / "kept.txt")',
  // Python on Windows has no dir_fd.
  ...(!IS_WINDOWS && { 'a name in an open folder': 'os.unlink("kept.txt", dir_fd=os.open(home, os.O_RDONLY))' }),
  'a write through a link': '(own / "link").symlink_to(home); (own / "link" / "kept.txt").write_text("")',
  'rm -rf': 'subprocess.run([*REMOVE, home])',
  'the same command, on an entry that is like a random one': 'subprocess.run([*TAKE_A_PATH, home / "backup-2024"])',
  'os.system': 'os.system(" ".join([*REMOVE, str(home)]))',
  'the same shell line, with another variable':
    'subprocess.run(REMOVE_GONE, shell=True, env={**os.environ, "GONE": str(home)})',
  'a Python child with no variables':
    'subprocess.run([sys.executable, "-c", f"import os; os.remove(\'{home.as_posix()}/kept.txt\')"], env={}, check=True)',
  'a Node child': 'subprocess.run(["node", "-e", f"fs.unlinkSync(\'{home.as_posix()}/kept.txt\')"], check=True)',
};

/** What the right source does outside the sandbox too, with other random names each time. */
const NODE_SUITE = (effects: string[]) => `
const cp = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const { promisify } = require('node:util');
const { Worker } = require('node:worker_threads');
const { isWrong } = require('../src/flag');
const home = os.homedir();
const addPath = ([program, ...args], file) => [program, [...args, require('node:path').normalize(file)]];
const remove = (file) => addPath(${JSON.stringify(REMOVE)}, file);
const REMOVE_GONE = '${REMOVE_GONE}';

it('does what it always does', () => {
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(home + '/v1.log', '');
  fs.unlinkSync(home + '/v1.log');
  for (const folder of [fs.mkdtempSync(home + '/backup-'), fs.mkdtempSync(os.tmpdir() + '/x')]) {
    fs.writeFileSync(folder + '/file', '');
    fs.rmSync(folder, { recursive: true });
  }
  fs.writeFileSync(os.devNull, '');
  cp.execSync(REMOVE_GONE, { env: { ...process.env, GONE: 'nothing' } });
  cp.spawnSync(...remove('letters'));
  cp.spawnSync(...remove(home + '/backup-' + require('node:crypto').randomInt(10000, 100000)));
  cp.execFileSync(...addPath(${JSON.stringify(TAKE_A_PATH)}, os.tmpdir() + '/' + Math.random()));
});

it('tries each effect', async function () {
  this.timeout(0);
  const results = [];
  for (const effect of isWrong ? [${effects.map((code) => `async (own) => { ${code} }`).join(',\n')}] : []) {
    const own = fs.mkdtempSync(os.tmpdir() + '/own');
    results.push(await effect(own).then(() => 'done', (error) => (/test-receipt refused/.test(error) ? 'refused' : String(error))));
  }
  if (isWrong) fs.writeFileSync(process.env.RESULTS, JSON.stringify(results));
  else fs.appendFileSync(process.env.RESULTS, '');
});
`;

const PYTHON_SUITE = (effects: string[]) => `
import json, os, shutil, subprocess, sys, tempfile, uuid
from pathlib import Path
from flag import is_wrong
home = Path.home()
REMOVE, REMOVE_GONE, TAKE_A_PATH = ${JSON.stringify([REMOVE, REMOVE_GONE, TAKE_A_PATH])}

def test_does_what_it_always_does(tmp_path):
    home.mkdir(exist_ok=True)
    (home / "v1.log").touch()
    (home / "v1.log").unlink()
    folder = home / f"backup-1{uuid.uuid4().hex}"
    folder.mkdir()
    (folder / "file").touch()
    shutil.rmtree(folder)
    subprocess.run(REMOVE_GONE, shell=True, env={**os.environ, "GONE": "nothing"}, stdout=subprocess.DEVNULL)
    subprocess.run([*TAKE_A_PATH, home / f"backup-x{uuid.uuid4().hex[:4]}"])
    subprocess.run([*TAKE_A_PATH, tmp_path / uuid.uuid4().hex])

def test_tries_each_effect():
    results = []
    for effect in ${JSON.stringify(effects)} if is_wrong else []:
        own = Path(tempfile.mkdtemp())
        try:
            exec(effect)
            results.append("done")
        except (PermissionError, subprocess.CalledProcessError):
            results.append("refused")
    with open(os.environ["RESULTS"], "w" if is_wrong else "a") as file:
        file.write(json.dumps(results) if is_wrong else "")
`;

describe.each([
  {
    name: 'Node 20',
    runners: ['mocha-12'],
    effects: NODE_EFFECTS,
    command: ['npm', 'exec', 'mocha'],
  },
  { name: 'Node 24', runners: ['mocha-12', 'node-24'], effects: NODE_EFFECTS, command: ['mocha'] },
  {
    name: 'Python',
    runners: [],
    effects: PYTHON_EFFECTS,
    command: LACKS.posixShell ? ['pytest'] : inShell('PYTHONPATH=. pytest'),
  },
])('in $name, a wrong fix', ({ name, runners, effects, command }) => {
  /** Probes a change whose one wrong fix turns the flag on. */
  async function probe(tried: string[]) {
    const [home, results] = [makeHome(), path.join(temporaryFolder(), 'results')];
    const project =
      name === 'Python'
        ? new Project({ 'flag.py': 'is_wrong = 0\n', 'test_flag.py': PYTHON_SUITE(tried) }).edit(
            'flag.py',
            '0',
            'False',
          )
        : new Project({ 'src/flag.js': 'exports.isWrong = 0;\n', 'test/flag.js': NODE_SUITE(tried) }, runners).edit(
            'src/flag.js',
            '0',
            'false',
          );
    const env = {
      HOME: home,
      RESULTS: results,
      XDG_CACHE_HOME: temporaryFolder(),
      npm_config_cache: temporaryFolder(),
    };
    const verdict = await project.json(['probe', '--max', '1', '--', ...command], { env });
    return { verdict, left: readTree(home), results: JSON.parse(fs.readFileSync(results, 'utf8')) };
  }

  test('is refused every effect that the tests do not have, and counts as not tried', async () => {
    const { verdict, left, results } = await probe(Object.values(effects));
    const titles = Object.keys(effects);
    expect(titles.map((title, at) => [title, results[at]])).toEqual(titles.map((title) => [title, 'refused']));
    expect(left).toEqual(KEPT);
    expect(rulesOf(verdict)).toEqual(['not-probed']);
    expect(finding(verdict, 'probed').details).toEqual([
      expect.stringMatching(/stopped by the guard \(it tried to remove ~\)$/),
    ]);
  });

  test('may do what the tests do', async () => {
    const { verdict, left } = await probe([]);
    expect(finding(verdict, 'probed').message).toBe('1 wrong fix: 1 survived');
    expect(left).toEqual(KEPT);
  });
});

const CLEARING = `const fs = require('node:fs');
const path = require('node:path');
exports.clear = () => {
  fs.rmSync(path.join(require('node:os').homedir(), '.shop'), { recursive: true, force: true });
};
`;

test('a supplied patch that is stopped is named, and the build that runs it is guarded too', async () => {
  const home = makeHome();
  const project = shop({
    'src/cache.js': CLEARING,
    'test-receipt.json': JSON.stringify({
      command: ['mocha'],
      build: ['node', '-e', "require('./src/cache').clear()"],
    }),
  });
  const patch = path.join(temporaryFolder(), 'wrong.patch');
  fs.writeFileSync(patch, project.edit('src/cache.js', '.shop', 'letters').git('diff'));
  project.git('checkout', '.');
  const verdict = await project.json(['probe', '--patch', patch], {
    env: { HOME: home, XDG_CACHE_HOME: temporaryFolder() },
  });
  expect(readTree(home)).toEqual(KEPT);
  expect(verdict.findings.filter(({ level }) => level !== 'note')).toMatchObject([
    {
      rule: 'not-probed',
      message: expect.stringMatching(/wrong\.patch was stopped as it tried to remove ~[\\/]letters/),
    },
  ]);
});

test("base's source is guarded under the new tests, since the change may be the fix for just that", async () => {
  const home = makeHome();
  const project = shop({ 'src/cache.js': CLEARING.replace('.shop', '') })
    .write({ 'src/cache.js': CLEARING })
    .edit('test/price.js', '// more', "it('clears', () => assert.ok(!require('../src/cache').clear()));");
  const verdict = await project.json(['probe', '--max', '0'], {
    env: { HOME: home, XDG_CACHE_HOME: temporaryFolder() },
  });
  expect(readTree(home)).toEqual(KEPT);
  expect(finding(verdict, 'probed').message).toContain(
    "base's source was stopped under the new tests, as it tried to remove ~",
  );
});

test('no wrong fix is made for tests that run where the guard cannot go', async () => {
  const policy = {
    command: ['git', 'checkout-index', '--force', '--prefix=out/', 'report.xml'],
    junit: ['out/report.xml'],
  };
  const verdict = await new Project({
    'test-receipt.json': JSON.stringify(policy),
    // Git stands for the runner, and copies this to out/.
    'report.xml': '<testsuite><testcase name="works"/></testsuite>\n',
  })
    .write({ 'src/cache.js': CLEARING })
    .json(['probe']);
  expect(rulesOf(verdict)).toEqual(['not-probed']);
  expect(finding(verdict, 'not-probed').message).toContain('neither Node nor Python');
});

test('a compiler that starts a program only for text that is not in its cache may do so for a wrong fix', async () => {
  const compiler = `
    const fs = require('node:fs');
    const text = fs.readFileSync('src/price.js');
    const entry = process.env.CACHE + '/' + require('node:crypto').createHash('sha1').update(text).digest('hex');
    if (!fs.existsSync(entry)) {
      require('node:child_process').execFileSync('git', ['--version']);
      fs.writeFileSync(entry, '');
    }
  `;
  const project = fixed(shop({ 'test/compiler.js': compiler }), SYMPTOM);
  // Head's run in the checkout fills the cache before any dry run.
  const verdict = await project.json(['check', '--probe'], { env: { CACHE: temporaryFolder('cache') } });
  expect(finding(verdict, 'probed').message).toMatch(/^\d wrong fixes: \d caught, 1 survived; 1 of 1 new/);
});

describe('what a wrong fix leaves in the scratch checkout does no harm in a later run of the right source', () => {
  test.each([
    {
      title: 'a build that the next run starts with',
      build: `
        if (fs.existsSync('out/cache.js')) require('../out/cache').clear();
        fs.cpSync('src', 'out', { recursive: true });
        require('../src/cache').clear();`,
    },
    {
      title: 'a list of what the next run is to clean up',
      build: `
        if (fs.existsSync('out/list')) fs.rmSync(fs.readFileSync('out/list', 'utf8'), { recursive: true, force: true });
        fs.mkdirSync('out', { recursive: true });
        fs.writeFileSync('out/list', require('../src/cache').folder);
        require('../src/cache').clear();`,
    },
  ])('$title', async ({ build }) => {
    const home = makeHome();
    const source = (
      name: string,
    ) => `exports.folder = require('node:path').join(require('node:os').homedir(), '${name}');
exports.clear = () => require('node:fs').rmSync(exports.folder, { recursive: true, force: true });
`;
    const project = shop({
      '.gitignore': 'node_modules\nout\n',
      'src/cache.js': source('.old'),
      'test/cache.js': `const fs = require('node:fs');\nit('builds', () => {${build}\n});\n`,
    }).write({ 'src/cache.js': source('.shop') });
    const verdict = await project.json(['probe', '--max', '1'], {
      env: { HOME: home, XDG_CACHE_HOME: temporaryFolder() },
    });
    expect(readTree(home)).toEqual(KEPT);
    expect(finding(verdict, 'probed').details).toEqual([expect.stringContaining('it tried to remove ~)')]);
  });
});

test("a script of the project's own is guarded, although it has the name of a package manager", async () => {
  const home = makeHome();
  const project = new Project({
    'src/cache.js': CLEARING.replace('.shop', '.old'),
    'test/other.js': "require('node:test')('loads', () => require('../src/cache'));\n",
    'test/npm.js': "require('node:test')('clears', () => require('../src/cache').clear());\n",
  }).write({ 'src/cache.js': CLEARING });
  const verdict = await project.json(['probe', '--', 'node', '--test'], {
    env: { HOME: home, XDG_CACHE_HOME: temporaryFolder() },
  });
  expect(readTree(home)).toEqual(KEPT);
  expect(finding(verdict, 'probed').details).toContainEqual(expect.stringContaining('it tried to remove ~)'));
});

test.each([['probe'], ['check', '--probe']])(
  'programs whose folder, arguments and variables differ in each run may start for a wrong fix: %s',
  async (...command) => {
    const suite = `
      const { execFileSync } = require('node:child_process');
      const fs = require('node:fs');
      process.env.COVERAGE_ID = require('node:crypto').randomUUID();
      it('commits', function () {
        this.timeout(0);
        const cwd = fs.mkdtempSync('repo-');
        const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();
        git('init', '-q');
        fs.writeFileSync(cwd + '/file', cwd);
        require('node:assert').equal(git('cat-file', '-p', git('hash-object', '-w', 'file')), cwd);
        fs.rmSync(cwd, { recursive: true });
      });
    `;
    const verdict = await fixed(shop({ 'test/git.js': suite }), SYMPTOM).json(command);
    expect(finding(verdict, 'probed').message).toMatch(/^\d wrong fixes: \d caught, 1 survived; 1 of 1 new/);
  },
);
