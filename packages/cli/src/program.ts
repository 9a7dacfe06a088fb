import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { defineAccept } from './commands/accept.ts';
import { defineAudit } from './commands/audit.ts';
import { defineDiff } from './commands/diff.ts';
import { defineKeygen } from './commands/keygen.ts';
import { defineShow } from './commands/show.ts';
import { defineSign } from './commands/sign.ts';
import { defineVerify } from './commands/verify.ts';
import { defineGithub } from './commands/github.ts';
import { defineGitlab } from './commands/gitlab.ts';
import { defineHook } from './commands/hook.ts';
import { defineImport } from './commands/import.ts';
import { defineInit } from './commands/init.ts';
import { defineProbe } from './commands/probe.ts';
import { defineCheck } from './commands/check.ts';
import { defineRun } from './commands/run.ts';

// The bundle that this file becomes part of lies directly in dist/.
const manifest = JSON.parse(readFileSync(path.join(import.meta.dirname, '../package.json'), 'utf8')) as {
  version: string;
};

export const program: Command = new Command('test-receipt')
  .description('The tests are green. Does that prove as much as it did before this change?')
  .version(manifest.version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

// A command's file only declares it. Its action imports what does the work, so no command pays for another.
const COMMANDS = [
  defineInit,
  defineCheck,
  defineRun,
  defineDiff,
  defineVerify,
  defineShow,
  defineImport,
  defineProbe,
  defineAudit,
  defineAccept,
  defineHook,
  defineGithub,
  defineGitlab,
  defineKeygen,
  defineSign,
];
for (const define of COMMANDS) define(program);
