import path from 'node:path';
import { decodeText, isCode, getErrorMessage, readTextFile, TestReceiptError } from '@test-receipt/receipt';
import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import type { Files } from '@test-receipt/sandbox';

/** A mutant that the user wrote. */
export interface Patch {
  /** As the user named it. */
  name: string;
  against: 'head' | 'base';
  /** What it makes of the files that it names. */
  files: Files;
}

/** Gives a file's content by its repo-relative path, or null. */
type Reader = (file: string) => Buffer | null;

export interface Trees extends Record<Patch['against'], Reader> {
  /** Git's ids of the changed files as base has them. */
  baseIds: string[];
}

const HOW_TO_WRITE = 'Write the wrong fix, and save it with: git diff > FILE';

/** Its paths may start at the repository's root or at `directory`, with git's a/ and b/ or without. */
export function readPatch(name: string, directory: string, sides: Trees): Patch {
  const text = normalizeLineEnds(readTextFile(name));
  const parts = parseParts(name, text);
  // A patch may apply to both. Laid over the true fix, a wrong one for base would do no harm, and pass.
  const madeFrom = text.match(/(?<=^index )[0-9a-f]+/gm) ?? [];
  const isForBase = madeFrom.some((start) => sides.baseIds.some((id) => id.startsWith(start)));
  const placings = [/^[^/]+\//, /^/].flatMap((prefix) =>
    ['.', directory].map((folder) => (file: string) => path.posix.join(folder, file.replace(prefix, ''))),
  );
  for (const against of isForBase ? (['base'] as const) : (['head', 'base'] as const)) {
    for (const place of placings) {
      const files = applyParts(parts, place, sides[against]);
      if (files) return { name, against, files };
    }
  }
  throw new TestReceiptError('usage', `${name} applies neither to the working tree nor to base.`, HOW_TO_WRITE);
}

function parseParts(name: string, text: string): StructuredPatch[] {
  let parts: StructuredPatch[];
  try {
    parts = parsePatch(text).filter(({ hunks, oldFileName }) => hunks.length > 0 && oldFileName);
  } catch (cause) {
    throw new TestReceiptError('usage', `${name} is not a valid patch: ${getErrorMessage(cause)}.`, HOW_TO_WRITE, {
      cause,
    });
  }
  if (parts.length > 0) return parts;
  throw new TestReceiptError('usage', `${name} holds no unified diff of a file.`, HOW_TO_WRITE);
}

function applyParts(parts: StructuredPatch[], place: (file: string) => string, read: Reader): Files | undefined {
  const placeName = (name: string | undefined): string | undefined =>
    name && name !== '/dev/null' ? place(name) : undefined;
  const files: Files = {};
  for (const part of parts) {
    const from = placeName(part.oldFileName);
    const to = placeName(part.newFileName);
    if ([from, to].some((file) => file && /^(\.\.|\.git)\//.test(file))) return undefined;
    // `diff -u price.js.orig price.js` names one file in two ways.
    const isFromBackup = from && to && !part.isRename && !isCode(from) && read(to);
    const source = isFromBackup ? to : from;
    const content = source ? (files[source] ?? read(source)) : '';
    if (content === null) return undefined;
    const result = applyPatch(typeof content === 'string' ? content : normalizeLineEnds(decodeText(content)), part);
    if (result === false) return undefined;
    const target = part.isRename || !to ? to : (source ?? to);
    if (source) files[source] = null;
    if (target) files[target] = result;
  }
  return files;
}

export function normalizeLineEnds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}
