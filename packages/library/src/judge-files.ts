import path from 'node:path';
import type { OpenedReceipt } from '@test-receipt/receipt';
import { type Checkout, findCheckout, settingsOf, staleAmong } from '@test-receipt/record';
import { judge, type Observation, type Policy, type Verdict } from '@test-receipt/verify';
import type { DiffOptions, VerifyOptions } from './options.ts';
import { noReceiptAt, openAll } from './receipt-files.ts';
import { acceptedIn, policyOfBase, policyOfCheckout, readGivenPolicy, trustedKeys } from './terms.ts';

/** A verdict, and the receipts of head that it is about. */
export interface Judged {
  verdict: Verdict;
  head: OpenedReceipt[];
}

/** The checkout's own folder of receipts, as seen from the working directory. */
export function ownReceipts(checkout: Checkout): string {
  return path.relative('.', settingsOf(checkout.root).dir) || '.';
}

export async function verifyFiles(
  location: string | undefined,
  options: VerifyOptions,
  checkout: Checkout = findCheckout(),
): Promise<Judged> {
  const policy = readGivenPolicy(options.policy) ?? found(policyOfCheckout(checkout), options);
  return judgeHead(location ?? ownReceipts(checkout), undefined, policy, options, checkout);
}

export async function diffFiles(
  baseLocation: string,
  location: string,
  options: DiffOptions,
  checkout: Checkout = findCheckout(),
): Promise<Judged> {
  const given = readGivenPolicy(options.policy);
  const base = openAll(baseLocation, trustedKeys(options.publicKeyFiles, given));
  if (base.length === 0) {
    if (!options.allowMissingBase) {
      throw noReceiptAt(
        baseLocation,
        'Record base first, or let "test-receipt check" do it. On a first run, add --allow-missing-base.',
      );
    }
    const message = `There is no receipt of base at ${baseLocation}, so head was judged alone and nothing was compared`;
    const policy = given ?? found(policyOfCheckout(checkout), options);
    return judgeHead(location, undefined, policy, options, checkout, [
      { rule: 'base-incomplete', level: 'note', message },
    ]);
  }
  const policy = given ?? policyOfBase(base, checkout, Boolean(options.publicKeyFiles?.length));
  // Keys that only base's own commit could name are asked of base too.
  const checked =
    !given && policy.publicKeys ? openAll(baseLocation, trustedKeys(options.publicKeyFiles, policy)) : base;
  return judgeHead(location, checked, policy, options, checkout);
}

/** A policy that the caller did not name adds no key to those that they did: the change could have put it there. */
function found(policy: Policy, { publicKeyFiles = [] }: VerifyOptions): Policy {
  return publicKeyFiles.length > 0 ? { ...policy, publicKeys: undefined } : policy;
}

async function judgeHead(
  location: string,
  base: OpenedReceipt[] | undefined,
  policy: Policy,
  { publicKeyFiles, fresh, partial }: DiffOptions,
  checkout: Checkout,
  observations: Observation[] = [],
): Promise<Judged> {
  const head = openAll(location, trustedKeys(publicKeyFiles, policy));
  const isOwn = [location, ...(head[0]?.file === location ? [path.dirname(location)] : [])].some(
    (folder) => path.relative(folder, ownReceipts(checkout)) === '',
  );
  const stale = fresh || isOwn ? staleFiles(head, checkout) : [];
  const verdict = await judge({
    base,
    head,
    location,
    policy,
    accepted: acceptedIn(checkout),
    stale,
    partial,
    observations,
  });
  return { verdict, head };
}

function staleFiles(head: OpenedReceipt[], checkout: Checkout): string[] {
  const receipts = head.flatMap(({ receipt }) => receipt ?? []);
  const stale = new Set(receipts.length > 0 ? staleAmong(receipts, checkout) : []);
  return head.filter(({ receipt }) => receipt && stale.has(receipt)).map(({ file }) => file);
}
