// Parsing is what costs. So words pick the changed files in which something that tests use may have left or arrived.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import type { ChangedFile, FileVersion } from '../change.ts';
import type { Side, SourceChange } from './source-change.ts';

/** A word that more files than this lost or gained is a common one, or one whose callers were all edited. */
const MAX_FILES_PER_WORD = 20;
const DEFINED_WORD = /\b(?:(?:def|class|function|const|let|var)\s+|(?:exports|prototype)\.)([\p{ID_Continue}$]+)/gu;

export function selectTellingFiles({ files, testFiles }: SourceChange): ChangedFile[] {
  const listWords = (side: Side): string[] =>
    testFiles.flatMap((file) => (file[side] ? [...countWords(file[side]).keys()] : []));
  const left = selectByWords(files, 'base', new Set(listWords('base')));
  // A definition takes its words along, wherever it goes and whatever it is called there.
  const lostWords = left.flatMap((file) => listSurplus(file, 'base'));
  const came = left.length > 0 ? selectByWords(files, 'head', new Set([...listWords('head'), ...lostWords])) : [];
  return [...new Set([...left, ...came])];
}

/** The files that have one of the words more often on this side than on the other. */
function selectByWords(files: ChangedFile[], side: Side, words: Set<string>): ChangedFile[] {
  const hits = files.flatMap((file) =>
    listSurplus(file, side).flatMap((word) => (words.has(word) ? { word, file } : [])),
  );
  const picked = [...groupBy(hits, ({ word }) => word).values()].flatMap((group) =>
    group.length <= MAX_FILES_PER_WORD
      ? group
      : group.filter(({ file, word }) => collectDefinedWords(file[side]!).has(word)).slice(0, MAX_FILES_PER_WORD),
  );
  return [...new Set(picked.map(({ file }) => file))];
}

function listSurplus(file: ChangedFile, side: Side): string[] {
  const [own, other] = side === 'base' ? [file.base, file.head] : [file.head, file.base];
  return own ? [...countWords(own)].flatMap(([word, count]) => (count > countWord(other, word) ? word : [])) : [];
}

export function countWord(version: FileVersion | undefined, word: string): number {
  return (version && countWords(version).get(word)) ?? 0;
}

const countWords: (version: FileVersion) => Map<string, number> = memoizeWeakly(({ text = '' }) => {
  const counts = new Map<string, number>();
  for (const [word] of text.matchAll(/[\p{ID_Continue}$]+/gu)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
});

const collectDefinedWords = memoizeWeakly(
  ({ text = '' }: FileVersion) => new Set([...text.matchAll(DEFINED_WORD)].map(([, word]) => word)),
);
