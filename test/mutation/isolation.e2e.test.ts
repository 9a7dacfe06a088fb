// Nothing that one run of Jest or Vitest leaves behind may change the result of the next.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, type Files, Project, rulesOf, temporaryFolder } from '../support/project.ts';
import { BEHAVIOUR, finding, FIX, SYMPTOM } from './coupon-fix.ts';

const outside = () => path.join(temporaryFolder(), 'file');
const linesOf = (file) => fs.readFileSync(file, 'utf8').trim().split('\n');
const commandOf = (runner) => (runner.startsWith('jest') ? ['jest'] : ['vitest', 'run', '--globals']);
const HEADER = "const assert = require('node:assert/strict');\nconst fs = require('node:fs');\n";

/** The shop, fixed, with these new tests. The runner writes its process id to `starts` each time that it runs. */
function shop(runner: string, tests: string, files: Files = {}) {
  const starts = outside();
  const note = `appendFileSync(${JSON.stringify(starts)}, process.pid + '\\n')`;
  const isJest = runner.startsWith('jest');
  const project = new Project(
    {
      'price.js': `${isJest ? 'exports.afterCoupon' : 'export const afterCoupon'} = (total, coupon) => total - coupon;\n`,
      'price.test.js': `${HEADER}${isJest ? "const { afterCoupon } = require('./price');" : "import { afterCoupon } from './price';"}
it('takes a coupon off', () => { assert.equal(afterCoupon(100, 10), 90); });\n// more\n`,
      'other.test.js': "it('is far away', () => {});\n",
      ...(isJest
        ? {
            'jest.config.js': "exports.globalSetup = './start.js';\n",
            'start.js': `module.exports = () => require('node:fs').${note};\n`,
          }
        : { 'vitest.config.mjs': `import fs from 'node:fs';\nfs.${note};\nexport default {};\n` }),
      ...files,
    },
    runner === 'vitest-5' ? [runner, 'node-24'] : [runner],
  );
  project.edit('price.js', 'total - coupon', FIX).edit('price.test.js', '// more', `${tests}\n// more`);
  const probe = (...flags: string[]) => project.json(['probe', ...flags, '--', ...commandOf(runner)]);
  return { project, starts, probe };
}

const isRunning = async (project: Project, pid: string) =>
  !/^(Z.*)?$/.test((await project.run(['ps', '-o', 'stat=', '-p', pid])).stdout.trim());

test.each(['jest-29', 'jest-30', 'vitest-3', 'vitest-4', 'vitest-5'])(
  '%s sees each of the wrong fixes, and is left running by none',
  async (runner) => {
    const { project, probe, starts } = shop(runner, `it('is new', () => { ${SYMPTOM} });`);
    const verdict = await probe('--max', '4');
    expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
    expect(finding(verdict, 'probed').message).toMatch(/^4 wrong fixes: 3 caught, 1 survived; 1 of 1 new/);
    for (const pid of linesOf(starts)) expect(await isRunning(project, pid)).toBe(false);
  },
);

test.each([
  // Jest does not end while it is open.
  ['a server', '', 'the new tests hang'],
  ['a server that Node does not wait for', '.unref()', '1 of 1 new or edited test failed'],
])('%s that a failed test leaves open does not catch the next wrong fix', async (_, unref, onBase) => {
  const serving = `it('is new', async () => {
    const server = require('node:net').createServer()${unref};
    await new Promise((open, fail) => server.on('error', fail).listen('\\0' + ${JSON.stringify(outside())}, open));
    ${SYMPTOM}
    await new Promise((closed) => server.close(closed));
  });`;
  const verdict = await shop('jest-30', serving).probe('--max', '2');
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
  expect(finding(verdict, 'probed').message).toBe(`2 wrong fixes: 1 caught, 1 survived; ${onBase} on base's source`);
});

test('a process that a failed test leaves behind is ended', async () => {
  const children = outside();
  const spawning = `it('is new', async () => {
    const child = require('node:child_process').spawn('sleep', ['300'], { stdio: 'ignore' });
    fs.appendFileSync(${JSON.stringify(children)}, child.pid + '\\n');
    ${BEHAVIOUR}
    await new Promise((ended) => child.on('exit', ended).kill());
  });`;
  const { project, probe } = shop('jest-30', spawning);
  expect(rulesOf(await probe('--max', '0'))).toEqual([]);
  for (const pid of linesOf(children)) expect(await isRunning(project, pid)).toBe(false);
});

test("base's version of a test runs with base's global setup", async () => {
  const setup = (left) => `module.exports = () => { process.env.LEFT = '${left}'; };\n`;
  const { project, probe } = shop('jest-30', '', {
    'jest.config.js': "exports.globalSetup = './test/setup.js';\n",
    'test/setup.js': setup(90),
    'price.test.js': `${HEADER}const { afterCoupon } = require('./price');
it('takes a coupon off', () => { assert.equal(String(afterCoupon(100, 10)), process.env.LEFT); });\n// more\n`,
  });
  project.write({ 'test/setup.js': setup(0) }).edit('price.test.js', '(100, 10)', '(5, 10)');
  expect(finding(await probe('--max', '0'), 'probed').message).toContain('1 of 1 edited test passed as base had them');
});

test('source that the runner itself loads once is still tried', async () => {
  const files = {
    'start.js': "module.exports = () => { process.env.LEFT = require('./price').afterCoupon(5, 10); };\n",
  };
  const { probe } = shop('jest-30', "it('is new', () => { assert.equal(process.env.LEFT, '0'); });", files);
  const verdict = await probe('--max', '1');
  expect(finding(verdict, 'probed').message).toMatch(/^1 wrong fix: 1 caught; 1 of 1 new/);
});

test.each(['jest-30', 'vitest-4'])('%s goes on after a wrong fix that hangs', async (runner) => {
  const hang = `it('is new', () => { while (afterCoupon(5, 10) === 1); ${BEHAVIOUR} });`;
  const verdict = await shop(runner, hang).probe('--max', '2');
  expect(finding(verdict, 'probed').details).toEqual([
    'price.js:1 number changed: caught (it hung, and was stopped)',
    expect.stringMatching(/caught by takes a coupon off$/),
  ]);
});

test.each([
  ['every other time', 'runs % 2 === 1'],
  ['only at first', 'runs <= 3'],
])('a Jest test that passes %s is reported as flaky', async (_, passes) => {
  const log = JSON.stringify(outside());
  const flaky = `it('is new', () => { fs.appendFileSync(${log}, '.'); const runs = fs.statSync(${log}).size; assert.ok(${passes}); });`;
  expect(rulesOf(await shop('jest-30', flaky).probe('--max', '1'))).toEqual(['newly-flaky']);
});

test('Jest stops at the first test that a wrong fix fails', async () => {
  const log = outside();
  const tests = `it('is new', () => { ${BEHAVIOUR} });
it('comes next', () => { fs.appendFileSync(${JSON.stringify(log)}, afterCoupon(5, 10) + '\\n'); });`;
  const verdict = await shop('jest-30', tests).probe('--max', '1');
  expect(finding(verdict, 'probed').details).toEqual(['price.js:1 number changed: caught by is new']);
  // On base's source every new test counts, so that run goes on.
  expect(new Set(linesOf(log))).toEqual(new Set(['0', '-5']));
});

test('a Jest test that is retried still catches a wrong fix', async () => {
  const tests = `jest.retryTimes(1);\nit('is new', () => { ${BEHAVIOUR} });`;
  const verdict = await shop('jest-30', tests).probe('--max', '1');
  expect(finding(verdict, 'probed').details).toEqual(['price.js:1 number changed: caught by is new']);
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s leaves no runner waiting', async (signal) => {
  const mark = outside();
  const slow = `it('is new', async () => {
    fs.appendFileSync(${JSON.stringify(mark)}, afterCoupon(5, 10) === 1 ? '.' : '');
    if (afterCoupon(5, 10) === 1) { await new Promise((done) => setTimeout(done, 1000)); }
    ${SYMPTOM}
  });`;
  const { project, starts } = shop('jest-30', slow);
  const child = spawn(process.execPath, [CLI, 'probe', '--', 'jest'], {
    cwd: project.dir,
    env: project.env,
    stdio: 'ignore',
  });
  await vi.waitUntil(() => fs.statSync(mark, { throwIfNoEntry: false })?.size, { timeout: 200_000 });
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  await expect.poll(() => isRunning(project, linesOf(starts).at(-1)!), { timeout: 60_000 }).toBe(false);
  expect(project.read('price.js')).toContain(FIX);
});
