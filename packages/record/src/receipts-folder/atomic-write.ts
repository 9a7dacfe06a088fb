import fs from 'node:fs';
import path from 'node:path';
import { movePath, removeFile } from '../system/files.ts';

/** A reader sees the old file or the new one, never a part. The temporary file is hidden, so no reader takes it. */
export function writeAtomically(file: string, content: string | Buffer): void {
  const temporary = path.join(path.dirname(file), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    fs.writeFileSync(temporary, content);
    movePath(temporary, file);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
