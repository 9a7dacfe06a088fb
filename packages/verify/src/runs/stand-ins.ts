// A stand-in among the source is test code only if both sides recorded it as such. Release 0.1.0 recorded none.
import type { Sides } from '../built/as-written.ts';
import type { ReceiptSet } from './receipt-set.ts';

export function alignStandIns({ base, head }: Sides): Sides {
  return base ? { base: demoteLoneStandIns(base, head), head: demoteLoneStandIns(head, base) } : { head };
}

/** Reads the stand-ins that `other` lists as plain code as plain code too, so that tests see them alike on both sides. */
function demoteLoneStandIns(side: ReceiptSet, other: ReceiptSet): ReceiptSet {
  const lone = [...side.standIns].filter(([path]) => other.code.has(path));
  if (lone.length === 0) return side;
  const paths = new Set(lone.map(([path]) => path));
  return {
    ...side,
    basis: new Map([...side.basis].filter(([path]) => !paths.has(path))),
    code: new Map([...side.code, ...lone]),
    readText: (path) => (paths.has(path) ? undefined : side.readText(path)),
  };
}
