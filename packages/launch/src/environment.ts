import path from 'node:path';
import { SIGNING_KEY_VARIABLE } from '@test-receipt/receipt';
import { INSIDE_VARIABLE, SPOOL_VARIABLE } from '@test-receipt/record';
import { pytestVariables } from '@test-receipt/reporter-pytest';
import { writeNodeShim } from './node-shim.ts';
import { preloadOption, requireOption } from './preload/option.ts';
import { shimFolder } from './spool-files.ts';

/** A task runner that finds a result in its cache prints the old output and runs no test. */
const NO_CACHED_RESULTS = { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true' };

/** The environment in which the runners of a command report to `spool`. It writes the `node` shim there. */
export function attachedEnvironment(given: NodeJS.ProcessEnv, spool: string, preloads: string[]): NodeJS.ProcessEnv {
  const options = [preloadOption(), ...preloads.map(requireOption)];
  const theirs = given.NODE_OPTIONS?.replaceAll(preloadOption(), '').trim();
  const env: NodeJS.ProcessEnv = {
    ...given,
    ...NO_CACHED_RESULTS,
    ...pytestVariables(given),
    [SPOOL_VARIABLE]: spool,
    NODE_OPTIONS: (theirs ? [...options, theirs] : options).join(' '),
  };
  // If a test started us, the last two would keep the command's runners from recording, and node:test from running.
  for (const name of [SIGNING_KEY_VARIABLE, INSIDE_VARIABLE, 'NODE_TEST_CONTEXT']) delete env[name];

  if (process.platform !== 'win32' && env.PATH) {
    writeNodeShim(shimFolder(spool), options, { ...pytestVariables({}), [SPOOL_VARIABLE]: spool });
    // The shim is a shell script, and a shell drops variables of odd names. It then joins in only below another shell.
    if (Object.keys(env).every((name) => /^[a-z_]\w*$/i.test(name)))
      env.PATH = shimFolder(spool) + path.delimiter + env.PATH;
  }
  return env;
}
