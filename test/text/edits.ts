// Plays many edits of test text on a real runner at once: each lies in a folder of its own, and is judged alone.
import fs from 'node:fs';
import { countRuns, type IntactReceipt, open, packBasis, textReader } from '@test-receipt/receipt';
import { judge } from '@test-receipt/verify';
import { beforeAll, expect, test } from 'vitest';
import { type Files, Project, temporaryFolder } from '../support/project.ts';

/** The text of the one test file, or several files by their paths. */
type Text = string | Record<string, string>;

/** `expected` lists the findings above `note`, as `hold assertion-weakened`. It is `clear` if there are none. */
export type Edit = [title: string, expected: string, base: Text, head: Text];

export interface Stage {
  runners: string[];
  command: string[];
  /** At the project's root. */
  root: Files;
  /** In each edit's folder, on both sides. */
  shared: Record<string, string>;
  testFile: string;
  /** Goes before the text of the one test file. */
  preamble: string;
}

/** What a receipt would hold if its run had been of this folder alone. */
function within(folder: string, { receipt, ...rest }: IntactReceipt): IntactReceipt[] {
  const isInside = (file = '') => file.startsWith(folder);
  const runs = receipt.runs.map((run) => ({
    ...run,
    exitCode: 0,
    files: run.files.filter(isInside),
    focused: run.focused.filter(isInside),
    errors: run.errors.filter(({ file }) => isInside(file)),
    tests: run.tests.filter(({ file }) => isInside(file)),
  }));
  const textOf = textReader(receipt.basis, rest.file);
  const entries = receipt.basis.files
    .filter(({ path }) => isInside(path))
    .map(({ length, ...file }) => ({
      ...file,
      bytes: length === undefined ? undefined : Buffer.from(textOf(file.path)!),
    }));
  const code = Object.fromEntries(Object.entries(receipt.code).filter(([path]) => isInside(path)));
  const command = { ...receipt.command, exitCode: 0 };
  return [
    { ...rest, receipt: { ...receipt, command, runs, counts: countRuns(runs), basis: packBasis(entries, true), code } },
  ];
}

export function playEdits(stage: Stage, edits: Edit[]) {
  const receipts: IntactReceipt[] = [];

  beforeAll(async () => {
    for (const side of [2, 3] as const) {
      const files = edits.flatMap((edit, n) => {
        const own = typeof edit[side] === 'string' ? { [stage.testFile]: stage.preamble + edit[side] } : edit[side];
        return Object.entries({ ...stage.shared, ...own }).map(([path, text]) => [
          `e${n}/${path.replaceAll('$N', `${n}`)}`,
          text.replaceAll('$N', `${n}`),
        ]);
      });
      const dir = temporaryFolder('receipts');
      await new Project({ ...stage.root, ...Object.fromEntries(files) }, stage.runners).run(stage.command, {
        env: { TEST_RECEIPT_DIR: dir },
      });
      const file = `${dir}/${fs.readdirSync(dir).find((name) => name.endsWith('.json'))}`;
      receipts.push(open(fs.readFileSync(file, 'utf8'), file) as IntactReceipt);
    }
  });

  test.each(edits.map(([title, expected], n) => [title, expected, `e${n}/`] as const))(
    '%s: %s',
    async (_, expected, folder) => {
      const [base, head] = receipts.map((each) => within(folder, each));
      const { findings } = await judge({ base, head: head!, location: folder });
      const urgent = findings.filter(({ level }) => level !== 'note');
      const found = [...new Set(urgent.map(({ level, rule }) => `${level} ${rule}`))].join(', ');
      expect(found || 'clear', JSON.stringify(urgent, null, 1)).toBe(expected);
    },
  );
}
