import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { Random } from './random.ts';
import type { Input, Target } from './target.ts';

/** Checking one input reads it up to four times, and a test file at the limits takes seconds each time. */
const SLOW_SECONDS = 30;

export interface Progress {
  /** The number of the input that is being checked. */
  input: number;
  /** How many inputs the reader did not refuse. */
  read: number;
  cpuSeconds: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Checks inputs from `start` on until the CPU time is spent. Each is noted first, since it may end the process. */
export async function work(
  target: Target,
  seed: number,
  start: Progress,
  seconds: number,
  folder: string,
): Promise<void> {
  const watched = new Int32Array(new SharedArrayBuffer(4));
  new Worker(path.join(import.meta.dirname, 'watchdog.mjs'), { workerData: watched.buffer, execArgv: [] }).unref();
  for (let { input, read } = start; ; input++) {
    const progress: Progress = { input, read, cpuSeconds: start.cpuSeconds + cpuSeconds() };
    fs.writeFileSync(path.join(folder, 'progress.new'), JSON.stringify(progress));
    fs.renameSync(path.join(folder, 'progress.new'), path.join(folder, 'progress.json'));
    if (progress.cpuSeconds >= seconds) return;

    const files = target.generateInput(new Random(seed, input));
    const began = cpuSeconds();
    Atomics.store(watched, 0, began);
    try {
      if (await target.check(files)) read++;
      if (cpuSeconds() - began > SLOW_SECONDS) keep(folder, `slow input ${input}`, `${cpuSeconds() - began} s`, files);
    } catch (error) {
      const { message, stack = '' } = error as Error;
      const place = /^ +at (\S+)/m.exec(stack)?.[1];
      keep(folder, `${place} ${message.split('\n')[0]!.replace(/\d+/g, '')}`, stack, files);
    }
  }
}

/** Keeps the smallest input of each kind of finding. */
export function keep(folder: string, kind: string, details: string, files: Input): void {
  const own = path.join(folder, 'findings', kind.replace(/\W+/g, '-').slice(0, 100));
  const size = Object.values(files).reduce((sum, content) => sum + content.length, 0);
  const note = path.join(own, 'finding.txt');
  if (!fs.existsSync(note)) console.log(`Found ${own}`);
  else if (parseInt(fs.readFileSync(note, 'utf8')) <= size) return;
  fs.rmSync(own, { recursive: true, force: true });
  for (const [name, content] of Object.entries({ ...files, 'finding.txt': `${size} characters\n${details}\n` })) {
    fs.mkdirSync(path.dirname(path.join(own, name)), { recursive: true });
    fs.writeFileSync(path.join(own, name), content);
  }
}
