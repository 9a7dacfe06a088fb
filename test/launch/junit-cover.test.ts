import fs from 'node:fs';
import path from 'node:path';
import { createRunReport } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { matchRefusedRuns } from '../../packages/launch/src/junit-cover.ts';
import { temporaryFolder } from '../support/project.ts';

/** Times are in seconds. */
interface Ran {
  runner: string;
  from: number;
  to: number;
  directory?: string;
  isRecorded?: boolean;
}

interface Xml {
  at: number;
  testFile?: string;
  repeatsRecorded?: boolean;
}

const vitest: Ran = { runner: 'vitest', from: 10, to: 20 };
const mocha: Ran = { runner: 'mocha', from: 5, to: 30 };

test.for<[string, Ran[], Xml[], covered: string[], filesRead: number]>([
  ['written while it ran', [vitest], [{ at: 19 }], ['vitest'], 1],
  ['written before it', [vitest], [{ at: 9 }], [], 1],
  ['written after it', [vitest], [{ at: 21 }], [], 1],
  ['rewritten after it, with its tests', [vitest], [{ at: 21, testFile: 'web/a.test.js' }], ['vitest'], 1],
  ['of another language', [vitest], [{ at: 21, testFile: 'test_a.py' }], [], 1],
  ['of another folder', [{ ...vitest, directory: 'api' }], [{ at: 21, testFile: 'web/a.test.js' }], [], 1],
  ['one file for two runners', [mocha, vitest], [{ at: 19, testFile: 'web/a.test.js' }], ['vitest'], 1],
  ['a file for each of two', [mocha, vitest], [{ at: 19 }, { at: 29 }], ['mocha', 'vitest'], 2],
  [
    'of a recorded runner beside it',
    [{ ...mocha, isRecorded: true }, vitest],
    [{ at: 19, repeatsRecorded: true }],
    [],
    0,
  ],
  [
    'of the same tests that another run had recorded',
    [{ ...mocha, to: 8, isRecorded: true }, vitest],
    [
      { at: 7, repeatsRecorded: true },
      { at: 19, repeatsRecorded: true },
    ],
    ['vitest'],
    1,
  ],
])('XML: %s', async ([, ran, xml, covered, filesRead]) => {
  const root = temporaryFolder();
  fs.mkdirSync(path.join(root, 'web'));
  for (const file of ['web/a.test.js', 'test_a.py']) fs.writeFileSync(path.join(root, file), '');
  const all = xml.map(({ at, testFile = 'nowhere' }, n) => {
    const file = path.join(root, `${n}.xml`);
    fs.writeFileSync(file, `<testsuite><testcase name="sums" file="${testFile}"/></testsuite>`);
    fs.utimesSync(file, at, at);
    return file;
  });
  const runs = ran.map(({ runner, from, to, directory = '.', isRecorded }) =>
    createRunReport({
      runner,
      directory: path.join(root, directory),
      startedAt: from * 1000,
      endedAt: to * 1000,
      refusal: isRecorded ? undefined : { cause: 'it is too old', nextStep: 'Upgrade it.' },
    }),
  );

  const unseen = all.filter((_file, n) => !xml[n]?.repeatsRecorded);
  const cover = await matchRefusedRuns(runs, { all, unseen }, { root, directory: root });
  expect([cover.covered.map(({ runner }) => runner), cover.files.length]).toEqual([covered, filesRead]);
});
