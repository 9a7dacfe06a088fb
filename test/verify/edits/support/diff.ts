export type Side = 'base' | 'head';

const MARKERS: Record<Side, string> = { base: '-', head: '+' };

/**
 * One side of a diff in a template literal. The markers stand in the column of the closing backtick, and a space
 * follows them. A line with no marker is on both sides.
 */
export function readSide(diff: string, side: Side): string {
  const lines = diff.split('\n').slice(1);
  const margin = lines.pop()?.length ?? 0;
  let text = '';
  for (const line of lines) {
    const marker = line.slice(0, margin + 2).trim();
    if (!['', '-', '+'].includes(marker)) throw new Error(`This line of a diff is not indented enough: ${line}`);
    if (marker === '' || marker === MARKERS[side]) text += `${line.slice(margin + 2)}\n`;
  }
  return text;
}

/** One side of a file, of whose text in base the diff shows a part. */
export function patchFile(baseText: string, diff: string, side: Side): string {
  const part = readSide(diff, 'base');
  if (baseText.split(part).length !== 2) throw new Error(`The file does not hold this exactly once:\n${part}`);
  return baseText.replace(part, () => readSide(diff, side));
}
