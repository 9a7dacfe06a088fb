const SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1 };

/** The seconds in a duration such as `1h30m`. */
export function seconds(text: string): number {
  if (!/^(\d+[hms])+$/.test(text)) throw new SyntaxError(`${text} is no duration`);
  return [...text.matchAll(/(\d+)([hms])/g)].reduce((sum, [, n, unit]) => sum + Number(n) * SECONDS[unit], 0);
}
