import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { Socket } from 'node:net';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { runProgram } from '@test-receipt/record';

/** Where a command's two streams go: to this process's own, both to its standard error, or only into the kept tail. */
export type OutputTarget = 'inherit' | 'stderr' | 'none';

/** The tail is longer than a receipt keeps, so that no secret is cut before it is masked. */
const TAIL_BYTES = 128 * 1024;
/** How long a process that the command left behind may hold the pipes open. */
const GRACE_MS = 200;
/**
 * A runner that prints dots writes once for each test, and waking for each write costs more than recording the test.
 * So after a chunk this short, the next ones gather in the pipe for a moment.
 */
const DOT_BYTES = 16;
const GATHER_MS = 20;
const MAX_PIPE_BYTES = 2 ** 20;

export interface Output {
  stdio: (number | 'pipe' | 'inherit' | 'ignore')[];
  follow(child: ChildProcess): void;
  /** Waits for the last output of a command that has ended, and gives the tail. */
  close(): Promise<string | undefined>;
}

export function openOutput(target: OutputTarget, folder: string): Output {
  const stdin = target === 'inherit' ? 'inherit' : 'ignore';
  const ownDescriptors = { inherit: [1, 2], stderr: [2, 2], none: [] }[target];
  // Behind a pipe a runner would lose its colours and its progress display.
  if (ownDescriptors.some((fd) => isatty(fd)))
    return { stdio: [stdin, ...ownDescriptors], follow() {}, close: async () => undefined };

  // One pipe for both streams keeps their order.
  const pipes = createNamedPipes(folder, target !== 'inherit' || isSameFile(1, 2) ? 1 : 2);
  const tail = new Tail();
  const readers = pipes?.map(({ reader }) => reader) ?? [];
  let sources: Readable[] = [];
  let isDraining = false;

  return {
    stdio: pipes ? [stdin, pipes[0]!.writer, pipes.at(-1)!.writer] : [stdin, 'pipe', 'pipe'],
    follow(child) {
      sources =
        pipes?.splice(0).map(openReadingEnd) ?? [child.stdout, child.stderr].filter((stream) => stream !== null);
      const sinks = ownDescriptors.map((fd) => (fd === 1 ? process.stdout : process.stderr));
      for (const [index, source] of sources.entries()) {
        const sink = sinks[index];
        // As in `… | head -1`: the command learns that its reader has gone, as it would without us.
        const hangUp = (): void => void source.destroy();
        sink?.on('error', hangUp);
        source.on('close', () => sink?.off('error', hangUp));
        source.on('data', (chunk: Buffer) => {
          tail.add(chunk);
          if (sink && !sink.write(chunk) && !isDraining) {
            source.pause();
            sink.once('drain', () => source.resume());
          } else if (chunk.length <= DOT_BYTES && !isDraining) {
            source.pause();
            setTimeout(() => source.resume(), GATHER_MS).unref();
          }
        });
      }
    },
    async close() {
      sources.push(...(pipes?.splice(0).map(openReadingEnd) ?? []));
      isDraining = true;
      for (const [index, reader] of readers.entries()) readRest(reader, sources[index]!);
      await Promise.all(sources.map(drain));
      return tail.text();
    },
  };
}

interface Pipe {
  reader: number;
  writer: number;
}

/** Node's own pipes are sockets, on which `echo >/dev/stderr` fails. Gives nothing where there is no mkfifo. */
function createNamedPipes(folder: string, count: number): Pipe[] | undefined {
  const files = ['out', 'err'].slice(0, count).map((name) => path.join(folder, name));
  if (process.platform === 'win32' || runProgram(['mkfifo', ...files], { stdio: 'ignore' }).status !== 0)
    return undefined;
  return files.map((file) => ({
    reader: fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK),
    writer: fs.openSync(file, fs.constants.O_WRONLY),
  }));
}

/** Leaves the writing end to the command. */
function openReadingEnd({ reader, writer }: Pipe): Readable {
  fs.closeSync(writer);
  // With no buffer to fill, a paused stream stops reading.
  const options = { fd: reader, readable: true, writable: false, readableHighWaterMark: 1 };
  return new Socket(options);
}

function isSameFile(a: number, b: number): boolean {
  // Without `bigint`, a stat of a pipe makes Node's next require() stop following links, and miss pnpm's packages.
  const [first, second] = [fs.fstatSync(a, { bigint: true }), fs.fstatSync(b, { bigint: true })];
  return first.ino !== 0n && first.ino === second.ino && first.dev === second.dev;
}

/** macOS sends no event when the last writer closes a named pipe. Only a read shows its end. */
function readRest(reader: number, source: Readable): void {
  if (source.destroyed) return;
  try {
    // A process that the command left behind may write without end.
    for (let total = 0; total <= MAX_PIPE_BYTES;) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      const length = fs.readSync(reader, chunk);
      if (length === 0) return void source.push(null);
      source.push(chunk.subarray(0, length));
      total += length;
    }
  } catch {
    // The pipe is empty, and some process still holds it open.
  }
}

function drain(source: Readable): Promise<void> {
  if (source.closed) return Promise.resolve();
  return new Promise((resolve) => {
    // One more turn of the loop reads what is in the pipe, however late the timer fired.
    const timer = setTimeout(() => setImmediate(() => source.destroy()), GRACE_MS);
    source.resume().once('close', () => resolve(clearTimeout(timer)));
  });
}

class Tail {
  #chunks: Buffer[] = [];
  #length = 0;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    while (this.#length - this.#chunks[0]!.length >= TAIL_BYTES) this.#length -= this.#chunks.shift()!.length;
  }

  text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}
