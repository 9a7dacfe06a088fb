import { isPython, isScript } from '../languages.ts';
import { pythonParser } from '../parse-python.ts';
import { scriptParser } from '../parse-script.ts';
import { UnparsableError } from '../unparsable.ts';
import { type Edit, editsAt } from './edits.ts';
import { type Hunk, hunksOf } from './hunks.ts';
import { surveyPython } from './python-survey.ts';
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

/** Added to the rank of an edit on a changed line, where the very words that it is about did not change. */
const NOT_FRESH = 4;
/** An edit of more lines than this is about a change only if it starts on a changed line. */
const MOST_LINES = 3;

export function canVary(path: string): boolean {
  return isScript(path) || isPython(path);
}

/** `before` is empty for a new file. Throws an `UnparsableError` if `after` is not valid. */
export async function readChange(path: string, before: string, after: string): Promise<SourceChange> {
  const surveyOf = await surveyorFor(path);
  const trySurvey = (text: string): Survey | undefined => {
    try {
      return surveyOf(text);
    } catch (error) {
      if (error instanceof UnparsableError) return undefined;
      throw error;
    }
  };
  const [old, text] = [before, after].map((each) => each.replaceAll('\r\n', '\n')) as [string, string];
  const survey = surveyOf(text);
  const [base, head] = [
    { text: old, survey: trySurvey(old) ?? newSurvey(survey.dialect) },
    { text, survey },
  ];
  const hunks = hunksOf(base, head, 'incidental');

  const place = (edit: Edit, isRevert: boolean): Candidate => {
    const owner = survey.functions.find((span) => contains(span, edit))?.start ?? -1;
    return { ...edit, owner, isRevert };
  };
  const edits = survey.sites
    .filter((site) => hunks.some((hunk) => overlaps(hunk, site)))
    .flatMap((site) => editsAt(site, text, survey.dialect))
    .flatMap(rankerFor(hunks, text))
    .filter((edit, _, all) => !repeatsAFlip(edit, all));
  const reverts = hunks
    .filter(({ standsAlone }) => standsAlone)
    .map(({ start, end, before: replacement }) => ({ start, end, replacement, kind: 'hunk reverted', rank: 2 }));
  return {
    path,
    text,
    changesCode: hunks.length > 0 || hunksOf(base, head, 'nothing').length > 0,
    hunks: hunks.length,
    candidates: [...edits.map((edit) => place(edit, false)), ...reverts.map((edit) => place(edit, true))],
    parses: (variant) => trySurvey(variant) !== undefined,
  };
}

async function surveyorFor(path: string): Promise<(text: string) => Survey> {
  if (isPython(path)) {
    const parse = await pythonParser();
    return (text) => parse(text, surveyPython);
  }
  const parse = await scriptParser();
  return (text) => surveyScript(parse(path, text), text);
}

/** Gives nothing for an edit that is not on a changed line. */
function rankerFor(hunks: Hunk[], text: string): (edit: Edit) => Edit[] {
  const [onLine, inWord] = [new Uint8Array(text.length), new Uint8Array(text.length)];
  for (const { lines, fresh } of hunks) {
    for (const { start, end } of lines) onLine.fill(1, start, end);
    for (const { start, end } of fresh) inWord.fill(1, start, end);
  }
  return (edit) => {
    const { start, end } = edit.about ?? edit;
    const isLong = text.slice(start, end).split('\n').length > MOST_LINES;
    // At least one character wide, so that an empty string still meets something.
    const meets = (marks: Uint8Array): boolean =>
      marks.subarray(start, isLong ? text.indexOf('\n', start) : Math.max(end, start + 1)).includes(1);
    if (meets(inWord)) return [edit];
    return meets(onLine) ? [{ ...edit, rank: edit.rank + NOT_FRESH }] : [];
  };
}

/** `!(a === b)` is `a !== b`. */
function repeatsAFlip({ kind, start, end }: Edit, all: Edit[]): boolean {
  const isItsFlip = (other: Edit): boolean =>
    other.kind === 'comparison flipped' && other.about!.start === start && other.about!.end === end;
  return kind === 'condition negated' && all.some(isItsFlip);
}
