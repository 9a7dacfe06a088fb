import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isSupportedNode } from '../../packages/cli/src/node-version.ts';
import { ROOT } from '../support/project.ts';

test('the releases of Node that the command line accepts are those of engines', () => {
  const { engines } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect(engines.node).toBe('^20.19.0 || >=22.12.0');
  const versions = ['8.17.0', '18.20.8', '20.9.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '23.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '23.0.0']);
});
