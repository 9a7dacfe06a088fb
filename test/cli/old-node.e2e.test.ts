import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, Project, temporaryFolder } from '../support/project.ts';

test.for([
  ['check', 2],
  ['hook', 1],
] as const)('on an old Node, %s says which one is needed before it loads anything', async ([command, exit]) => {
  const project = new Project({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '18.20.8' });" });
  const entryAlone = path.join(temporaryFolder(), 'bin.cjs');
  fs.copyFileSync(CLI, entryAlone);
  expect(await project.run(['node', '--require', './old.cjs', entryAlone, command])).toEqual({
    exit,
    stdout: '',
    stderr: 'test-receipt: Node 18.20.8 is not supported.\nUse Node 22.12 or later, or Node 20 from 20.19 on.\n',
  });
});
