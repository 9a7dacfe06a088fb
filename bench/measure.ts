// Times whole commands. The sides of a comparison take turns, so that a busy spell of the machine falls on all of them.
import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';

export interface Command {
  argv: string[];
  cwd: string;
  env?: Record<string, string>;
  /** What it must exit with. By default 0. */
  exitCode?: number;
  /** Runs before each round, off the clock. */
  prepare?: () => void;
}

export interface Usage {
  /** Milliseconds. */
  wall: number;
  /** Milliseconds, of all its processes. */
  cpu: number;
  /** Peak megabytes of its largest process. */
  memory: number;
}

// A launcher such as pyenv's would be run for every round.
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();

export function measure({ argv, cwd, env, exitCode = 0, prepare }: Command): Usage {
  prepare?.();
  const { output, stdout, stderr } = spawnSync(PYTHON, [path.join(import.meta.dirname, 'usage.py'), ...argv], {
    cwd,
    // Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, triples Node's start and would flatter every ratio.
    env: { PATH: process.env.PATH, HOME: process.env.HOME, CI: 'true', LANG: 'C.UTF-8', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const usage = JSON.parse(output[3] || '{}') as Usage & { exitCode?: number };
  if (usage.exitCode !== exitCode) {
    throw new Error(`${argv.join(' ')} exited ${usage.exitCode}:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  }
  return usage;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Two standard errors: about half the width of the mean's 95% confidence interval. */
export function marginOfMean(values: number[]): number {
  const centre = mean(values);
  return 2 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** The usage of each side in each round, after one round that warms caches. BENCH_ROUNDS overrides `rounds`. */
export function measureSideBySide<Side extends string>(
  sides: Record<Side, Command>,
  rounds: number,
): Record<Side, Usage[]> {
  const names = Object.keys(sides) as Side[];
  const usages = Object.fromEntries(names.map((name) => [name, [] as Usage[]])) as Record<Side, Usage[]>;
  for (const name of names) measure(sides[name]);
  for (let round = 0; round < Number(process.env.BENCH_ROUNDS ?? rounds); round++) {
    for (const name of round % 2 ? names.toReversed() : names) usages[name].push(measure(sides[name]));
  }
  return usages;
}
