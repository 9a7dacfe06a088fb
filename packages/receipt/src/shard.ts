// The option that names a shard in a command line: `--shard=1/2`, `--shard 1/2`, or the same with `--test-shard`.
import type { Shard } from './model.ts';

const SHARD_OPTION = '--(?:test-)?shard[= ]([0-9]+)/([0-9]+)';

export function findShard(argv: string[]): Shard | undefined {
  const [, index, total] = new RegExp(SHARD_OPTION).exec(argv.join(' ')) ?? [];
  return index && total ? { index: Number(index), total: Number(total) } : undefined;
}

/** The command that runs all shards. The option is also taken out of a word that holds a script, as for `sh -c`. */
export function removeShardOption(argv: string[]): string[] {
  const isOption = (words: string[]): boolean => new RegExp(`^${SHARD_OPTION}$`).test(words.join(' '));
  const isPartOfOption = (word: string, at: number): boolean =>
    [[word], argv.slice(at, at + 2), argv.slice(Math.max(at - 1, 0), at + 1)].some(isOption);

  return argv
    .filter((word, at) => !isPartOfOption(word, at))
    .map((word) => word.replace(new RegExp(`(^| )${SHARD_OPTION}(?= |$)`), ''));
}
