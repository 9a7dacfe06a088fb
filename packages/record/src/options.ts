import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';

export const DEFAULT_DIR = 'test-receipts';
export const RECEIPT_SUFFIX = '.test-receipt.json';

/** Each option can also be set by a variable, which wins, so that CI can overrule a config file. */
export interface RecorderOptions {
  /** Where receipts go, from the repository root. `TEST_RECEIPT_DIR`, from the working directory. Default: `test-receipts`. */
  dir?: string;
  /** A label that keeps one entry of a matrix apart from the others. `TEST_RECEIPT_NAME`. */
  name?: string;
  /** False keeps test text out of the receipt, so that assertions cannot be compared. `TEST_RECEIPT_SOURCES`. */
  sources?: boolean;
}

export interface Settings {
  /** The receipts folder, as an absolute path. */
  dir: string;
  name: string | undefined;
  sources: boolean;
}

/** `flags` are those of the command line, which win over the variables. */
export function resolveSettings(root: string, options: RecorderOptions = {}, flags: RecorderOptions = {}): Settings {
  const dir = flags.dir || process.env.TEST_RECEIPT_DIR;
  return {
    dir: dir ? path.resolve(dir) : path.resolve(root, options.dir ?? DEFAULT_DIR),
    name: flags.name || process.env.TEST_RECEIPT_NAME || options.name || undefined,
    sources: flags.sources ?? readSourcesVariable() ?? options.sources ?? true,
  };
}

function readSourcesVariable(): boolean | undefined {
  const value = process.env.TEST_RECEIPT_SOURCES?.trim();
  if (!value) return undefined;
  if (/^(false|0|no|off)$/i.test(value)) return false;
  if (/^(true|1|yes|on)$/i.test(value)) return true;
  throw new TestReceiptError('usage', `TEST_RECEIPT_SOURCES is "${value}".`, 'Set it to true or false.');
}
