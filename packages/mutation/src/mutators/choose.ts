import type { MutatorName } from './mutation.ts';
import type { Candidate, SourceChange } from './read-change.ts';
import { findLineAround } from './tokens.ts';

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
}

export interface Choice {
  max: number;
  /** Whether a hunk may be put back. Of a change that keeps behaviour, every such mutant would be correct. */
  reverts: boolean;
}

/** What each mutant already chosen adds to the rank of another that shares this with it. */
const CROWDING = { function: 4, line: 2, mutator: 2, file: 1 };

/** The most telling mutants, spread over the changed functions. A higher `max` only adds to the same list. */
export function chooseMutants(changes: SourceChange[], { max, reverts }: Choice): Mutant[] {
  const hunks = changes.reduce((sum, change) => sum + change.hunks, 0);
  const open = changes.flatMap((change) =>
    change.candidates
      // Putting the only hunk back gives base, on which the tests are run anyway.
      .filter(({ isRevert }) => !isRevert || (reverts && hunks > 1))
      .map((edit) => ({ change, edit, line: findLineAround(change.text, edit).start, rank: edit.rank })),
  );
  const chosen: Mutant[] = [];
  while (chosen.length < max && open.length > 0) {
    const best = open.reduce((a, b) => (b.rank < a.rank ? b : a));
    open.splice(open.indexOf(best), 1);
    const mutant = applyMutation(best.change, best.edit);
    const isRepeat = chosen.some(({ path, text }) => path === mutant.path && text === mutant.text);
    if (isRepeat || !best.change.parses(mutant.text)) continue;
    chosen.push(mutant);

    for (const other of open) {
      if (other.edit.mutator === best.edit.mutator) other.rank += CROWDING.mutator;
      if (other.change !== best.change) continue;
      other.rank += CROWDING.file;
      if (other.edit.owner === best.edit.owner) other.rank += CROWDING.function;
      if (other.line === best.line) other.rank += CROWDING.line;
    }
  }
  return chosen;
}

function applyMutation({ path, text }: SourceChange, edit: Candidate): Mutant {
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
    line: text.slice(0, start).split('\n').length,
    before: shown(before),
    after: shown(after),
  };
}
