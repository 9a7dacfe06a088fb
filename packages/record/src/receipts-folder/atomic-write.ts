import fs from 'node:fs';
import path from 'node:path';

/** A reader sees the old file or the new one, never a part. The temporary file is hidden, so no reader takes it. */
export function writeAtomically(file: string, content: string | Buffer): void {
  const temporary = path.join(path.dirname(file), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    fs.writeFileSync(temporary, content);
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
