import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, temporaryFolder } from '../support/project.ts';

test('keygen takes a ~ that no shell has expanded for the home folder', async () => {
  const [project, home] = [new Project(), temporaryFolder('home')];
  await project.cli(['keygen', '~/keys'], { env: { HOME: home, USERPROFILE: home } });
  expect(fs.readdirSync(path.join(home, 'keys')).sort()).toEqual(['private.pem', 'public.pem']);
  expect(project.git('status', '--porcelain')).toBe('');
});
