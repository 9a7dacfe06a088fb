import type { ChildProcess } from 'node:child_process';

/** What Node's `spawn`, `exec` and `fork` hand to the private method through which they all start a child. */
export interface SpawnRequest {
  file: string;
  args?: string[];
  /** The child's variables, as `NAME=value`. */
  envPairs?: string[];
}

/** Starts the child with the request that `rewrite` gives. */
export function interceptSpawn(child: ChildProcess, rewrite: (request: SpawnRequest) => SpawnRequest): void {
  const starter = child as unknown as { spawn: (request: SpawnRequest) => unknown };
  const { spawn } = starter;
  starter.spawn = function (request) {
    return spawn.call(this, rewrite(request));
  };
}
