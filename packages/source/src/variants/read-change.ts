import { isPython, isScript } from '../languages.ts';
import { pythonParser } from '../parse-python.ts';
import { scriptParser } from '../parse-script.ts';
import { UnparsableError } from '../unparsable.ts';
import type { Edit } from './edit.ts';
import { editsAt } from './edits.ts';
import { diffOf } from './hunks.ts';
import { surveyPython } from './python-survey.ts';
import { rankerFor } from './relevance.ts';
import { revertsOf } from './reverts.ts';
import { surveyScript } from './script-survey.ts';
import { contains, newSurvey, overlaps, type Survey } from './sites.ts';

/** An edit, placed in its file. */
export interface Candidate extends Edit {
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

export function canVary(path: string): boolean {
  return isScript(path) || isPython(path);
}

/** `before` is empty for a new file. Throws an `UnparsableError` if `after` is not valid. */
export async function readChange(path: string, before: string, after: string): Promise<SourceChange> {
  const language = await languageOf(path);
  const old = before.replaceAll('\r\n', '\n');
  const text = after.replaceAll('\r\n', '\n');
  const survey = language.survey(text);
  const base = { text: old, survey: ifParsable(() => language.survey(old)) ?? newSurvey(survey.dialect) };
  const head = { text, survey };
  const diff = diffOf(base, head, 'incidental');
  const { hunks } = diff;

  const place = (edit: Edit, isRevert: boolean): Candidate => {
    const owner = survey.functions.find((span) => contains(span, edit))?.start ?? -1;
    return { ...edit, owner, isRevert };
  };
  const edits = survey.sites
    .filter((site) => hunks.some((hunk) => overlaps(hunk, site)))
    .flatMap((site) => editsAt(site, text, survey.dialect))
    .flatMap(rankerFor(diff, text))
    .filter((edit, _, all) => !repeatsAFlip(edit, all));
  const reverts = revertsOf(diff, old);
  return {
    path,
    text,
    changesCode: hunks.length > 0 || diffOf(base, head, 'nothing').hunks.length > 0,
    hunks: hunks.length,
    candidates: [...edits.map((edit) => place(edit, false)), ...reverts.map((edit) => place(edit, true))],
    parses: (variant) => ifParsable(() => language.parse(variant)) !== undefined,
  };
}

/** Both throw an `UnparsableError`. */
interface Language {
  parse(text: string): object;
  survey(text: string): Survey;
}

async function languageOf(path: string): Promise<Language> {
  if (isPython(path)) {
    const parse = await pythonParser();
    return { parse: (text) => parse(text, () => ({})), survey: (text) => parse(text, surveyPython) };
  }
  const parse = await scriptParser();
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
function repeatsAFlip({ kind, start, end }: Edit, all: Edit[]): boolean {
  const isItsFlip = (other: Edit): boolean =>
    other.kind === 'comparison flipped' && other.about!.start === start && other.about!.end === end;
  return kind === 'condition negated' && all.some(isItsFlip);
}
