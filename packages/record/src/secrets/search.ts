// Finds known secrets in text: whole, and the parts that are left when a runner shortens a value.
import { classifyValue, type Span } from '@test-receipt/receipt';

/** A shorter value would be found by chance too often. It is also the length of the pieces that the search indexes. */
export const MIN_SECRET_LENGTH = 6;
const MIN_RANDOM_PART_LENGTH = 8;
/** A part of this length is no chance, even if it reads as words. */
const LONG_PART = 20;

/** The search makes one pass over the text, and looks closer only at stretches that are made of pieces of secrets. */
export function createSecretSearch(secrets: string[]): (text: string) => Span[] {
  if (secrets.length === 0) return () => [];
  const findStretches = createStretchSearch(secrets);
  const heads = new Set(secrets.map((secret) => secret.slice(0, MIN_SECRET_LENGTH)));
  const tails = new Set(secrets.map((secret) => secret.slice(-MIN_SECRET_LENGTH)));

  const isTelling = (text: string, { start, end }: Span): boolean => {
    const part = text.slice(start, end);
    if (part.length >= LONG_PART) return true;
    const look = classifyValue(part);
    if (look === 'random' && part.length >= MIN_RANDOM_PART_LENGTH) return true;

    const isCutBefore = text.endsWith('...', start) || text.endsWith('…', start);
    const isCutAfter = text.startsWith('...', end) || text.startsWith('…', end);
    const isOpen = isCutBefore || heads.has(part.slice(0, MIN_SECRET_LENGTH));
    const isClosed = isCutAfter || tails.has(part.slice(-MIN_SECRET_LENGTH));
    return (isCutBefore || isCutAfter) && isOpen && isClosed && look !== 'placeholder';
  };

  return (text) =>
    findStretches(text).flatMap((stretch) => (isTelling(text, stretch) ? stretch : findWhole(secrets, text, stretch)));
}

/** Gives the longest stretches in which each character belongs to a piece of some secret. */
function createStretchSearch(secrets: string[]): (text: string) => Span[] {
  const pieces = new Set<string>();
  const hashes = new Uint8Array(2 ** 16);
  for (const secret of secrets) {
    forEachPiece(secret, (hash, end) => {
      hashes[hash] = 1;
      pieces.add(secret.slice(end - MIN_SECRET_LENGTH, end));
    });
  }

  return (text) => {
    const stretches: Span[] = [];
    forEachPiece(text, (hash, end) => {
      const start = end - MIN_SECRET_LENGTH;
      if (!hashes[hash] || !pieces.has(text.slice(start, end))) return;
      const last = stretches.at(-1);
      if (last && start < last.end) last.end = end;
      else stretches.push({ start, end });
    });
    return stretches;
  };
}

/** Gives a hash of 16 bits for each piece, so that a large suite's titles are searched without cutting them up. */
function forEachPiece(text: string, visit: (hash: number, end: number) => void): void {
  let window = 0;
  for (let end = 1; end <= text.length; end += 1) {
    // After six shifts of six bits, a character has left the 32 bits of the window.
    window = (window << 6) ^ text.charCodeAt(end - 1);
    if (end >= MIN_SECRET_LENGTH) visit(Math.imul(window, 0x9e3779b1) >>> 16, end);
  }
}

function findWhole(secrets: string[], text: string, stretch: Span): Span[] {
  const part = text.slice(stretch.start, stretch.end);
  return secrets.flatMap((secret) => {
    const spans: Span[] = [];
    for (let at = part.indexOf(secret); at >= 0; at = part.indexOf(secret, at + 1)) {
      const span = { start: stretch.start + at, end: stretch.start + at + secret.length };
      if (classifyValue(secret) !== 'word' || !isInsideWord(text, span)) spans.push(span);
    }
    return spans;
  });
}

/** The letter that ends an escape, as in `\n` or `%3D`, is no part of a word. */
function isInsideWord(text: string, { start, end }: Span): boolean {
  return /(?<!\\|%\w)[a-z]$/i.test(text.slice(Math.max(start - 3, 0), start)) || /[a-z]/i.test(text[end] ?? '');
}
