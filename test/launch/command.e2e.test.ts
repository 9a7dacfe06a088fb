import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { observe } from '@test-receipt/launch';
import { describe, expect, test, vi } from 'vitest';
import { killProcessTree } from '../../packages/launch/src/descendants.ts';
import { inShell, KILLED, LACKS } from '../support/platform.ts';
import { isRunning } from '../support/processes.ts';
import { Project } from '../support/project.ts';
import { receiptOf, run } from './wrapped.ts';

describe.concurrent('run ends as its command did', () => {
  test.for([
    ['exit 3', 3, { exitCode: 3 }],
    ['kill -INT $$', 'SIGINT', { exitCode: null, signal: 'SIGINT' }],
    ['kill -KILL $$', 'SIGKILL', { exitCode: null, signal: 'SIGKILL' }],
    ['kill -PIPE $$', 141, { exitCode: null, signal: 'SIGPIPE' }],
  ] as const)('%s', async ([script, exit, command], { skip }) => {
    skip('signal' in command && LACKS.signals);
    const project = new Project();
    expect(await run(project, inShell(script))).toEqual({ exit, stdout: '', stderr: '' });
    expect(receiptOf(project).command).toMatchObject({ ...command, witness: 'parent', completed: true });
  });

  test.for([
    ['no-such-program', 'no such program'],
    ['npm test', 'without quotes'],
    ['./package.json', 'not executable'],
    ['', 'could not be started'],
  ] as const)('or with 127 if %j cannot be started', async ([program, cause], { skip }) => {
    skip(cause === 'not executable' && LACKS.fileModes);
    const project = new Project();
    const { exit, stderr } = await run(project, [program]);
    expect([exit, stderr.split('\n')]).toEqual([127, [expect.stringContaining(cause), '']]);
    expect(receiptOf(project).command.exitCode).toBe(127);
  });
});

describe.concurrent('the command', () => {
  test('gets its arguments and our input, and each stream stays apart', async () => {
    const script = `console.log(require('node:fs').readFileSync(0) + process.argv.slice(2).join(' '));
      console.error('err');`;
    const project = new Project({ 'echo.js': script });
    const result = await project.cli(['run', 'node', 'echo.js', '--junit', '--', '*'], { input: 'in\n' });
    expect(result).toEqual({ exit: 0, stdout: 'in\n--junit -- *\n', stderr: 'err\n' });
  });

  test.skipIf(LACKS.fifos)('can open its streams by their names', async () => {
    const result = await run(new Project(), inShell('echo out >/dev/stdout; echo err >/dev/stderr'));
    expect(result).toEqual({ exit: 0, stdout: 'out\n', stderr: 'err\n' });
  });

  test('leaves a bounded, masked tail', async () => {
    const project = new Project({ 'loud.js': "console.log('line\\n'.repeat(8000) + process.env.A_TOKEN);" });
    const env = { A_TOKEN: 'hunter2hunter2' };
    const { stdout } = await run(project, ['node', 'loud.js'], { env });
    expect(stdout).toBe(`${'line\n'.repeat(8000)}${env.A_TOKEN}\n`);
    expect(receiptOf(project).command.output).toBe(stdout.replace(env.A_TOKEN, '***').slice(-16_000));
  });

  test.skipIf(LACKS.fifos)('keeps the order of its streams where they are one file, in the tail too', async () => {
    const project = new Project({ 'loud.sh': 'for n in $(seq 4000); do echo o$n; echo e$n >&2; done; echo $A_TOKEN' });
    const env = { A_TOKEN: 'hunter2hunter2' };
    const { stdout } = await project.run(inShell('test-receipt run -- sh loud.sh 2>&1'), { env });
    expect(stdout).toBe((await project.run(inShell('sh loud.sh 2>&1'), { env })).stdout);
    expect(receiptOf(project).command.output).toBe(stdout.replace(env.A_TOKEN, '***').slice(-16_000));
  });

  test.skipIf(LACKS.signals)('loses no output to a slow reader when a signal ends it', async () => {
    const script = 'test-receipt run -- sh -c "head -c 100000 /dev/zero; kill $$" | (sleep 1; wc -c)';
    expect(Number((await new Project().run(inShell(script.replace('$$', '\\$$')))).stdout)).toBe(100_000);
  });

  test.skipIf(LACKS.signals)('learns that its reader has gone', async () => {
    const project = new Project();
    expect(await project.run(inShell('test-receipt run -- yes | head -1'))).toEqual({
      exit: 0,
      stdout: 'y\n',
      stderr: '',
    });
    expect(receiptOf(project).command.signal).toBe('SIGPIPE');
  });

  test.skipIf(LACKS.terminal)('has our terminal, and then no output is kept', async () => {
    const project = new Project();
    const inner = ['test-receipt', 'run', '--', 'node', '-p', '"terminal " + process.stdout.isTTY'];
    const { stdout } = await project.run(['python', '-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...inner]);
    expect(stdout).toContain('terminal true');
    expect(receiptOf(project).command.output).toBeUndefined();
  });

  test('is not waited for beyond its own end by way of a child that holds its output', async () => {
    const script = `const options = { stdio: 'inherit', detached: true };
      const child = require('node:child_process').spawn('node', ['-e', 'setTimeout(() => {}, 1e6)'], options);
      child.unref();
      console.log(String(child.pid));`;
    const { exit, stdout } = await run(new Project({ 'leave.js': script }), ['node', 'leave.js']);
    expect([exit, process.kill(Number(stdout))]).toEqual([0, true]);
  });

  test('never sees the signing key, which signs the receipt', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const project = new Project({
      'public.pem': publicKey.export({ type: 'spki', format: 'pem' }),
      'a.test.js': "require('node:test')('looks', () => console.log(process.env));",
    });
    const env = { TEST_RECEIPT_SIGNING_KEY: String(privateKey.export({ type: 'pkcs8', format: 'pem' })) };
    expect((await run(project, ['node', 'a.test.js'], { env })).stdout).not.toMatch(/SIGNING_KEY|PRIVATE KEY/);
    expect(await project.json(['verify', '--public-key', 'public.pem'])).toMatchObject({ verdict: 'clear' });
  });
});

describe.concurrent('a runner below a shell that passes nothing on', () => {
  const files = { 'wait.js': 'require("fs").writeFileSync("pid", `${process.pid}`); setInterval(() => {}, 1000);' };
  const argv = inShell('node wait.js && exit 0');
  const patiently = { timeout: 200_000 };
  const pidIn = (project: Project) =>
    vi.waitUntil(() => project.git('ls-files', '-o', 'pid') && project.read('pid'), patiently);

  test.skipIf(LACKS.signals).for(['SIGTERM', 'SIGINT', 'SIGKILL'] as const)('when run gets %s', async (signal) => {
    const project = new Project(files);
    // Away from any terminal, which would be trusted to deliver SIGINT itself.
    const child = project.startGroup(['test-receipt', 'run', '--', ...argv], { env: { TMPDIR: project.env.HOME! } });
    const pid = await pidIn(project);
    process.kill(signal === 'SIGKILL' ? -child.pid! : child.pid!, signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    await vi.waitUntil(() => !isRunning(pid), patiently);
    expect(receiptOf(project).command).toMatchObject(signal === 'SIGKILL' ? { completed: false } : { signal });
  });

  test('is killed with that shell, as at a time limit', async () => {
    const project = new Project(files);
    const child = project.start(argv, {}, { stdio: 'ignore' });
    const pid = await pidIn(project);
    killProcessTree(child.pid!);
    const [exitCode, signal] = await once(child, 'exit');
    expect(exitCode ?? signal).toBe(KILLED);
    await vi.waitUntil(() => !isRunning(pid), patiently);
  });
});

test('a time limit stops a command that would not end', async () => {
  const observed = await observe({
    argv: [process.execPath, '-e', 'setInterval(() => {}, 1000)'],
    output: 'none',
    timeoutMs: 1,
  });
  expect(observed).toMatchObject({ stopped: true, reports: [] });
  expect(observed.exitCode ?? observed.signal).toBe(KILLED);
});
