import fs from 'node:fs';

const MOST_BYTES_IN_MEMORY = 2 ** 20;

/**
 * Copies a file with its mode. `copyFile` truncates its target, after which ext4 writes the file out at once, and a
 * folder of small files is several times slower to copy and remove.
 */
export function copyBytes(from: string, to: string): void {
  const { size, mode } = fs.statSync(from);
  if (size > MOST_BYTES_IN_MEMORY) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  else fs.writeFileSync(to, fs.readFileSync(from), { mode });
}
