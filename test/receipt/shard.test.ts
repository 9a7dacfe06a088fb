import { findShard, removeShardOption } from '@test-receipt/receipt';
import { expect, test } from 'vitest';

test.for<[given: string[], whole: string[]]>([
  [['jest', '--shard=2/3'], ['jest']],
  [
    ['jest', '--shard', '2/3', 'cart'],
    ['jest', 'cart'],
  ],
  [
    ['node', '--test', '--test-shard=2/3'],
    ['node', '--test'],
  ],
  [
    ['sh', '-c', 'tsc && jest --shard 2/3 --ci'],
    ['sh', '-c', 'tsc && jest --ci'],
  ],
])('the shard of %j is found, and can be taken out', ([given, whole]) => {
  expect(findShard(given)).toEqual({ index: 2, total: 3 });
  expect(removeShardOption(given)).toEqual(whole);
});

test.for([[['jest', '2/3']], [['jest', '--shards=2/3']], [['deploy', '--shard', 'europe']]])(
  '%j names no shard',
  ([argv]) => {
    expect(findShard(argv!)).toBeUndefined();
    expect(removeShardOption(argv!)).toEqual(argv);
  },
);
