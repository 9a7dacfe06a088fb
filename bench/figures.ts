// The rows that the benchmark prints.
import { median, type Usage } from './measure.ts';

export interface Figure {
  work: string;
  ours: string;
  yardstick: string;
  result: string;
  aim: string;
  met: boolean;
}

/** Yields its figures as it measures them. `folder` is empty, and is removed afterwards. */
export type Benchmark = (folder: string) => Iterable<Figure> | AsyncIterable<Figure>;

type Quantity = keyof Usage;

const UNITS: Record<Quantity, string> = { wall: 'ms', cpu: 'ms CPU', memory: 'MB' };

function formatMedian(usages: Usage[], quantity: Quantity): string {
  return `${Math.round(median(usages.map((usage) => usage[quantity]))).toLocaleString('en')} ${UNITS[quantity]}`;
}

/** The median over the rounds of ours divided by the yardstick's, which should be at most `aim`. */
export function reportRatio(work: string, quantity: Quantity, ours: Usage[], yardstick: Usage[], aim: number): Figure {
  const value = median(ours.map((usage, round) => usage[quantity] / yardstick[round]![quantity]));
  const sides = { ours: formatMedian(ours, quantity), yardstick: formatMedian(yardstick, quantity) };
  return { work, ...sides, result: `${value.toFixed(2)}×`, aim: `${aim}×`, met: value <= aim };
}

/** The median over the rounds of ours minus the yardstick's, which should be at most `aim`. */
export function reportExcess(work: string, quantity: Quantity, ours: Usage[], yardstick: Usage[], aim: number): Figure {
  const value = median(ours.map((usage, round) => usage[quantity] - yardstick[round]![quantity]));
  const sides = { ours: formatMedian(ours, quantity), yardstick: formatMedian(yardstick, quantity) };
  const unit = UNITS[quantity];
  return { work, ...sides, result: `+${Math.round(value)} ${unit}`, aim: `+${aim} ${unit}`, met: value <= aim };
}

/** The share of CPU time that ours adds to `alone`, which should be at most `aim`, and at most what `junit` adds. */
export function reportOverhead(work: string, ours: Usage[], alone: Usage[], junit: Usage[], aim: number): Figure {
  const computeShares = (side: Usage[]): number[] => side.map(({ cpu }, round) => cpu / alone[round]!.cpu - 1);
  const formatPercent = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(share * 100).toFixed(1)}%`;
  const shares = computeShares(ours);
  const [value, theirs] = [median(shares), median(computeShares(junit))];
  return {
    work,
    ours: formatMedian(ours, 'cpu'),
    yardstick: formatMedian(alone, 'cpu'),
    result: `${formatPercent(value)} (${formatPercent(Math.min(...shares))} to ${formatPercent(Math.max(...shares))})`,
    aim: `${formatPercent(aim)}, and JUnit's ${formatPercent(theirs)}`,
    met: value <= Math.min(aim, theirs),
  };
}
