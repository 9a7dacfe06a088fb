import type { Command } from 'commander';

export function defineProbe(_program: Command): void {}
