// Compares the texts and patterns that two claims look for in a text.
import { type Expectation, readString, type Term } from '@test-receipt/source';
import { compareSets, type Relation } from './relation.ts';

/** A user's pattern is run only on a text this short, and with this few quantifiers, so that it cannot take long. */
const MAX_MATCHED_LENGTH = 100;
const MAX_QUANTIFIERS = 3;
/** Each alternative of one pattern is searched for each of the other, so a pattern with more counts as changed. */
const MAX_ALTERNATIVES = 50;

const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\{[\d,]+\}|./gs;
const QUANTIFIER = /^([*+?]|\{[\d,]+\})$/;
const SPECIAL = /[\\^$*+?.[\]|(){}]/;
const WILDCARD = /(?:\.|\\[dwsS]|\[[^\]]*\])(?:[*+?]|\{[\d,]+\})\??|^\^|\$$|^\.$/;
/** Stands between the atoms of a pattern. No text has it. */
const SEPARATOR = '\0';

/** What a `contains` or a `matches` claim looks for. */
interface Search {
  /** Each alternative as its atoms: characters, anchors, classes and groups, with their quantifiers. */
  alternatives: string[];
  flags: string;
  /** The text or the pattern as it reads, without escapes. */
  wording: string;
}

/** Relates two positive claims of `contains` or `matches`. Undefined unless the test spells out both texts. */
export function compareSearches(base: Expectation, head: Expectation): Relation | undefined {
  const [before, after] = [readSearch(base), readSearch(head)];
  if (!before || !after) return undefined;
  if (narrows(after, before)) return narrows(before, after) ? 'same' : 'stronger';

  const text = head.check === 'contains' ? readString(head.expected[0]) : undefined;
  const looksAround = /[$^]|\\[bBAZ]/.test(before.alternatives.join());
  if (text !== undefined && base.check === 'matches' && !looksAround && matchesText(base, text)) return 'stronger';

  // A full stop that went is a new wording.
  const hasLostFullStop = after.wording !== '' && before.wording.replace(/[.!]$/, '') === after.wording;
  if (head.expected[0]?.kind === 'literal' && hasLostFullStop && before.wording !== after.wording) return 'changed';
  if (narrows(before, after)) return 'weaker';
  if (compareSets(base.demands ?? [], head.demands ?? []) === 'changed') return 'changed';
  // Each fixed piece of the new pattern was in the old one: the rest became wildcards.
  return after.wording.split(WILDCARD).every((piece) => before.wording.includes(piece)) ? 'weaker' : 'changed';
}

/** Whether a text passes a positive claim of `contains` or `matches`. Undefined where that is not tried. */
export function matchesText(
  { check, expected: [wanted], demands = [] }: Expectation,
  text: string,
): boolean | undefined {
  const source = readSource(wanted);
  if (source === undefined) return undefined;
  const [isStart, isEnd] = [demands.includes('start'), demands.includes('end')];
  if (check === 'contains')
    return isStart ? text.startsWith(source) : isEnd ? text.endsWith(source) : text.includes(source);

  const quantifiers = source.split(/[*+?{]/).length - 1;
  if (text.length > MAX_MATCHED_LENGTH || /[(|]/.test(source) || quantifiers > MAX_QUANTIFIERS) return undefined;
  try {
    return new RegExp(`${isStart ? '^' : ''}${source}${isEnd ? '$' : ''}`, readString(wanted?.parts[0])).test(text);
  } catch {
    return undefined; // Python's patterns are not all JavaScript's.
  }
}

/** Whether each alternative of one search holds one of the other, atom by atom. */
function narrows(narrow: Search, wide: Search): boolean {
  if (!narrow.flags.split('').every((flag) => wide.flags.includes(flag))) return false;
  return narrow.alternatives.every((own) => wide.alternatives.some((other) => own.includes(other)));
}

function readSearch({ check, expected: [wanted], demands = [] }: Expectation): Search | undefined {
  const source = readSource(wanted);
  if (source === undefined) return undefined;
  const isPattern = check === 'matches';
  const alternatives = isPattern ? splitPattern(source) : [source.split('').map(escapeCharacter)];
  if (alternatives.length > MAX_ALTERNATIVES) return undefined;

  const spell = (atoms: string[]): string => {
    const start = demands.includes('start') && atoms[0] !== '^' ? ['^'] : [];
    const end = demands.includes('end') && atoms.at(-1) !== '$' ? ['$'] : [];
    return ['', ...start, ...atoms, ...end, ''].join(SEPARATOR);
  };
  return {
    alternatives: alternatives.map(spell),
    // The flags `g` and `u` let no more through.
    flags: (readString(wanted?.parts[0]) ?? '').replace(/[gu]/g, ''),
    wording: isPattern ? source.replace(/\\(\W)/g, '$1') : source,
  };
}

function readSource(wanted: Term | undefined): string | undefined {
  return wanted?.kind === 'regex' ? wanted.name : readString(wanted);
}

function escapeCharacter(character: string): string {
  // A full stop in a pattern is nearly always meant as one.
  return SPECIAL.test(character) && character !== '.' ? `\\${character}` : character;
}

function splitPattern(source: string): string[][] {
  let atoms: string[] = [];
  const alternatives = [atoms];
  let depth = 0;
  for (const [token] of source.matchAll(TOKEN)) {
    if (depth === 0 && token === '|') alternatives.push((atoms = []));
    else if (depth > 0 || QUANTIFIER.test(token)) atoms.push((atoms.pop() ?? '') + token);
    else atoms.push(/^\\\W$/.test(token) ? escapeCharacter(token.slice(1)) : token);
    depth += Number(token === '(') - Number(token === ')');
  }
  return alternatives;
}
