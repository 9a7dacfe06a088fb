// The sample output of `check` and `probe` on the reference pages, made by those commands with Mocha.
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { BASE_COMMIT, type Example, locatePage, refreshOutputs } from './examples.ts';

async function printVerdict({ args, base, head }: Example): Promise<string> {
  const project = new Project(base, ['mocha-12']).write(head);
  const { stdout, stderr } = await project.cli([...args, '--', 'mocha']);
  const start = stdout.search(/^(CLEAR|REVIEW|HOLD) /m);
  if (start === -1) throw new Error(`No verdict was printed: ${stdout}${stderr}`);
  return stdout.slice(start).replace(project.git('rev-parse', 'HEAD').slice(0, 7), BASE_COMMIT.slice(0, 7));
}

test.each(['probe.md', 'replay.md'])('docs/%s shows what its examples print', async (page) => {
  await expect(await refreshOutputs(page, printVerdict)).toMatchFileSnapshot(locatePage(page));
});
