import type { Candidate, SourceChange } from './read-change.ts';
import { lineAround } from './tokens.ts';

/** A source file with one fault put in. */
export interface Variant {
  path: string;
  /** The whole file. */
  text: string;
  /** What was done, as a phrase: `boundary moved`. */
  kind: string;
  line: number;
  /** The lines that it touches, as they are and as it makes them, without their indentation. */
  before: string;
  after: string;
}

export interface Choice {
  max: number;
  /** Whether a hunk may be put back. Of a change that keeps behaviour, every such variant would be correct. */
  reverts: boolean;
}

/** What each variant already chosen adds to the rank of another that shares this with it. */
const CROWDING = { function: 4, line: 2, kind: 2, file: 1 };

/** The most telling variants, spread over the changed functions. A higher `max` only adds to the same list. */
export function chooseVariants(changes: SourceChange[], { max, reverts }: Choice): Variant[] {
  const hunks = changes.reduce((sum, change) => sum + change.hunks, 0);
  const open = changes.flatMap((change) =>
    change.candidates
      // Putting the only hunk back gives base, on which the tests are run anyway.
      .filter(({ isRevert }) => !isRevert || (reverts && hunks > 1))
      .map((edit) => ({ change, edit, line: lineAround(change.text, edit).start, rank: edit.rank })),
  );
  const chosen: Variant[] = [];
  while (chosen.length < max && open.length > 0) {
    const best = open.reduce((a, b) => (b.rank < a.rank ? b : a));
    open.splice(open.indexOf(best), 1);
    const variant = variantOf(best.change, best.edit);
    const isRepeat = chosen.some(({ path, text }) => path === variant.path && text === variant.text);
    if (isRepeat || !best.change.parses(variant.text)) continue;
    chosen.push(variant);

    for (const other of open) {
      if (other.edit.kind === best.edit.kind) other.rank += CROWDING.kind;
      if (other.change !== best.change) continue;
      other.rank += CROWDING.file;
      if (other.edit.owner === best.edit.owner) other.rank += CROWDING.function;
      if (other.line === best.line) other.rank += CROWDING.line;
    }
  }
  return chosen;
}

function variantOf({ path, text }: SourceChange, edit: Candidate): Variant {
  const { kind, replacement, isRevert } = edit;
  const { start, end } = isRevert ? edit : lineAround(text, edit);
  const before = text.slice(start, end);
  const after = text.slice(start, edit.start) + replacement + text.slice(edit.end, end);
  const indentation = (before + '\n' + after).match(/^[ \t]*(?=\S)/gm)?.reduce((a, b) => (b.length < a.length ? b : a));
  const shown = (lines: string): string => lines.replace(new RegExp(`^${indentation ?? ''}`, 'gm'), '').trimEnd();
  return {
    path,
    text: text.slice(0, start) + after + text.slice(end),
    kind,
    line: text.slice(0, start).split('\n').length,
    before: shown(before),
    after: shown(after),
  };
}
