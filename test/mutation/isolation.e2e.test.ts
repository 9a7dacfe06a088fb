// Nothing that one run leaves behind may change the result of the next, or outlast the probe.
import { once } from 'node:events';
import fs from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { LACKS } from '../support/platform.ts';
import { isRunning } from '../support/processes.ts';
import { CLI, Project, rulesOf } from '../support/project.ts';
import { BEHAVIOUR, createLog, finding, FIX, fixed, shop, SYMPTOM } from './coupon-fix.ts';

/** Blocks the thread for ever, as an endless loop would, and uses no processor. */
const HANG = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);';
/** True of the first wrong fix alone. */
const IS_FIRST_MUTANT = 'afterCoupon(5, 10) === 1';

/** Probes the fix of the shop with these new tests. */
function probeWithMocha(tests: string, max: number) {
  return shop({ '.mocharc.json': '{ "timeout": 0 }' })
    .edit('src/price.js', 'total - coupon', FIX)
    .edit('test/price.js', '// more', tests)
    .json(['probe', '--max', String(max)]);
}

/** The same under Jest or Vitest, which find their tests by the names of the files. */
function probeWithRunner(runner: 'jest' | 'vitest', tests: string, max: number) {
  const [installed, command] =
    runner === 'jest'
      ? [['jest-30'], ['jest']]
      : [
          ['vitest-5', 'node-24'],
          ['vitest', 'run', '--globals'],
        ];
  const [exporting, importing] =
    runner === 'jest'
      ? ['exports.afterCoupon', "const { afterCoupon } = require('./price');"]
      : ['export const afterCoupon', "import { afterCoupon } from './price';"];
  const old = `
    const assert = require('node:assert/strict');
    ${importing}
    it('takes a coupon off', () => { assert.equal(afterCoupon(100, 10), 90); });
  `;
  const files = {
    'price.js': `${exporting} = (total, coupon) => total - coupon;\n`,
    'price.test.js': old,
    'package.json': '{ "jest": { "transform": {} } }',
    'other.test.js': "it('is far away', () => {});\n",
  };
  return new Project(files, installed)
    .edit('price.js', 'total - coupon', FIX)
    .write({ 'price.test.js': old + tests })
    .json(['probe', '--max', String(max), '--', ...command]);
}

/** An address that one server at a time can have, and that is free again once that server's process has ended. */
async function findAddress() {
  // No other test can be given this one by chance. Only Linux has such names.
  if (process.platform === 'linux') return `\0${createLog().file}`;
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return { host: '127.0.0.1', port };
}

// Each of these waits for the time limit of a run, so they wait together.
describe.concurrent('a run that hangs', () => {
  test('catches its wrong fix, and its child processes are stopped', async () => {
    const children = createLog();
    const hang = `it('is new', () => {
      ${children.append("''")}
      if (${IS_FIRST_MUTANT}) {
        const child = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
        ${children.append('child.pid')}
        ${HANG}
      }
      ${SYMPTOM}
    });`;
    expect(finding(await probeWithMocha(hang, 1), 'probed').details).toEqual([
      'src/price.js:1 number changed: caught (it hung, and was stopped)',
    ]);
    expect(children.readLines()).not.toEqual([]);
    expect(children.readLines().filter(isRunning)).toEqual([]);
  });

  test.for(['jest', 'vitest'] as const)('is followed by the next wrong fix in %s', async (runner) => {
    const hang = `it('is new', () => {
      if (${IS_FIRST_MUTANT}) ${HANG}
      ${BEHAVIOUR}
    });`;
    expect(finding(await probeWithRunner(runner, hang, 2), 'probed').details).toEqual([
      'price.js:1 number changed: caught (it hung, and was stopped)',
      expect.stringMatching(/caught by takes a coupon off$/),
    ]);
  });

  test('has the process that a failed test left behind ended', async () => {
    const children = createLog();
    const spawning = `it('is new', async () => {
      const child = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], { stdio: 'ignore' });
      ${children.append('child.pid')}
      ${BEHAVIOUR}
      await new Promise((ended) => child.on('exit', ended).kill());
    });`;
    expect(rulesOf(await probeWithMocha(spawning, 0))).toEqual([]);
    expect(children.readLines()).not.toEqual([]);
    expect(children.readLines().filter(isRunning)).toEqual([]);
  });

  test.for([
    // Jest does not end while it is open.
    ['a server', '', 'the new tests hang'],
    ['an unreferenced server', '.unref()', '1 of 1 new or edited test failed'],
  ])('or ends with %s left open does not catch the next wrong fix', async ([, unref, onBase]) => {
    const serving = `it('is new', async () => {
      const server = require('node:net').createServer()${unref};
      const address = ${JSON.stringify(await findAddress())};
      await new Promise((open, fail) => server.on('error', fail).listen(address, open));
      ${SYMPTOM}
      await new Promise((closed) => server.close(closed));
    });`;
    const verdict = await probeWithRunner('jest', serving, 2);
    expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
    expect(finding(verdict, 'probed').message).toBe(`2 wrong fixes: 1 caught, 1 survived; ${onBase} on base's source`);
  });
});

test('what a failed test left in the temporary folder does not catch the next wrong fix', async () => {
  const locking = `it('is new', () => {
    const lock = require('node:os').tmpdir() + '/lock';
    require('node:fs').mkdirSync(lock);
    ${SYMPTOM}
    require('node:fs').rmdirSync(lock);
  });`;
  const verdict = await probeWithMocha(locking, 1);
  expect(finding(verdict, 'probed').details).toEqual(['src/price.js:1 number changed: survived']);
});

describe("the runner's global setup", () => {
  const withSetup = (expression: string) => ({
    '.mocharc.json': '{ "require": "./test/setup/left.js" }',
    'test/setup/left.js': `exports.mochaGlobalSetup = () => { process.env.LEFT = ${expression}; };\n`,
  });

  test("is base's for base's version of a test", async () => {
    const project = shop(withSetup('90')).edit('test/price.js', '90', 'Number(process.env.LEFT)').commit();
    project.write(withSetup('0')).edit('src/price.js', 'total - coupon', FIX);
    const verdict = await project.edit('test/price.js', '(100, 10)', '(5, 10)').json(['probe', '--max', '0']);
    expect(verdict.evidence).toContain('replay');
    // With head's setup, the old test would expect 0 and fail.
    expect([finding(verdict, 'old-tests-fail'), finding(verdict, 'not-replayed')]).toEqual([undefined, undefined]);
  });

  test('loads each wrong fix', async () => {
    const project = shop(withSetup("require('../../src/price').afterCoupon(5, 10)"));
    const verdict = await fixed(project, "assert.equal(process.env.LEFT, '0');").json(['probe', '--max', '1']);
    expect(finding(verdict, 'probed').message).toMatch(/^1 wrong fix: 1 caught; 1 of 1 new/);
  });
});

test('Jest stops at the first test that a wrong fix fails', async () => {
  const log = createLog();
  const tests = `
    it('is new', () => { ${BEHAVIOUR} });
    it('comes next', () => { ${log.append('afterCoupon(5, 10)')} });
  `;
  const verdict = await probeWithRunner('jest', tests, 1);
  expect(finding(verdict, 'probed').details).toEqual(['price.js:1 number changed: caught by is new']);
  // On base's source every new test counts, so that run goes on.
  expect(new Set(log.readLines())).toEqual(new Set(['0', '-5']));
});

test('a slow Vitest test that reaches no wrong fix is left out of its file', async () => {
  const log = createLog();
  const tests = `
    it('is new', () => { ${BEHAVIOUR} });
    it('waits', async () => {
      ${log.append("'ran'")}
      await new Promise((done) => setTimeout(done, 300));
    });
  `;
  const verdict = await probeWithRunner('vitest', tests, 1);
  expect(finding(verdict, 'probed').details).toEqual(['price.js:1 number changed: caught by is new']);
  // On head, and as a new test on base's source and on head's again.
  expect(log.readLines()).toHaveLength(3);
});

test('a Jest test that is retried still catches a wrong fix', async () => {
  const tests = `
    jest.retryTimes(1);
    it('is new', () => { ${BEHAVIOUR} });
  `;
  const verdict = await probeWithRunner('jest', tests, 1);
  expect(finding(verdict, 'probed').details).toEqual(['price.js:1 number changed: caught by is new']);
});

test.for(['SIGINT', 'SIGKILL'] as const)(
  '%s during a wrong fix leaves the checkout as it was, and no runner',
  async (signal, { skip }) => {
    skip(signal === 'SIGINT' && LACKS.signals);
    const runners = createLog();
    const waitWhileLogExists = `
    ${runners.append(`${IS_FIRST_MUTANT} ? process.pid : ''`)}
    if (${IS_FIRST_MUTANT}) {
      const log = ${JSON.stringify(runners.file)};
      const timer = setInterval(() => require('node:fs').existsSync(log) || clearInterval(timer), 20);
    }
  `;
    const project = fixed(shop(), waitWhileLogExists + SYMPTOM);
    const before = project.git('status', '--porcelain', '--ignored');
    const child = project.start([process.execPath, CLI, 'probe', '--max', '1'], {}, { stdio: 'ignore' });
    const runner = await vi.waitUntil(() => runners.readLines()[0], { timeout: 200_000 });

    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    // A probe that is killed can stop nothing. Its runner must then end with its tests.
    if (signal === 'SIGKILL') fs.rmSync(runners.file);
    await expect.poll(() => isRunning(runner), { timeout: 60_000 }).toBe(false);
    expect(project.read('src/price.js')).toContain(FIX);
    expect(project.git('status', '--porcelain', '--ignored')).toBe(before);
  },
);
