import { createLimitError, type Limit, LIMITS } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Refuses JSON that is too deep or has too many values, before it is parsed: `JSON.parse` would take thirty times the
 * size of such text, and end the process when the heap is full. Whether the text is JSON is left to the parser.
 */
export function checkJsonLimits(text: string, subject: string, valueLimit: Limit = LIMITS.values): void {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = findEndOfString(text, at);
    } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
      depth -= 1;
    } else if (code === COMMA || code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (code !== COMMA && ++depth > LIMITS.nesting.max) throw createLimitError(subject, LIMITS.nesting);
      if (++values > valueLimit.max) throw createLimitError(subject, valueLimit);
    }
  }
}

function findEndOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes += 1;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
