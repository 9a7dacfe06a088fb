#!/usr/bin/env node
// `run --` adds its start-up to every test run. So it has a CommonJS bundle of its own, which is spared the ES module
// loader and the argument parser.
import module from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const shipped = (name: string): string => path.join(import.meta.dirname, name);
const [command, separator, program] = process.argv.slice(2);

// From Node 22, compiled code is kept for the next start.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
if (command === 'run' && separator === '--' && program !== undefined) require(shipped('plain-run.cjs'));
else void import(pathToFileURL(shipped('cli.js')).href);
