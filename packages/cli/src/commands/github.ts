import type { Command } from 'commander';

export function defineGithub(_program: Command): void {}
