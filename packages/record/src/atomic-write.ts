import fs from 'node:fs';
import path from 'node:path';

/** A reader sees the old file or the new one, never a part. The temporary file is hidden, so no reader takes it. */
export function writeAtomically(file: string, content: string | Buffer | Iterable<string>): void {
  const temporary = path.join(path.dirname(file), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    write(temporary, typeof content === 'string' || Buffer.isBuffer(content) ? [content] : content);
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

function write(file: string, pieces: Iterable<string | Buffer>): void {
  const descriptor = fs.openSync(file, 'w');
  try {
    for (const piece of pieces) fs.writeFileSync(descriptor, piece);
  } finally {
    fs.closeSync(descriptor);
  }
}
