// A fix often comes with some tidying. To put that back gives code that is as right as head's, so it shows no gap.
import { type Mutation, RANK } from './mutation.ts';
import type { Diff, Hunk } from './hunks.ts';
import { type Span, sliceSpan } from './sites.ts';
import { isTelling, type Token, collectVariables } from './tokens.ts';

/** Where more lines than this took the place of others, the code was rewritten. */
const MAX_LINES = 3;

/** One edit for each hunk that can be put back alone, and that looks meant to change what the code does. */
export function listReverts(diff: Diff, oldText: string): Mutation[] {
  const standsAlone = createIndependenceTest(diff);
  return diff.hunks
    .filter(
      (hunk) =>
        !isRewrite(hunk) && !onlyDeclares(hunk) && !isRearranged(hunk) && !isMoved(hunk, diff) && standsAlone(hunk),
    )
    .map(({ start, end, old }) => {
      return { start, end, replacement: sliceSpan(oldText, old), mutator: 'hunk reverted', rank: RANK.usual };
    });
}

function isRewrite({ oldLines, newLines }: Hunk): boolean {
  return Math.min(oldLines.length, newLines.length) > MAX_LINES;
}

/** Names that came or went, whose uses are in other hunks. */
function onlyDeclares({ was, is }: Hunk): boolean {
  const [first] = [...was, ...is].filter(({ value }) => value.trim());
  const isPlain = [...was, ...is].every(({ value }) => /^[\w\s.#=$]+$/.test(value) && !/^(if|return)$/.test(value));
  return (
    (was.length === 0 || is.length === 0) && isPlain && /^(var|let|const|nonlocal|global)$/.test(first?.value ?? '')
  );
}

/** The same names and values in another shape, as `a ? f(a) : 0` for `f(a || 0)`. One sign for another is a change. */
function isRearranged({ was, is, added, removed }: Hunk): boolean {
  const [before, after] = [collectWords(was), collectWords(is)];
  const isOneSign =
    added.length <= 1 && removed.length <= 1 && [...added, ...removed].every(({ value }) => value.trim());
  return !isOneSign && before.size === after.size && [...before].every((word) => after.has(word));
}

/** To put back one half of a move would have the code twice, or not at all. */
function isMoved(hunk: Hunk, { hunks }: Diff): boolean {
  const gaveTo = (from: Hunk, to: Hunk): boolean => from.oldLines.some((line) => to.newLines.includes(line));
  return hunks.some((other) => other !== hunk && (gaveTo(hunk, other) || gaveTo(other, hunk)));
}

/** Gives whether putting a hunk back leaves no name undefined, and is more than a change of names. */
function createIndependenceTest({ oldCode, newCode }: Diff): (hunk: Hunk) => boolean {
  const [oldNames, renaming] = [collectVariables(oldCode), collectVariables(newCode)];
  return (hunk) => {
    const { added, removed } = hunk;
    const brought = listOwnNames(renaming, oldNames, added);
    const took = listOwnNames(oldNames, renaming, removed);
    const isRenaming = added.length === removed.length && brought.length === added.length;
    return !isRenaming && !isUsedOutside(newCode, hunk, brought) && !isUsedOutside(oldCode, hunk.old, took);
  };
}

function collectWords(tokens: Token[]): Set<string> {
  return new Set(tokens.filter(isTelling).map(({ value }) => value));
}

function listOwnNames(own: Set<string>, known: Set<string>, tokens: Token[]): string[] {
  return tokens.map(({ value }) => value).filter((value) => own.has(value) && !known.has(value));
}

function isUsedOutside(code: string, { start, end }: Span, names: string[]): boolean {
  const outside = collectVariables(names.length > 0 ? code.slice(0, start) + code.slice(end) : '');
  return names.some((name) => outside.has(name));
}
