// Finds what became of each definition that a changed file no longer has: it moved, was renamed, or is gone.
import { groupBy, memoize, memoizeWeakly } from '@test-receipt/receipt';
import { type Definition, listTokens } from '@test-receipt/source';
import type { ChangedFile } from '../change.ts';
import { measureSimilarity } from '../similarity.ts';
import { readVersions, type SourceChange } from './source-change.ts';
import { selectTellingFiles } from './telling-files.ts';

export interface Fates {
  /** The changed files that were looked at. */
  files: ChangedFile[];
  /** The definition of the same name in another place. */
  moved: Map<Definition, Definition>;
  renamed: Map<Definition, Definition>;
  /** With no successor, nor any that may be one. */
  gone: Definition[];
  /** With no predecessor of the same name. */
  fresh: Definition[];
}

/** Two definitions are one under a new name if this share of their code is the same. */
const MIN_SIMILARITY = 0.6;
/** Each definition that left is measured against each new one, so past this many pairs none is known to be gone. */
const MAX_PAIRS = 1_000_000;

export const traceDefinitions: (source: SourceChange) => Fates = memoizeWeakly((source) => {
  const files = selectTellingFiles(source);
  const versions = files.flatMap((file) => readVersions(source, file) ?? []);
  const left = versions.flatMap(({ base, head }) => subtract(base, head).filter(({ kind }) => kind !== 'link'));
  const came = versions.flatMap(({ base, head }) => subtract(head, base));

  const [leftByName, cameByName] = [groupBy(left, identifyName), groupBy(came, identifyName)];
  const moved = new Map<Definition, Definition>();
  for (const old of left) {
    // An import in its place shows that it moved, perhaps to a library.
    const path = source.moves.get(old.range.file.path) ?? old.range.file.path;
    const namesakes = (cameByName.get(identifyName(old)) ?? []).filter(
      ({ kind, range }) => kind !== 'link' || (range.file.path === path && !old.owner),
    );
    const now = namesakes.find(({ owner, kind }) => owner === old.owner && kind !== 'link') ?? namesakes[0];
    if (now) moved.set(old, now);
  }
  const missing = left.filter((old) => !moved.has(old));
  const fresh = came.filter((now) => now.kind !== 'link' && !leftByName.has(identifyName(now)));
  if (missing.length * fresh.length > MAX_PAIRS) return { files, moved, renamed: new Map(), gone: [], fresh };

  const likenesses = findLikenesses(missing, fresh);
  const resembling = new Set(likenesses.map(({ old }) => old));
  const gone = missing.filter((old) => !resembling.has(old));
  return { files, moved, renamed: pickRenames(likenesses), gone, fresh };
});

/** Functions, classes and values can take each other's place. Options, flags and routes each have names of their own. */
export function getNamespace({ kind }: Definition): string {
  return kind === 'option' || kind === 'flag' || kind === 'route' ? kind : 'code';
}

function identifyName(definition: Definition): string {
  return `${getNamespace(definition)} ${definition.name}`;
}

/** A flag or a route is the same in whichever function it stands. */
function identifyPlace(definition: Definition): string {
  const { kind, owner } = definition;
  return `${identifyName(definition)} ${kind === 'flag' || kind === 'route' ? '' : owner}`;
}

/** The definitions for which `others` has nothing in the same place. */
function subtract(own: Definition[], others: Definition[]): Definition[] {
  const identify = (each: Definition): string => `${identifyPlace(each)} ${each.kind === 'link'}`;
  const taken = new Set(others.filter(standsForCode).map(identify));
  const all = own.filter((each) => standsForCode(each) && !taken.has(identify(each)));
  return [...groupBy(all, identify).values()].map(([first]) => first);
}

/** An export of a local name adds nothing to that name's own definition. */
function standsForCode({ kind, code: [value] }: Definition): boolean {
  return kind !== 'effect' && !(kind === 'link' && value && 'kind' in value && value.kind === 'name');
}

interface Likeness {
  old: Definition;
  now: Definition;
  score: number;
}

function findLikenesses(missing: Definition[], fresh: Definition[]): Likeness[] {
  // Several names may change at once, and one definition may use the others.
  const changedNames = new Set([...missing, ...fresh].map(({ name }) => name));
  const collectPairs = memoize((definition: Definition) => {
    // An option has no code of its own.
    const { whole } = definition.kind === 'option' ? (definition.parent ?? definition) : definition;
    const tokens = listTokens(whole).map((token) => (changedNames.has(token.replace(/^ "/, '')) ? '?' : token));
    return new Set(tokens.map((token, n) => `${tokens[n - 1]}\0${token}`));
  });
  const byNamespace = groupBy(fresh, getNamespace);

  return missing.flatMap((old) =>
    (byNamespace.get(getNamespace(old)) ?? []).flatMap((now) => {
      if (Boolean(old.owner) !== Boolean(now.owner) && getNamespace(old) === 'code') return [];
      const score = measureSimilarity(collectPairs(old), collectPairs(now));
      // A function that lost one option and gained another is much the same as before.
      return score >= (old.kind === 'option' ? 1 : MIN_SIMILARITY) ? { old, now, score } : [];
    }),
  );
}

/** Two definitions that are more like each other than like any third. Equal ones of one file pair in their order. */
function pickRenames(likenesses: Likeness[]): Map<Definition, Definition> {
  const listBest = (all: Likeness[]): Likeness[] => {
    const best = all.reduce((highest, { score }) => Math.max(highest, score), 0);
    return all.filter(({ score }) => score === best);
  };
  const byNow = groupBy(likenesses, ({ now }) => now);
  const renamed = new Map<Definition, Definition>();
  for (const [old, offers] of groupBy(likenesses, (each) => each.old)) {
    const best = listBest(offers);
    const rivals = listBest(byNow.get(best[0]!.now)!);
    const match = rivals.length === best.length && best[rivals.findIndex((each) => each.old === old)];
    if (match) renamed.set(old, match.now);
  }
  return renamed;
}
