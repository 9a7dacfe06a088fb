const QUOTED_LINES = 12;

/** The end of what a command printed, to follow a sentence. */
export function quoteOutput({ output }: { output?: string | undefined }): string {
  const lines = output?.split(/\r?\n/).filter((line) => line.trim() && !/^\s+at /.test(line)) ?? [];
  return lines
    .slice(-QUOTED_LINES)
    .map((line) => `\n  │ ${line}`)
    .join('');
}
