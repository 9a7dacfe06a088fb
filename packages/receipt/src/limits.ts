import { TestReceiptError } from './error.ts';

export interface Limit {
  max: number;
  /** The limit in words, as messages and docs/limits.md give it. */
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
  file: { max: 500 * MIB, name: '500 MiB' },
  tests: { max: 2_000_000, name: '2 million tests' },
  testText: { max: 256 * MIB, name: '256 MiB of test text' },
  nesting: { max: 100, name: '100 levels of nesting' },
  values: { max: 30_000_000, name: '30 million JSON values' },
  envelopeValues: { max: 100_000, name: '100,000 JSON values outside a payload' },
  folderReceipts: { max: 10_000, name: '10,000 receipts' },
  folderBytes: { max: 2048 * MIB, name: '2 GiB of receipts' },
  folderTests: { max: 5_000_000, name: '5 million tests' },
  folderTestText: { max: 1024 * MIB, name: '1 GiB of test text' },
  xmlSuites: { max: 1_000_000, name: '1 million suites' },
  xmlAttributes: { max: 1000, name: '1,000 attributes on one element' },
  xmlName: { max: 65_536, name: '65,536 characters in one XML name' },
  policy: { max: MIB, name: '1 MiB' },
  globs: { max: 1000, name: '1,000 globs in one list' },
  globLength: { max: 4096, name: '4,096 characters in one glob' },
  accepted: { max: 16 * MIB, name: '16 MiB' },
  // Node enforces this limit: no string can be longer.
  output: { max: 2 ** 29 - 24, name: '500 million characters of output' },
};

/** `subject` is mostly the name of a file. */
export function checkLimit(subject: string, amount: number, limit: Limit): void {
  if (amount > limit.max) throw createLimitError(subject, limit);
}

export function createLimitError(subject: string, { name }: Limit): TestReceiptError {
  const nextStep = 'Check that it is what you meant to give. A larger suite must be recorded and judged in parts.';
  return new TestReceiptError('too-large', `${subject} is over the limit of ${name}.`, nextStep);
}
