// Most changes keep the brackets balanced, so that a text gets past its parser and reaches what lies behind.
import type { Random } from './random.ts';

export interface Language {
  /** Other texts to take lines, words and groups from. */
  seeds: string[];
  /** Values and statements that seeds seldom hold. */
  oddities: string[];
  /** What may stand on both sides of a value, any number of times. */
  wrappers: [before: string, after: string][];
}

type Span = [start: number, end: number];

const LONGEST = 400_000;
const LINE = /^.*\n/gm;
const WORD = /[A-Za-z_$][\w$]*/g;
const VALUE = /\b\d+\b|'[^'\n]*'|"[^"\n]*"/g;
const CHARACTERS = ['\0', '\r', '\ufeff', '\u2028', '\ud800', '😀', '\\', '"', "'", '<', '&', '(', '}', '\t', '\u001b'];

const findSpans = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map((match) => [match.index, match.index + match[0].length]);

function findGroups(text: string): Span[] {
  const [open, groups]: [number[], Span[]] = [[], []];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index + 1);
    else if (open.length > 0) groups.push([open.pop()!, index]);
  }
  return groups;
}

export function mutateText(text: string, random: Random, { seeds, oddities, wrappers }: Language): string {
  const donor = random.roll(2) ? text : random.pick(seeds);
  const borrowed = (spans: Span[]): string => donor.slice(...(random.pick(spans) ?? [0, 0]));
  const replace = (spans: Span[], by: (old: string) => string): string => {
    const [start, end] = random.pick(spans) ?? [0, 0];
    return text.slice(0, start) + by(text.slice(start, end)) + text.slice(end);
  };
  const repeated = (old: string): string => old.repeat(Math.min(random.size(), LONGEST / (old.length + 1)));
  const wrapped = (old: string): string => {
    const [[before, after], depth] = [random.pick(wrappers), random.roll(2) ? 1 : random.size()];
    return before.repeat(depth) + old + after.repeat(depth);
  };
  const indentedLike = (old: string, line: string): string => /^[ \t]*/.exec(old)![0] + line.trimStart() + old;

  const changes = [
    () => replace(findSpans(text, LINE), () => ''),
    () => replace(findSpans(text, LINE), repeated),
    () => replace(findSpans(text, LINE), (old) => indentedLike(old, borrowed(findSpans(donor, LINE)))),
    () => replace(findSpans(text, LINE), (old) => indentedLike(old, `${random.pick(oddities)}\n`)),
    () => replace(findSpans(text, WORD), () => borrowed(findSpans(donor, WORD))),
    () => replace(findSpans(text, WORD), () => borrowed(findSpans(donor, WORD))),
    () =>
      text.replaceAll(
        new RegExp(`\\b${borrowed(findSpans(donor, /\w{2,30}/g))}\\b`, 'g'),
        (old) => borrowedWord ?? old,
      ),
    () => replace(findSpans(text, VALUE), () => random.pick(oddities)),
    () => replace(findSpans(text, VALUE), wrapped),
    () => replace(findGroups(text), () => ''),
    () => replace(findGroups(text), () => borrowed(findGroups(donor))),
    () => replace(findGroups(text), () => random.pick(oddities)),
    () => replace(findGroups(text), (old) => repeated(`${old},`)),
    () => replace(findGroups(text), wrapped),
    () =>
      replace([[random.below(text.length), text.length]], (rest) =>
        random.roll(4) ? '' : random.pick(CHARACTERS) + rest,
      ),
    () => `${text}\n${donor}`,
  ];
  const borrowedWord = random.pick(text.match(/[a-z]\w{1,30}/gi) ?? []);
  return random.pick(changes)().slice(0, LONGEST);
}
