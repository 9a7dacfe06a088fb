/** The characters of a text from `start` up to `end`, which is left out. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces each stretch that the spans cover. Spans that overlap or touch make one stretch. */
export function replaceSpans(text: string, spans: Span[], replace: (covered: string) => string): string {
  const stretches: Span[] = [];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }

  let result = '';
  let copiedUpTo = 0;
  for (const { start, end } of stretches) {
    result += text.slice(copiedUpTo, start) + replace(text.slice(start, end));
    copiedUpTo = end;
  }
  return result + text.slice(copiedUpTo);
}
