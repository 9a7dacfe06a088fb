import type { Command } from 'commander';

export function defineImport(_program: Command): void {}
