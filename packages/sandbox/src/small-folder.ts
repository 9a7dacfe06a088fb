import fs from 'node:fs';
import path from 'node:path';

const MAX_ENTRIES = 10_000;
const MAX_BYTES = 100 * 2 ** 20;

/**
 * The paths of all that a folder holds, if that is little enough to copy for a mere precaution. A folder comes before
 * its content. Undefined also if some of it cannot be read.
 */
export function listSmallFolder(
  top: string,
  isEntered: (folder: string) => boolean = () => true,
): string[] | undefined {
  const found: string[] = [];
  const folders = [top];
  try {
    for (const folder of folders) {
      for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
        const file = folder + path.sep + entry.name;
        if (found.push(file) > MAX_ENTRIES) return undefined;
        if (entry.isDirectory() && isEntered(file)) folders.push(file);
      }
    }
    const bytes = found.reduce((sum, file) => sum + fs.lstatSync(file).size, 0);
    return bytes > MAX_BYTES ? undefined : found;
  } catch {
    return undefined;
  }
}
