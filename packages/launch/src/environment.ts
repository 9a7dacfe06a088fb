import path from 'node:path';
import { SIGNING_KEY_VARIABLE } from '@test-receipt/receipt';
import { INSIDE_VARIABLE, SPOOL_VARIABLE, survivesShell } from '@test-receipt/record';
import { ADAPTERS, isRunnerVariable } from './adapters.ts';
import { writeNodeShim } from './node-shim.ts';
import { formatPreloadOption, formatRequireOption } from './preload/option.ts';
import { buildShimPath } from './spool-files.ts';

/**
 * Names a folder with a sitecustomize.py that each Python of the command runs after ours. Unlike PYTHONPATH, the
 * variable outlasts tox and a script that sets PYTHONPATH.
 */
export const PYTHON_PRELOAD_VARIABLE = 'TEST_RECEIPT_PYTHON_PRELOAD';

/** A task runner that finds a result in its cache prints the old output and runs no test. */
const NO_CACHED_RESULTS = { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true' };

/** The environment in which the runners of a command report to `spool`. It writes the `node` shim there. */
export function buildAttachedEnvironment(
  given: NodeJS.ProcessEnv,
  spool: string,
  preloads: string[],
): NodeJS.ProcessEnv {
  const options = [formatPreloadOption(), ...preloads.map(formatRequireOption)];
  const ownOptions = given.NODE_OPTIONS?.replaceAll(formatPreloadOption(), '').trim();
  const env: NodeJS.ProcessEnv = {
    ...given,
    ...NO_CACHED_RESULTS,
    ...collectAdapterVariables(given),
    [SPOOL_VARIABLE]: spool,
    NODE_OPTIONS: (ownOptions ? [...options, ownOptions] : options).join(' '),
  };
  delete env[SIGNING_KEY_VARIABLE];
  // If a test started us, what its runner set would keep the command's runners from recording, or from running.
  delete env[INSIDE_VARIABLE];
  for (const name of Object.keys(env)) if (isRunnerVariable(name, 'nesting')) delete env[name];

  if (process.platform !== 'win32' && env.PATH) {
    writeNodeShim(buildShimPath(spool), options, { ...collectAdapterVariables({}), [SPOOL_VARIABLE]: spool });
    // The shim is a shell script, and a shell drops some variables. It then joins in only below another shell.
    if (survivesShell(env)) env.PATH = buildShimPath(spool) + path.delimiter + env.PATH;
  }
  return env;
}

/** What attaches the runners outside Node. Each adapter sees what those before it added, as to PATH. */
function collectAdapterVariables(env: NodeJS.ProcessEnv): Record<string, string> {
  const added: Record<string, string> = {};
  for (const adapter of ADAPTERS) Object.assign(added, adapter.attachByVariables?.({ ...env, ...added }));
  return added;
}
