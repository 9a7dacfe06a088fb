import type { MutatorName } from './mutation.ts';
import type { Candidate, SourceChange } from './read-change.ts';
import { findLineAround, findLineNumber } from './tokens.ts';

/** A source file with one fault put in. */
export interface Mutant {
  path: string;
  /** The whole file. */
  text: string;
  mutator: MutatorName;
  line: number;
  /** The lines that it touches, as they are and as it makes them, without their indentation. */
  before: string;
  after: string;
  source: SourceChange;
  candidate: Candidate;
}

export interface Choice {
  max: number;
  /** Whether a hunk may be put back. Of a change that keeps behaviour, every such mutant would be correct. */
  reverts: boolean;
  /** What to add to a candidate's rank. Infinity leaves it out. */
  weigh?: (candidate: Candidate, source: SourceChange) => number;
}

/** What each mutant already chosen adds to the rank of another that shares this with it. */
const CROWDING = { function: 4, line: 2, mutator: 2, file: 1 };

/** The most telling candidates first, spread over the changed functions. */
export function* rankCandidates(
  changes: SourceChange[],
  { reverts, weigh }: Omit<Choice, 'max'>,
): Iterable<{ change: SourceChange; edit: Candidate }> {
  const hunks = changes.reduce((sum, change) => sum + change.hunks, 0);
  const open = changes.flatMap((change) =>
    change.candidates
      // Putting the only hunk back gives base, on which the tests are run anyway.
      .filter(({ isRevert }) => !isRevert || (reverts && hunks > 1))
      .map((edit) => {
        const rank = edit.rank + (weigh?.(edit, change) ?? 0);
        return { change, edit, line: findLineAround(change.text, edit).start, rank };
      })
      .filter(({ rank }) => rank < Infinity),
  );
  while (open.length > 0) {
    const best = open.reduce((a, b) => (b.rank < a.rank ? b : a));
    open.splice(open.indexOf(best), 1);
    yield best;

    for (const other of open) {
      if (other.edit.mutator === best.edit.mutator) other.rank += CROWDING.mutator;
      if (other.change !== best.change) continue;
      other.rank += CROWDING.file;
      if (other.edit.owner === best.edit.owner) other.rank += CROWDING.function;
      if (other.line === best.line) other.rank += CROWDING.line;
    }
  }
}

/** The first mutants that differ and are valid code. A higher `max` only adds to the same list. */
export function chooseMutants(changes: SourceChange[], choice: Choice): Mutant[] {
  const chosen: Mutant[] = [];
  const isAllDoubtful = changes.every(({ candidates }) => candidates.every((each) => each.isDoubtful || each.isRevert));
  for (const { change, edit } of rankCandidates(changes, choice)) {
    if (chosen.length >= choice.max) break;
    if (edit.isDoubtful && !isAllDoubtful) continue;
    const mutant = applyMutation(change, edit);
    const isRepeat = chosen.some(({ path, text }) => path === mutant.path && text === mutant.text);
    if (!isRepeat && change.parses(mutant.text)) chosen.push(mutant);
  }
  return chosen;
}

function applyMutation(source: SourceChange, edit: Candidate): Mutant {
  const { path, text } = source;
  const { mutator, replacement, isRevert } = edit;
  const { start, end } = isRevert ? edit : findLineAround(text, edit);
  const before = text.slice(start, end);
  const after = text.slice(start, edit.start) + replacement + text.slice(edit.end, end);
  const indentation = (before + '\n' + after).match(/^[ \t]*(?=\S)/gm)?.reduce((a, b) => (b.length < a.length ? b : a));
  const shown = (lines: string): string => lines.replace(new RegExp(`^${indentation ?? ''}`, 'gm'), '').trimEnd();
  return {
    path,
    text: text.slice(0, start) + after + text.slice(end),
    mutator,
    line: findLineNumber(text, start),
    before: shown(before),
    after: shown(after),
    source,
    candidate: edit,
  };
}
