import type { Shard } from '@test-receipt/receipt';

export { newReport, type RunReport } from '@test-receipt/receipt';

/** The shard that `--shard=1/2` or `--shard 1/2` names in a command line. */
export function shardIn(argv: string[]): Shard | undefined {
  const [, index, total] = /--(?:test-)?shard[= ](\d+)\/(\d+)/.exec(argv.join(' ')) ?? [];
  return index && total ? { index: Number(index), total: Number(total) } : undefined;
}
