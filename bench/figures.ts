// The rows that the benchmark prints.
import { marginOfMean, mean, median, type Usage } from './measure.ts';

export interface Figure {
  work: string;
  ours: string;
  yardstick: string;
  result: string;
  /** Absent where the figure is only reported. */
  aim?: { text: string; isMet: boolean } | undefined;
}

/** Yields its figures as it measures them. `folder` is empty, and is removed afterwards. */
export type Benchmark = (folder: string) => Iterable<Figure> | AsyncIterable<Figure>;

type Quantity = keyof Usage;

const UNITS: Record<Quantity, string> = { wall: 'ms', cpu: 'ms CPU', memory: 'MB' };

function judge(value: number, aim: number | undefined, text: string): Figure['aim'] {
  return aim === undefined ? undefined : { text, isMet: value <= aim };
}

function formatMedian(usages: Usage[], quantity: Quantity): string {
  return `${Math.round(median(usages.map((usage) => usage[quantity]))).toLocaleString('en')} ${UNITS[quantity]}`;
}

/** The median over the rounds of ours divided by the yardstick's, which should be at most `aim`, if given. */
export function reportRatio(work: string, quantity: Quantity, ours: Usage[], yardstick: Usage[], aim?: number): Figure {
  const value = median(ours.map((usage, round) => usage[quantity] / yardstick[round]![quantity]));
  const sides = { ours: formatMedian(ours, quantity), yardstick: formatMedian(yardstick, quantity) };
  return { work, ...sides, result: `${value.toFixed(2)}×`, aim: judge(value, aim, `${aim}×`) };
}

/** The median over the rounds of ours minus the yardstick's, which should be at most `aim`, if given. */
export function reportExcess(
  work: string,
  quantity: Quantity,
  ours: Usage[],
  yardstick: Usage[],
  aim?: number,
): Figure {
  const value = median(ours.map((usage, round) => usage[quantity] - yardstick[round]![quantity]));
  const sides = { ours: formatMedian(ours, quantity), yardstick: formatMedian(yardstick, quantity) };
  const unit = UNITS[quantity];
  return { work, ...sides, result: `+${Math.round(value)} ${unit}`, aim: judge(value, aim, `+${aim} ${unit}`) };
}

/** The CPU time that ours adds to `alone`, which should be at most what `junit` adds and `allowance` milliseconds. */
export function reportOverhead(work: string, ours: Usage[], alone: Usage[], junit: Usage[], allowance: number): Figure {
  const subtract = (side: Usage[], other: Usage[]): number[] => side.map(({ cpu }, round) => cpu - other[round]!.cpu);
  const formatSigned = (value: number, digits = 0): string =>
    `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;
  const bare = median(alone.map(({ cpu }) => cpu));
  const formatAdded = (side: Usage[]): string => {
    const added = subtract(side, alone);
    const [value, margin] = [mean(added), marginOfMean(added)];
    return `${formatSigned(value)} ms (${formatSigned((100 * value) / bare, 1)}% ± ${((100 * margin) / bare).toFixed(1)})`;
  };
  const excess = subtract(ours, junit);
  return {
    work: `${work}, ${formatMedian(alone, 'cpu')} alone`,
    ours: formatAdded(ours),
    yardstick: formatAdded(junit),
    result: `${formatSigned(mean(excess))} ± ${marginOfMean(excess).toFixed(0)} ms CPU`,
    aim: judge(mean(excess), allowance, `+${allowance} ms CPU`),
  };
}
