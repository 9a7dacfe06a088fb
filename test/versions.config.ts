// The end-to-end tests that depend on a runner's version, on the versions that `npm test` leaves out.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';
import usual, { defineSuite, END_TO_END } from './vitest.config.ts';

const cwd = import.meta.dirname;
const include = globSync(END_TO_END, { cwd, ignore: '**/node_modules' }).filter((file) =>
  fs.readFileSync(path.join(cwd, file), 'utf8').includes('/support/versions.ts'),
);

export default defineConfig({
  test: {
    ...usual.test,
    projects: [defineSuite({ name: 'versions', include, env: { TESTS_VERSION_MATRIX: '1' } })],
  },
});
