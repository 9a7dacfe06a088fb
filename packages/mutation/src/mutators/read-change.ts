import { isJs, isPython, loadJsParser, loadPythonParser, UnparsableError } from '@test-receipt/source';
import type { Mutation } from './mutation.ts';
import { mutateSite } from './mutate-site.ts';
import { compareVersions } from './hunks.ts';
import { surveyPython } from './python-survey.ts';
import { createRanker } from './relevance.ts';
import { listReverts } from './reverts.ts';
import { surveyScript } from './script-survey.ts';
import { contains, createSites, overlaps, type MutationSites } from './sites.ts';

/** An edit, placed in its file. */
export interface Candidate extends Mutation {
  /** Where the function that holds it starts, or -1 outside any. */
  owner: number;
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
  const base = { text: old, survey: ifParsable(() => language.survey(old)) ?? createSites(survey.spelling) };
  const head = { text, survey };
  const diff = compareVersions(base, head, 'arid');
  const { hunks } = diff;

  const place = (edit: Mutation, isRevert: boolean): Candidate => {
    const owner = survey.functions.find((span) => contains(span, edit))?.start ?? -1;
    return { ...edit, owner, isRevert };
  };
  const edits = survey.sites
    .filter((site) => hunks.some((hunk) => overlaps(hunk, site)))
    .flatMap((site) => mutateSite(site, text, survey.spelling))
    .flatMap(createRanker(diff, text))
    .filter((edit, _, all) => !repeatsAFlip(edit, all));
  const reverts = listReverts(diff, old);
  return {
    path,
    text,
    changesCode: hunks.length > 0 || compareVersions(base, head, 'nothing').hunks.length > 0,
    hunks: hunks.length,
    candidates: [...edits.map((edit) => place(edit, false)), ...reverts.map((edit) => place(edit, true))],
    parses: (mutant) => ifParsable(() => language.parse(mutant)) !== undefined,
  };
}

/** Both throw an `UnparsableError`. */
interface Language {
  parse(text: string): object;
  survey(text: string): MutationSites;
}

async function loadLanguage(path: string): Promise<Language> {
  if (isPython(path)) {
    const parse = await loadPythonParser();
    return { parse: (text) => parse(text, () => ({})), survey: (text) => parse(text, surveyPython) };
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
