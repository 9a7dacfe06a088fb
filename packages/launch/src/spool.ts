import fs from 'node:fs';
import path from 'node:path';
import type { RunReport } from '@test-receipt/record';

export function readSpool(spool: string): RunReport[] {
  const names = fs.readdirSync(spool).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => JSON.parse(fs.readFileSync(path.join(spool, name), 'utf8')) as RunReport);
}
