import { isJs, isPython, loadJsParser, loadPythonParser, UnparsableError } from '@test-receipt/source';
import type { Mutation } from './mutation.ts';
import { mutateSite } from './mutate-site.ts';
import { compareVersions } from './hunks.ts';
import { surveyPython } from './python-survey.ts';
import { createRanker } from './relevance.ts';
import { listReverts } from './reverts.ts';
import { surveyScript } from './script-survey.ts';
import {
  contains,
  createSites,
  overlaps,
  type MutationSites,
  type SourceFunction,
  type Span,
  type Statement,
} from './sites.ts';
import { findLineAround } from './tokens.ts';

/** An edit, placed in its file. */
export interface Candidate extends Mutation {
  /** The function that a user would say it is in. Undefined outside any. */
  owner: SourceFunction | undefined;
  isRevert: boolean;
}

/** The change of one source file. */
export interface SourceChange {
  path: string;
  /** Head's, with LF for CRLF. */
  text: string;
  /** False if only layout, comments or types differ. */
  changesCode: boolean;
  /** How many runs of changed lines hold more than logging, messages and imports. */
  hunks: number;
  candidates: Candidate[];
  /** All that the file has, and those of them that begin on a changed line. */
  statements: Statement[];
  changedStatements: Statement[];
  /** Outer ones first. */
  functions: SourceFunction[];
  prologueEnd: number;
  parses(text: string): boolean;
}

export function canMutate(path: string): boolean {
  return isJs(path) || isPython(path);
}

/** `before` is empty for a new file. Throws an `UnparsableError` if `after` is not valid. */
export async function readChange(path: string, before: string, after: string): Promise<SourceChange> {
  const language = await loadLanguage(path);
  const old = before.replaceAll('\r\n', '\n');
  const text = after.replaceAll('\r\n', '\n');
  const survey = language.survey(text);
  const base = {
    text: old,
    survey: (old === text ? survey : ifParsable(() => language.survey(old))) ?? createSites(survey.spelling),
  };
  const head = { text, survey };
  const diff = compareVersions(base, head, 'arid');
  const { hunks } = diff;

  const { statements, functions, prologueEnd } = survey;
  const place = (edit: Mutation, isRevert: boolean): Candidate => ({
    ...edit,
    owner: findOwner(functions, edit),
    isRevert,
  });
  const isChanged = ({ start, end }: Statement): boolean => {
    const firstLine = { start, end: Math.min(end, findLineAround(text, { start, end: start }).end) };
    return hunks.some((hunk) => overlaps(hunk, firstLine) && hunk.added.some((token) => overlaps(token, firstLine)));
  };
  const edits = survey.sites
    .filter((site) => hunks.some((hunk) => overlaps(hunk, site)))
    .flatMap((site) => mutateSite(site, text, survey.spelling).map((edit) => ({ ...edit, host: site.host })))
    .flatMap(createRanker(diff, text))
    .filter((edit, _, all) => !repeatsAFlip(edit, all));
  const reverts = listReverts(diff, old).map((edit) => {
    const around = functions.findLast(({ body }) => body && body.start < edit.start && edit.end < body.end);
    return { ...edit, host: around?.body };
  });
  return {
    path,
    text,
    changesCode: hunks.length > 0 || compareVersions(base, head, 'nothing').hunks.length > 0,
    hunks: hunks.length,
    candidates: [...edits.map((edit) => place(edit, false)), ...reverts.map((edit) => place(edit, true))],
    statements,
    changedStatements: statements.filter(isChanged),
    functions,
    prologueEnd,
    parses: (mutant) => ifParsable(() => language.parse(mutant)) !== undefined,
  };
}

/** A callback counts as a part of the named function around it. */
export function findOwner(functions: SourceFunction[], span: Span): SourceFunction | undefined {
  const around = functions.filter((each) => contains(each, span) && each.start < span.start);
  return around.findLast(({ name }) => name) ?? around[0];
}

/** Both throw an `UnparsableError`. */
interface Language {
  parse(text: string): object;
  survey(text: string): MutationSites;
}

async function loadLanguage(path: string): Promise<Language> {
  if (isPython(path)) {
    const parse = await loadPythonParser();
    return {
      parse: (text) => parse(text, () => ({})),
      survey: (text) => parse(text, (root) => surveyPython(root, text)),
    };
  }
  const parse = await loadJsParser();
  return { parse: (text) => parse(path, text), survey: (text) => surveyScript(parse(path, text), text) };
}

function ifParsable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnparsableError) return undefined;
    throw error;
  }
}

/** `!(a === b)` is `a !== b`. */
function repeatsAFlip({ mutator, start, end }: Mutation, all: Mutation[]): boolean {
  const isItsFlip = (other: Mutation): boolean =>
    other.mutator === 'comparison flipped' && other.about!.start === start && other.about!.end === end;
  return mutator === 'condition negated' && all.some(isItsFlip);
}
