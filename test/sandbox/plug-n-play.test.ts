import { expect, test } from 'vitest';
import { turnLocation } from '../../packages/sandbox/src/plug-n-play.ts';

test.each([
  ['./packages/cart/', './packages/cart/'],
  ['./.yarn/__virtual__/a-1f/0/cache/a.zip/', './.yarn/__virtual__/a-1f/0/cache/a.zip/'],
  ['../cache/a.zip/', '../../../home/cache/a.zip/'],
  ['./.yarn/__virtual__/a-1f/2/cache/a.zip/', './.yarn/__virtual__/a-1f/4/home/cache/a.zip/'],
])('a package at %s is at %s from the sandbox', (location, turned) => {
  expect(turnLocation(location, { sourceRoot: '/home/shop', from: '/home/shop', to: '/tmp/scratch/shop' })).toBe(
    turned,
  );
});
