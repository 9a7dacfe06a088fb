import { listReceiptFiles, type ReceiptText } from '@test-receipt/core';
import { decodeText, getErrorMessage, readTextFile, TestReceiptError } from '@test-receipt/receipt';
import { unzipSync } from 'fflate';

const MAX_MIB = 500;

export function readReceipts(location: string): ReceiptText[] {
  return listReceiptFiles(location).map((file) => ({ file, text: readTextFile(file) }));
}

/** The receipts under `folder` of an artifact. They stay in memory, so no name in it is ever used as a path. */
export function unzipReceipts(zip: Uint8Array, artifact: string, folder = ''): ReceiptText[] {
  let bytes = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!name.startsWith(folder) || !/\.json$/i.test(name) || /(^|\/)\./.test(name)) return false;
    bytes += originalSize;
    if (bytes > MAX_MIB * 2 ** 20) throw new Error(`its receipts are over the limit of ${MAX_MIB} MiB`);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter }));
    return entries.map(([name, content]) => ({ file: `${artifact}/${name}`, text: decodeText(content) }));
  } catch (cause) {
    const message = `The artifact ${artifact} cannot be read: ${getErrorMessage(cause)}.`;
    throw new TestReceiptError('unreadable-file', message, 'Run the job that made it again.', { cause });
  }
}
