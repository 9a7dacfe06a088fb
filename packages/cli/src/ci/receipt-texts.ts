import { receiptFilesAt } from '@test-receipt/library';
import { decodeText, messageOf, readTextFile, TestReceiptError } from '@test-receipt/receipt';
import { unzipSync } from 'fflate';

/** A receipt that has not been opened: which keys it needs is known only with base's policy. */
export interface ReceiptText {
  file: string;
  text: string;
}

const MOST_MIB = 500;

export function receiptsAt(location: string): ReceiptText[] {
  return receiptFilesAt(location).map((file) => ({ file, text: readTextFile(file) }));
}

/** The receipts under `folder` of an artifact. They stay in memory, so no name in it is ever used as a path. */
export function receiptsInZip(zip: Uint8Array, artifact: string, folder = ''): ReceiptText[] {
  let bytes = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!name.startsWith(folder) || !/\.json$/i.test(name) || /(^|\/)\./.test(name)) return false;
    bytes += originalSize;
    if (bytes > MOST_MIB * 2 ** 20) throw new Error(`its receipts are over the limit of ${MOST_MIB} MiB`);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter }));
    return entries.map(([name, content]) => ({ file: `${artifact}/${name}`, text: decodeText(content) }));
  } catch (cause) {
    const message = `The artifact ${artifact} cannot be read: ${messageOf(cause)}.`;
    throw new TestReceiptError('unreadable-file', message, 'Run the job that made it again.', { cause });
  }
}
