import fs from 'node:fs';
import path from 'node:path';
import { type Project, temporaryFolder } from '../support/project.ts';

/** Runs Mocha, and gives a new folder with its receipt. */
export async function recorded(project: Project, { key = '', args = [] as string[] } = {}) {
  const folder = temporaryFolder('receipts');
  await project.cli(['run', '--', 'mocha', ...args], {
    env: { TEST_RECEIPT_DIR: folder, TEST_RECEIPT_SIGNING_KEY: key },
  });
  return folder;
}

export const receiptIn = (folder: string) =>
  path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.json'))!,
  );

export async function keyPair(project: Project) {
  const folder = temporaryFolder('keys');
  await project.cli(['keygen', folder]);
  const [key, pem] = ['private.pem', 'public.pem'].map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  return { folder, key: key!, pem: pem!, file: path.join(folder, 'public.pem') };
}

/** A copy of the folder, whose receipt says something other than what was signed. */
export function tampered(folder: string) {
  const copy = temporaryFolder('tampered');
  const envelope = JSON.parse(fs.readFileSync(receiptIn(folder), 'utf8'));
  envelope.payload = Buffer.from(
    Buffer.from(envelope.payload, 'base64').toString().replace('rounds', 'bounds'),
  ).toString('base64');
  fs.writeFileSync(path.join(copy, 'receipt.json'), JSON.stringify(envelope));
  return copy;
}
