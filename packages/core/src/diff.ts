// `diff` and `verify`: verdicts on receipts that lie on the disk.
import fs from 'node:fs';
import path from 'node:path';
import { type Checkout, findCheckoutOrFolder, isSamePath, resolveRealPath } from '@test-receipt/record';
import { evaluate, type Evaluation, type Judged } from './evaluate.ts';
import { readGivenPolicy } from './load-policy.ts';
import type { DiffOptions, VerifyOptions } from './options.ts';
import { explainNoReceipt, openAll, locateOwnReceipts, listReceiptFiles } from './receipt-files.ts';

export async function verifyFiles(
  location: string | undefined,
  options: VerifyOptions,
  checkout: Checkout = findCheckoutOrFolder(),
): Promise<Judged> {
  return evaluate(describeHead(location ?? locateOwnReceipts(checkout), options, checkout));
}

export async function diffFiles(
  baseLocation: string,
  location: string,
  options: DiffOptions,
  checkout: Checkout = findCheckoutOrFolder(),
): Promise<Judged> {
  const evaluation = describeHead(location, options, checkout);
  if (listReceiptFiles(baseLocation).length > 0) {
    return evaluate({ ...evaluation, base: (trusted) => openAll(baseLocation, trusted) });
  }
  if (options.allowMissingBase) {
    return evaluate({ ...evaluation, baseFacts: [{ kind: 'no-receipt', location: baseLocation }] });
  }
  const nextStep = 'Record base first, or let "test-receipt check" do it. On a first run, add --allow-missing-base.';
  throw explainNoReceipt(baseLocation, nextStep);
}

function describeHead(location: string, options: DiffOptions, checkout: Checkout): Evaluation {
  const isFile = fs.existsSync(location) && !fs.statSync(location).isDirectory();
  const folder = isFile ? path.dirname(location) : location;
  const isOwn = isSamePath(resolveRealPath(folder), resolveRealPath(locateOwnReceipts(checkout)));
  return {
    checkout,
    location,
    head: (trusted) => openAll(location, trusted),
    policy: readGivenPolicy(options.policy),
    publicKeyFiles: options.publicKeyFiles,
    partial: options.partial,
    mustBeOf: options.fresh || isOwn ? 'working-tree' : undefined,
  };
}
