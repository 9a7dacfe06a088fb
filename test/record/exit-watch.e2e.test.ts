import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { IS_WINDOWS, LACKS } from '../support/platform.ts';
import { ROOT, temporaryFolder } from '../support/project.ts';

const outfile = path.join(temporaryFolder(), 'exit-watch.mjs');
buildSync({ entryPoints: [path.join(ROOT, 'packages/record/src/in-process/exit-watch.ts')], outfile, format: 'esm' });

/** The exit code of a script, and the last that each `watch()` in it was told. */
function exitOf(script: string) {
  const prelude = `import { writeSync } from 'node:fs'; import { watchExit } from '${pathToFileURL(outfile).href}';
    const watch = (name = 'told') => watchExit((code) => writeSync(1, name + '=' + code + '&'));`;
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', prelude + script], {
    encoding: 'utf8',
  });
  return { status, ...Object.fromEntries(new URLSearchParams(stdout)) };
}

test.each([
  ['a natural end', 'watch();', 0],
  ['process.exitCode', "watch(); process.exitCode = '3';", 3],
  ['process.exit()', 'watch(); process.exit(4);', 4],
  ['an uncaught error', "watch(); setTimeout(() => { throw new Error('no'); });", 1],
  ['a code above 255', 'watch(); process.exit(256);', IS_WINDOWS ? 256 : 0],
  ['a later listener that sets the code', "watch(); process.on('exit', () => { process.exitCode = 5; });", 5],
  [
    'a later listener that clears the code',
    "watch(); process.exitCode = 1; process.on('exit', () => { process.exitCode = 0; });",
    0,
  ],
  [
    'a listener added just before process.exit()',
    "watch(); process.on('exit', () => { process.exitCode = 6; }); process.exit(0);",
    6,
  ],
  ['an earlier listener that exits', "process.on('exit', () => process.exit(8)); watch();", 8],
  ['the removal of all listeners', "watch(); process.removeAllListeners('exit'); process.exit(9);", 9],
])('the watch is told the code of %s', (_, script, code) => {
  expect(exitOf(script)).toEqual({ status: code, told: String(code) });
});

test('two watches are both told, and let the process end', () => {
  expect(exitOf("watch('a'); watch('b'); process.on('exit', () => { process.exitCode = 2; });")).toEqual({
    status: 2,
    a: '2',
    b: '2',
  });
});

test.skipIf(LACKS.signals)('a signal tells nothing', () => {
  expect(exitOf("watch(); process.kill(process.pid, 'SIGTERM'); setInterval(() => {}, 1000);")).toEqual({
    status: null,
  });
});
