import type { Command } from 'commander';

export function defineHook(_program: Command): void {}
