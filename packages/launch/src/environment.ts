import path from 'node:path';
import { SIGNING_KEY_VARIABLE } from '@test-receipt/receipt';
import { INSIDE_VARIABLE, SPOOL_VARIABLE } from '@test-receipt/record';

export function attachedEnvironment(env: NodeJS.ProcessEnv, spool: string, preloads: string[]): NodeJS.ProcessEnv {
  const requiring = (file: string): string => `--require ${JSON.stringify(file)}`;
  return {
    ...env,
    [SIGNING_KEY_VARIABLE]: undefined,
    [INSIDE_VARIABLE]: undefined,
    NODE_TEST_CONTEXT: undefined,
    [SPOOL_VARIABLE]: spool,
    NODE_OPTIONS: [...preloads.map(requiring), env.NODE_OPTIONS ?? ''].join(' ').trim(),
    MOCHA_OPTIONS: `${requiring(path.join(import.meta.dirname, 'mocha.js'))} ${env.MOCHA_OPTIONS ?? ''}`.trim(),
  };
}
