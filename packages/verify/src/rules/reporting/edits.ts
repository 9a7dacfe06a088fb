// Findings about edits of assertions and steps: the old and new text, and one finding for the same edit in many tests.
import { groupBy, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  ANY_TEXT,
  collectTerms,
  type Declaration,
  findLine,
  formatExcerpt,
  isConstant,
  isWithin,
  sliceText,
  type SourceRange,
  type Step,
  type Term,
  widenToLines,
} from '@test-receipt/source';
import { findGainedGuards } from '../../assertions/conditions.ts';
import type { AssertionChange, StepChange } from '../../assertions/pairing-state.ts';
import type { RawFinding } from '../../rule-context.ts';
import type { BothSides } from '../../runs/receipt-set.ts';
import { formatTitle } from '../../wording.ts';
import { findEditedOrigins, findEditedPlaces, narrowToEdit, type Places } from './edited-lines.ts';
import { describeRenaming } from './renaming.ts';
import { describeTests } from './tests.ts';

/** One edit as a finding shows it, before those with one cause are grouped. */
export interface FindingText extends Pick<RawFinding, 'level' | 'before' | 'after'> {
  /** What follows the title of the test, or the number of tests: `an assertion is gone`. */
  what: string;
  /** What the first release said in its place, if that differs. */
  formerWhat?: string | undefined;
  tests: Test[];
  /** The assertion or step in head, or in base if it is gone. */
  range: SourceRange;
  /** Changes with one cause make one finding, even where their texts differ. */
  cause?: string | undefined;
  /** Where the edit may have been made, the likeliest first. The first is where `before` and `after` come from. */
  candidates?: Places[];
  /** Both versions of what changed. Where they read alike, some line that their values come from was. */
  written?: Record<'base' | 'head', Written>;
  /** The row of a table of tests that the edit affects. */
  row?: Row | undefined;
}

interface Row {
  declaration: Declaration;
  index: number;
}

/** An assertion or a step: where it stands, and the terms that it is made of. */
interface Written {
  range: SourceRange;
  terms: Term[];
  via?: SourceRange | undefined;
}

/** The lines of only this many terms of an assertion or step are looked at. */
const MAX_TRACED_TERMS = 50;

const FATES_OF_STEP = {
  conditional: 'now runs only under a condition',
  caught: 'may now fail unnoticed, since its error is caught',
  unawaited: 'is no longer waited for',
  reordered: 'now comes before one that it came after',
  new: 'now calls with `new`',
  'not new': 'now calls without `new`',
  optional: 'now leaves out a call if the function is missing',
  lazy: 'now has a generator in place of a list',
  async: 'now has a function that gives a promise in place of a value',
};

export function showAssertionChange(change: AssertionChange): Omit<FindingText, 'what' | 'tests'> {
  return { ...locateAssertionChange(change), row: findRow(change.declarationPair.base, change.base) };
}

function findRow(declaration: Declaration, { row: index }: Assertion | Step): Row | undefined {
  return index === undefined ? undefined : { declaration, index };
}

function locateAssertionChange({
  kind,
  base,
  head,
  guard,
  declarationPair,
}: AssertionChange): Pick<FindingText, 'range' | 'before' | 'after' | 'cause' | 'candidates'> {
  const toWritten = ({ range, via, subject, expected }: Assertion): Written => ({
    range,
    via,
    terms: [subject, ...expected],
  });
  if (!head) {
    // Of an assertion in a helper, either the call went or the assertion itself.
    const { via } = base;
    const isStillCalled =
      via && [...declarationPair.heads].some(({ range }) => sliceText(range).includes(formatExcerpt(via)));
    const range = via && !isStillCalled ? via : base.range;
    const places = [range, ...(kind === 'row-dropped' ? listValueLines(toWritten(base)) : via ? [via] : [])];
    return { range, before: formatExcerpt(range), candidates: places.map((place) => ({ base: place })) };
  }

  const identifyRange = ({ file, start }: SourceRange): string => `${file.path}:${start}`;
  const cause = kind === 'rewritten' ? identifyRange(head.range) : undefined;
  if (!guard) return { range: head.range, cause, ...pickTexts(toWritten(base), toWritten(head)) };

  const [opening = ''] = formatExcerpt(guard.range).split('\n');
  const isAround = findLine(guard.range) !== findLine(head.range) || guard.range.file !== head.range.file;
  return {
    range: head.range,
    cause: identifyRange(guard.range),
    before: formatExcerpt(base.range),
    after: isAround ? `${opening} …\n${formatExcerpt(head.range)}` : formatExcerpt(guard.range),
    // A guard in a helper may have been there before, and only the call is new.
    candidates: [{ head: guard.range }, ...pairCalls(base, head)],
  };
}

export function showStepChange({ declarationPair, base, head, kind }: StepChange): FindingText {
  const { tests } = declarationPair;
  const row = base && findRow(declarationPair.base, base);
  const { range, via, isSetup } = (head ?? base)!;
  const origins = via ? [range, via] : [range];
  const step = `a step of its ${isSetup ? 'set-up' : 'own'}`;
  if (!base) {
    const candidates = origins.map((place) => ({ head: place }));
    return { what: `${step} is new`, tests, range, after: formatExcerpt(range), candidates };
  }
  if (!head) {
    const candidates = origins.map((place) => ({ base: place }));
    return { what: `${step} is gone`, tests, row, range, before: formatExcerpt(range), candidates };
  }

  const texts = pickTexts({ ...base, terms: [base.term] }, { ...head, terms: [head.term] });
  const what = `${step} ${base.term.key === head.term.key ? FATES_OF_STEP[kind ?? 'conditional'] : 'changed'}`;
  const [gained] = base.term.key === head.term.key && !kind ? findGainedGuards(base.guards, head.guards) : [];
  if (gained) {
    const [lost] = findGainedGuards(head.guards, base.guards);
    const wording = lost ? { what: `${step} runs under another condition`, formerWhat: what } : { what };
    const candidates = [lost ? { base: lost.range, head: gained.range } : { head: gained.range }];
    return { ...wording, tests, row, range, ...texts, candidates: [...(texts.candidates ?? []), ...candidates] };
  }
  const cause = identifyReplacement(base.term, head.term);
  return { what, tests, row, range, ...texts, cause, ...describeRenaming([base.term], [head.term]) };
}

/** Whether a step of a hook changed by more than a name. A new name is one cause, in hooks and tests alike. */
export function changesSetup({ base, head }: StepChange): boolean {
  if (!(head ?? base)?.isSetup) return false;
  return !base || !head || !describeRenaming([base.term], [head.term]);
}

/** The lines that the values of an assertion come from, such as a row of a table. */
function listValueLines({ terms }: Written): SourceRange[] {
  const values = [...collectTerms(terms)].slice(0, MAX_TRACED_TERMS);
  return values.flatMap((each) => (each.range ? widenToLines(each.range) : []));
}

/** The statements of the test itself, where either side stands in a helper. */
function pairCalls(base: Omit<Written, 'terms'>, head: Omit<Written, 'terms'>): Places[] {
  return (base.via ?? head.via) ? [{ base: base.via ?? base.range, head: head.via ?? head.range }] : [];
}

/** The two statements or, if what differs comes from a variable, a row or a helper, the lines that it comes from. */
function pickTexts(base: Written, head: Written): Pick<FindingText, 'before' | 'after' | 'candidates' | 'written'> {
  const squeeze = (range: SourceRange): string => formatExcerpt(range).replace(/[\s'"]+/g, '');

  const differences = traceDifference(base.terms, head.terms);
  const statements = { base: base.range, head: head.range };
  const origins = differences
    .slice(0, MAX_TRACED_TERMS)
    .map(([old, now]) => ({ base: widenToLines(old.range), head: widenToLines(now.range) }));
  const show = (places: typeof statements) => ({
    before: formatExcerpt(places.base),
    after: formatExcerpt(places.head),
    candidates: [places, ...origins, statements, ...pairCalls(base, head)],
    written: { base, head },
  });
  const [[old, now] = []] = differences;
  if (!old || !now || !origins[0]) return show(statements);

  const isAlike = squeeze(base.range) === squeeze(head.range);
  const isElsewhere =
    isAlike || (!isWithin(old.range, base.range) && !isWithin(now.range, head.range) && head.terms.length === 1);
  const lines = show(origins[0]);
  if (isElsewhere && lines.before !== lines.after) return lines;
  // A value that was worked out from several places.
  const isWorkedOut = isAlike && old.kind === 'literal' && now.kind === 'literal';
  return isWorkedOut ? { ...show(statements), before: old.key, after: now.key } : show(statements);
}

type PlacedTerm = Term & { range: SourceRange };

/** The terms that differ and have a place in the text, from the innermost outwards. */
function traceDifference(base: Term[], head: Term[]): [PlacedTerm, PlacedTerm][] {
  const isPlaced = (term: Term): term is PlacedTerm => term.range !== undefined;
  const path: [PlacedTerm, PlacedTerm][] = [];
  for (;;) {
    const at = base.length === head.length ? base.findIndex(({ key }, n) => key !== head[n]?.key) : -1;
    const [old, now] = [base[at], head[at]];
    if (!old || !now) return path.reverse();
    if (isPlaced(old) && isPlaced(now)) path.push([old, now]);
    if (old.kind !== now.kind || old.name !== now.name) return path.reverse();
    [base, head] = [old.parts, now.parts];
  }
}

/**
 * A cause for all tests in which one thing took the place of another. A changed constant is each test's own, and has
 * none.
 */
export function identifyReplacement(base: Term, head: Term): string | undefined {
  const [old, now] = traceDifference([base], [head])[0] ?? [];
  return old && now && !isConstant(old) && !isConstant(now) ? `${old.key}\0${now.key}` : undefined;
}

/**
 * The first release grouped and showed edits by their statements alone, and the ids that it gave must stay valid. So
 * that grouping comes first, and each finding keeps that wording in `formerly`.
 */
export function groupByCause(all: FindingText[], sides: BothSides): RawFinding[] {
  const groups = groupBy(all, ({ level, what, cause, before, after, range }) =>
    [level, what, cause ?? [before, after, range.file.path].join('\0')].join('\0'),
  );
  return [...groups.values()].map(([first, ...others]) => ({
    ...describeEdits(
      showEditedLines(first, sides),
      others.map((each) => showEditedLines(each, sides)),
    ),
    ...describeRows(first.what, [first, ...others]),
    formerly: describeEdits({ ...first, what: first.formerWhat ?? first.what }, others),
  }));
}

/** Where the edits touch only some rows of one table, the message says how many, and not that all its tests changed. */
function describeRows(what: string, texts: FindingText[]): Pick<RawFinding, 'message'> | undefined {
  const [table, otherTable] = new Set(texts.map(({ row }) => row?.declaration));
  const count = new Set(texts.map(({ row }) => row?.index)).size;
  if (!table || otherTable || texts.some(({ row }) => !row) || count >= table.titles.length) return undefined;
  const title = formatTitle({ title: table.titles[texts[0]?.row?.index ?? 0] ?? [] }).replaceAll(ANY_TEXT, '…');
  return { message: `${title}, in ${count} of ${table.titles.length} rows: ${what}` };
}

function showEditedLines(text: FindingText, sides: BothSides): FindingText {
  const { written } = text;
  const [shown] = text.candidates ?? [];
  const candidates = (text.candidates ?? []).map(narrowToEdit);
  const origins = written && text.before === text.after ? written : undefined;
  const places =
    findEditedPlaces(candidates, sides) ??
    (origins && findEditedOrigins({ base: listValueLines(origins.base), head: listValueLines(origins.head) }, sides));
  if (!places) return text;
  const range = places.base ? (places.head ?? places.base) : places.head;
  if (places === shown) return { ...text, range: text.before && !places.base ? text.range : range };
  const [before, after] = [places.base, places.head].map((each) => each && formatExcerpt(each));
  return { ...text, range, before, after };
}

function describeEdits(first: FindingText, rest: FindingText[]): RawFinding {
  const { level, before, after, what, range } = first;
  const finding = describeTests([...new Set([first, ...rest].flatMap(({ tests }) => tests))], what);
  // These also go into the finding's id, so that one more change with the same cause is a new finding.
  const others = rest.filter(
    (each) => each.before !== before || each.after !== after || each.range.file !== range.file,
  );
  const lines = new Set(others.map(formatInOneLine));
  const details = lines.size > 0 ? [...lines] : undefined;
  return { ...finding, level, before, after, file: range.file.path, line: findLine(range), details };
}

function formatInOneLine({ range, before = '', after = '' }: FindingText): string {
  return `also ${range.file.path}:${findLine(range)}  ${before} → ${after}`.replace(/\s*\n\s*/g, ' ');
}
