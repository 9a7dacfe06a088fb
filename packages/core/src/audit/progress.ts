import path from 'node:path';
import { formatCount } from '@test-receipt/verify';
import type { Revision } from './history.ts';
import type { StoreEntry } from './store.ts';

const HEARTBEAT_MS = 60_000;

export interface Progress {
  /** Says which tree is about to run and how long all the rest will take, and times `work`. */
  track<T>(entry: StoreEntry, revision: Revision, work: () => Promise<T>): Promise<T>;
}

/** `entries` are those of all trees that the audit needs. */
export function createProgress(entries: StoreEntry[], tell: (doing: string) => void = () => {}): Progress {
  const all = new Set(entries.map(({ file }) => file));
  const pending = new Set(entries.filter((entry) => !entry.isFilled()).map(({ file }) => file));
  const durations: number[] = [];

  const [first] = entries;
  if (first && pending.size < all.size) {
    const folder = path.relative('.', path.dirname(first.file));
    tell(
      `Using stored runs for ${all.size - pending.size} of ${formatCount(all.size, 'tree')}. To run them again, delete ${folder}`,
    );
  }
  return {
    async track({ file }, { commit }, work) {
      pending.add(file);
      const place = `${durations.length + 1} of ${durations.length + pending.size}`;
      const left = durations.length > 0 ? `, about ${formatDuration(estimate(durations) * pending.size)} left` : '';
      tell(`Running the tests of ${commit.slice(0, 7)} (${place}${left})`);
      const startedAt = Date.now();
      const timer = setInterval(
        () => tell(`Still at it after ${formatDuration(Date.now() - startedAt)}`),
        HEARTBEAT_MS,
      );
      try {
        return await work();
      } finally {
        clearInterval(timer);
        durations.push(Date.now() - startedAt);
        pending.delete(file);
      }
    },
  };
}

/** The mean time of a tree. The first one also copies the dependencies, so it counts only while it is alone. */
function estimate(durations: number[]): number {
  const typical = durations.length > 1 ? durations.slice(1) : durations;
  return typical.reduce((sum, each) => sum + each, 0) / typical.length;
}

function formatDuration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
