import path from 'node:path';
import { findOnPath, RECORDED_VARIABLES, SECRET_NAME, survivesShell } from '@test-receipt/record';

// The bundle that this file becomes part of lies directly in dist/.
const FOLDER = path.join(import.meta.dirname, 'pytest');
const SHIMMED = ['pytest', 'python', 'python3'];

/**
 * The variables to lay over `env` so that every pytest below it loads the plugin. None of them names the plugin to
 * pytest, so a command that drops some of them runs as it would have, unrecorded.
 */
export function attachPytest(env: NodeJS.ProcessEnv): Record<string, string> {
  const shims = listShimFolders(env);
  return {
    PYTHONPATH: prependFolders([FOLDER], env.PYTHONPATH),
    TEST_RECEIPT_RECORDED_VARIABLES: RECORDED_VARIABLES.join(','),
    TEST_RECEIPT_MASKED_NAMES: SECRET_NAME.source,
    ...(shims.length > 0 && { PATH: prependFolders(shims, env.PATH) }),
  };
}

/**
 * A shim puts the plugin back where a script sets PYTHONPATH. Only programs that exist get one, so that `command -v`
 * finds no more than it did.
 */
function listShimFolders(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'win32' || !survivesShell(env)) return [];
  return SHIMMED.filter((program) => findOnPath(program, env)).map((program) => path.join(FOLDER, 'shims', program));
}

function prependFolders(folders: string[], list: string | undefined): string {
  const others = list ? list.split(path.delimiter).filter((folder) => !folders.includes(folder)) : [];
  return [...folders, ...others].join(path.delimiter);
}
