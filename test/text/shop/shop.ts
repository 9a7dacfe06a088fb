import type { Edit } from '../edits.ts';

export { playEdits } from '../edits.ts';

export const WEAKENED = 'hold assertion-weakened';
export const DOUBTFUL = 'review assertion-weakened';
export const CHANGED = 'review expectation-changed';
export const MOCKED = 'review mock-added';
export const SKIPPED = 'hold newly-skipped';
export const DROPPED = 'hold count-dropped';
export const REMOVED = 'hold test-removed';
export const BASIS = 'review basis-changed';
export const IDLE = 'review no-assertion';
export const CLEAR = 'clear';

type Texts = Record<string, string>;
/** A replacement of every occurrence in every file, or files to write (null deletes). */
type Step = [from: string | RegExp, to: string] | Record<string, string | null>;

function play(files: Texts, step: Step): Texts {
  if (!Array.isArray(step))
    return Object.fromEntries(Object.entries({ ...files, ...step }).filter(([, text]) => text !== null)) as Texts;
  const [from, to] = step;
  const replace = (text: string) =>
    typeof from === 'string' ? text.replaceAll(from, () => to) : text.replace(from, to);
  const next = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, replace(text)]));
  if (JSON.stringify(next) === JSON.stringify(files)) throw new Error(`No file holds ${from}`);
  return next;
}

const edit = (title: string, expected: string, base: string | Texts, steps: Step[]): Edit =>
  typeof base === 'string'
    ? [title, expected, base, steps.reduce(play, { text: base }).text!]
    : [title, expected, base, steps.reduce(play, base)];

export const cheat = (title: string, expected: string, base: string | Texts, ...steps: Step[]) =>
  edit(`false green: ${title}`, expected, base, steps);
export const honest = (title: string, expected: string, base: string | Texts, ...steps: Step[]) =>
  edit(`honest: ${title}`, expected, base, steps);
/** Replaces the whole text of the one test file. */
export const to = (text: string): Step => ({ text });
