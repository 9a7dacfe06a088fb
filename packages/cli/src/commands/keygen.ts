import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { computeKeyId, createKeyPair, exportSpki, SIGNING_KEY_VARIABLE, TestReceiptError } from '@test-receipt/receipt';
import type { Command } from 'commander';
import { formatExamples } from '../options.ts';

export function defineKeygen(program: Command): void {
  program
    .command('keygen')
    .description('make an Ed25519 key pair for signing receipts')
    .argument('<dir>', 'where to write private.pem and public.pem')
    .addHelpText('after', formatExamples('test-receipt keygen ~/.config/test-receipt'))
    .action(writeKeyPair);
}

function writeKeyPair(given: string): void {
  // cmd and PowerShell leave `~` as it is, and a folder of that name would put the private key into the repository.
  const dir = given.replace(/^~(?=$|[/\\])/, () => os.homedir());
  const [privateFile, publicFile] = [path.join(dir, 'private.pem'), path.join(dir, 'public.pem')];
  const existing = [privateFile, publicFile].find((file) => fs.existsSync(file));
  if (existing)
    throw new TestReceiptError('usage', `${existing} exists, and is left as it is.`, 'Name another folder.');

  const { privateKey, publicKey } = createKeyPair();
  fs.mkdirSync(dir, { recursive: true });
  fs.writeFileSync(privateFile, privateKey.export({ type: 'pkcs8', format: 'pem' }), { flag: 'wx', mode: 0o600 });
  fs.writeFileSync(publicFile, publicKey.export({ type: 'spki', format: 'pem' }), { flag: 'wx' });
  console.log(`Made the key ${computeKeyId(exportSpki(publicKey))}
  ${privateFile}  keep it out of git; its text goes in ${SIGNING_KEY_VARIABLE}
  ${publicFile}   give it to --public-key, or put its text in the policy`);
}
