import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const RUN = ['run', '--', 'node', '-p', '6 * 7'];

test.for([
  ['has a block of zeros', (bytes: Buffer) => bytes.fill(0, 4096, 8192)],
  ['is cut off', (bytes: Buffer) => bytes.subarray(0, 5000)],
  ['is empty', () => Buffer.alloc(0)],
] as const)('kept code that %s is compiled and kept anew', async ([, damage]) => {
  const project = new Project();
  const file = path.join(project.env.HOME!, `.cache/test-receipt/node-${parseInt(process.versions.node)}-plain.bin`);
  await project.cli(RUN);
  const damaged = damage(fs.readFileSync(file));
  fs.writeFileSync(file, damaged);
  expect(await project.cli(RUN)).toEqual({ exit: 0, stdout: '42\n', stderr: '' });
  expect(fs.readFileSync(file).equals(damaged)).toBe(false);
});

test('NODE_DISABLE_COMPILE_CACHE keeps none', async () => {
  const project = new Project();
  expect(await project.cli(RUN, { env: { NODE_DISABLE_COMPILE_CACHE: '1' } })).toMatchObject({ exit: 0 });
  expect(fs.readdirSync(project.env.HOME!)).toEqual([]);
});
