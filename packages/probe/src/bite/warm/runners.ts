// The runners that can be called again in one process, since each test file gets its modules anew.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { BAIL_VARIABLE } from '@test-receipt/reporter-jest';

/** Runs the tests once. */
export type Rerun = (bail: boolean) => Promise<void>;

interface VitestApi {
  parseCLI(argv: string[]): { filter: string[]; options: { exclude?: string | string[] } };
  startVitest(mode: 'test', filter: string[], options: object): Promise<unknown>;
}

/** Nothing, if `program` is another, or cannot be called. */
export function rerunOf(program: string, args: string[]): Rerun | undefined {
  try {
    const bin = fs.realpathSync(program);
    const { resolve } = createRequire(bin);
    if (/[/\\]jest(-cli)?[/\\]bin[/\\]jest\.js$/.test(bin)) return jestIn(resolve('jest-cli'), args);
    if (/[/\\]vitest[/\\]vitest\.mjs$/.test(bin)) return vitestIn(resolve('vitest/node'), args);
  } catch {
    // It starts as it always does.
  }
  return undefined;
}

/** Jest's `--bail` ends the process, and its workers would start cold. */
function jestIn(file: string, args: string[]): Rerun {
  const inBand = args.some((word) => /^(-[iw]|--(max-?workers|run-?in-?band))/i.test(word)) ? [] : ['--runInBand'];
  return (bail) => {
    process.env[BAIL_VARIABLE] = bail ? '1' : '';
    process.env.NODE_ENV ??= 'test';
    return (require(file) as { run(args: string[]): Promise<void> }).run([...inBand, ...args]);
  };
}

function vitestIn(file: string, args: string[]): Rerun {
  return async (bail) => {
    const vitest = (await import(pathToFileURL(file).href)) as VitestApi;
    const { filter, options } = vitest.parseCLI(['vitest', ...args]);
    // On the command line, `--exclude` adds to the config's.
    const { exclude, ...rest } = options;
    await vitest.startVitest('test', filter, { ...(bail && { bail: 1 }), ...rest, cliExclude: [exclude ?? []].flat() });
  };
}
