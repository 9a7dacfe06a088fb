import { TestReceiptError } from './error.ts';

export interface Limit {
  most: number;
  /** As messages and docs/limits.md give it. */
  name: string;
}

type LimitName =
  | 'file'
  | 'tests'
  | 'testText'
  | 'nesting'
  | 'values'
  | 'envelopeValues'
  | 'folderReceipts'
  | 'folderBytes'
  | 'folderTests'
  | 'folderTestText'
  | 'xmlSuites'
  | 'xmlAttributes'
  | 'xmlName'
  | 'policy'
  | 'globs'
  | 'globLength'
  | 'accepted'
  | 'output';

const MIB = 2 ** 20;

export const LIMITS: Record<LimitName, Limit> = {
  // Just under the longest string that Node can hold.
  file: { most: 500 * MIB, name: '500 MiB' },
  tests: { most: 2_000_000, name: '2 million tests' },
  testText: { most: 256 * MIB, name: '256 MiB of test text' },
  nesting: { most: 100, name: '100 levels of nesting' },
  values: { most: 30_000_000, name: '30 million JSON values' },
  envelopeValues: { most: 100_000, name: '100,000 JSON values outside a payload' },
  folderReceipts: { most: 10_000, name: '10,000 receipts' },
  folderBytes: { most: 2048 * MIB, name: '2 GiB of receipts' },
  folderTests: { most: 5_000_000, name: '5 million tests' },
  folderTestText: { most: 1024 * MIB, name: '1 GiB of test text' },
  xmlSuites: { most: 1_000_000, name: '1 million suites' },
  xmlAttributes: { most: 1000, name: '1,000 attributes on one element' },
  xmlName: { most: 65_536, name: '65,536 characters in one XML name' },
  policy: { most: MIB, name: '1 MiB' },
  globs: { most: 1000, name: '1,000 globs in one list' },
  globLength: { most: 4096, name: '4,096 characters in one glob' },
  accepted: { most: 16 * MIB, name: '16 MiB' },
  // Node enforces it: no string can be longer.
  output: { most: 2 ** 29 - 24, name: '500 million characters of output' },
};

/** `subject` is mostly the name of a file. */
export function checkLimit(subject: string, amount: number, limit: Limit): void {
  if (amount > limit.most) throw overLimit(subject, limit);
}

export function overLimit(subject: string, { name }: Limit): TestReceiptError {
  const nextStep = 'Check that it is what you meant to give. A larger suite must be recorded and judged in parts.';
  return new TestReceiptError('too-large', `${subject} is over the limit of ${name}.`, nextStep);
}
