import { isRunnerVariable } from '@test-receipt/launch';
import { omitGitHookVariables } from '@test-receipt/record';
import type { Relocate } from './relocate.ts';

/** What npm, pnpm and Yarn tell a script about the package that it was started in. */
const OF_THE_USERS_PACKAGE =
  /^(npm_(package_|lifecycle_|command$|config_(local_prefix|workspace|call$|package$|yes$))|INIT_CWD$|PROJECT_CWD$|PNPM_(SCRIPT_SRC_DIR|PACKAGE_NAME)$|OLDPWD$)/i;

/** What programs need in order to start, and to find their toolchain. Nothing here selects tests or loads code. */
const MINIMAL = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TMPDIR|TMP|TEMP|LANG|LC_ALL|TZ|CI|DISPLAY|XDG_\\w+',
    'SystemRoot|SystemDrive|ComSpec|PATHEXT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|ProgramFiles.*|ProgramData',
    'VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|(VOLTA|COREPACK|PNPM|JAVA|CARGO|RUSTUP)_HOME|(NVM|ASDF|ASDF_DATA)_DIR',
    'GO(ROOT|PATH|CACHE|MODCACHE|PROXY)|(HTTPS?|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS',
    'npm_config_(registry|cache|userconfig)',
  ].join('|')})$`,
  'i',
);

/** Ours, with paths into the user's checkout turned to the sandbox. */
export function buildEnvironment(relocate: Relocate, minimal: boolean): NodeJS.ProcessEnv {
  const kept = Object.entries(omitGitHookVariables(process.env))
    .filter(([name]) =>
      minimal ? MINIMAL.test(name) || isRunnerVariable(name, 'toolchain') : !OF_THE_USERS_PACKAGE.test(name),
    )
    .map(([name, value = '']): [string, string] => [name, relocate(value)]);
  return {
    ...Object.fromEntries(kept),
    // Bytecode would land in the user's virtual environment, and hide a same-size edit made within the second.
    PYTHONDONTWRITEBYTECODE: '1',
    // uv would install every package anew, or point the user's editable install at the sandbox.
    UV_NO_SYNC: '1',
    // pnpm takes a copied node_modules for an outdated one.
    pnpm_config_verify_deps_before_run: 'false',
  };
}
