#!/usr/bin/env node
import { runBundle } from './compiled-code.ts';

const [command = '', separator, program] = process.argv.slice(2);

// `run --` adds its start-up to every test run, so it has a small bundle of its own, without the argument parser.
if (command === 'run' && separator === '--' && program !== undefined) runBundle('plain-run', 'plain');
else runBundle('cli', /^[a-z]{3,6}$/.test(command) ? command : 'help');
