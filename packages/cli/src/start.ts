import Module from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { findDotGit } from '@test-receipt/record';

const [command, separator, program] = process.argv.slice(2);

// Node 22 and later can keep compiled code in the temporary folder. A CI job may have put that inside its checkout.
const { enableCompileCache } = Module as { enableCompileCache?: () => void };
if (!findDotGit(path.resolve(os.tmpdir()))) enableCompileCache?.();

// `run --` adds its start-up to every test run, so it has a small bundle of its own, without the argument parser.
const isPlainRun = command === 'run' && separator === '--' && program !== undefined;
require(path.join(import.meta.dirname, isPlainRun ? 'plain-run.cjs' : 'cli.cjs'));
