// Receipts made as data, for tests of what reads them. What runners really report is tested in runners' own tests.
import {
  type BasisKind,
  classifyBasisFile,
  countRuns,
  type IntactReceipt,
  packBasis,
  type Receipt,
  type Run,
  sha256,
  type Test,
} from '@test-receipt/receipt';
import fc from 'fast-check';

/** Text that often repeats, and holds what separates the parts of a name, ends a JSON string, or is invalid Unicode. */
export const oddText: fc.Arbitrary<string> = fc.oneof(
  fc.constantFrom('works', 'adds up'),
  fc.constantFrom('', ' ', 'é', 'e\u0301', '\0', 'works\x012', 'a › b', '\\', '"[{', '\ud800', '🧾\u202e', '__proto__'),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

export function aTest(title: string, more: Partial<Test> = {}): Test {
  return { title: title.split(' > '), file: 'test/a.test.js', status: 'passed', ...more };
}

export function aRun(tests: Test[], more: Partial<Run> = {}): Run {
  return {
    runner: 'jest',
    runtime: { name: 'node', version: '20.19.0' },
    directory: '.',
    args: [],
    exitCode: 0,
    completed: true,
    filters: [],
    focused: [],
    disabledChecks: [],
    errors: [],
    files: [...new Set(tests.flatMap((test) => test.file ?? []))],
    tests,
    ...more,
  };
}

export interface ReceiptParts extends Partial<Omit<Receipt, 'command'>> {
  command?: Partial<Receipt['command']>;
  /** The basis, as paths and their text. */
  files?: Record<string, string>;
  sources?: boolean;
}

export function aReceipt(runs: Run[], { command, files = {}, sources = true, ...more }: ReceiptParts = {}): Receipt {
  const collected = new Set(runs.flatMap((run) => run.files));
  const entries = Object.entries(files).map(([path, text]) => {
    const kind: BasisKind = collected.has(path) ? 'test' : (classifyBasisFile(path) ?? 'protected');
    const travels = kind === 'policy' || (sources && !['config', 'fixture', 'protected'].includes(kind));
    return { path, kind, digest: sha256(text), bytes: travels ? Buffer.from(text) : undefined };
  });
  return {
    version: 1,
    command: {
      argv: ['jest'],
      directory: '.',
      startedAt: '2026-01-01T00:00:00.000Z',
      durationMs: 1,
      exitCode: 0,
      witness: 'process',
      completed: true,
      ...command,
    },
    runs,
    counts: countRuns(runs),
    environment: { hash: sha256('linux'), parts: { os: 'linux' } },
    tree: { tracked: sha256('tree'), untracked: {}, outputs: [] },
    basis: packBasis(entries, sources),
    code: {},
    ...more,
  };
}

/** As a recorder would write it in a checkout of these files: the basis with its text, and the rest as digests. */
export function aReceiptOfCheckout(runs: Run[], checkout: Record<string, string>): Receipt {
  const files: Record<string, string> = {};
  const code: Record<string, string> = {};
  for (const [path, text] of Object.entries(checkout)) {
    if (classifyBasisFile(path)) files[path] = text;
    else code[path] = sha256(text);
  }
  return aReceipt(runs, { files, code });
}

export function opened(...receipts: Receipt[]): IntactReceipt[] {
  return receipts.map((receipt, n) => ({ file: `${n}.json`, signer: 'unchecked', receipt }));
}
