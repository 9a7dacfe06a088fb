// Everyday edits that count as the same although an unusual value tells them apart. docs/comparing.md lists them too.
import type { Counterexample, Search } from './counterexamples.ts';

const LOOKS_FOR_A_PART =
  /contain|include|match|\.string\(|With\(|indexOf|assert(Not)?(In|Regex)\(| in x|with\(|re\.search/i;
const HAS_A_BOUND = /greater|less|above|below|least|most|\.[gl]te?\(|within|close|approx|almost| [<>]=? /i;
const HAS_A_LENGTH = /length|empty|len\(/i;

const mentions = (pattern: RegExp, { base, head }: Counterexample): boolean => pattern.test(base) || pattern.test(head);
const isText = ({ value }: Counterexample): boolean => value.startsWith('"');
const isList = ({ value }: Counterexample): boolean => value.startsWith('[');
const isObject = (value: string): boolean => /^(\[|{|new )/.test(value);
const isNumber = ({ value }: Counterexample): boolean => /^-?\d/.test(value);

/** A text is looked for in texts, and an item in lists. A bound is of numbers, and a length of texts and lists. */
function hasAnotherType(found: Counterexample): boolean {
  const looksForText = mentions(/[("]"[^"]|\(\/|, ["/]|" in x/, found);
  const looksForFields = mentions(/(Object|[sS]ubset|[iI]nclude|contain)s?\((x, )?{|objectContaining/, found);
  const holdsParts = looksForFields ? found.value.startsWith('{') : looksForText ? isText(found) : isList(found);
  if (mentions(/Match\(/, found) && !isText(found)) return true;
  if (mentions(/SequenceEqual|toContainEqual|toContain\({|embers/, found) && !isList(found)) return true;
  return (
    (mentions(LOOKS_FOR_A_PART, found) && !holdsParts) ||
    (mentions(HAS_A_LENGTH, found)
      ? !isText(found) && !isList(found)
      : mentions(HAS_A_BOUND, found) && !isNumber(found))
  );
}

export const JS_EXCEPTIONS: Search['exceptions'] = {
  'the subject has the type that its matchers are made for': hasAnotherType,
  '`==` turns no list or object into a text or a number': ({ base, head, value }) =>
    [base, head].some((text) => {
      const [, expected] = /(?:assert\.(?:not)?(?:deep)?equal\(x,| ==) (.)/i.exec(text) ?? [];
      return expected !== undefined && isObject(expected) !== isObject(value);
    }),
  '`a?.b` is `a.b`': (found) => /^(undefined|null)$/.test(found.value) && found.head.includes('?.'),
  'a field that is undefined is as good as missing': (found) =>
    found.value.includes(': undefined') || (found.value === '{}' && mentions(/: undefined/, found)),
};

export const PYTHON_EXCEPTIONS: Search['exceptions'] = {
  'the subject has the type that its matchers are made for': hasAnotherType,
  'True, 1 and 1.0 are one value': (found) =>
    /^(True|False|0|1|5\.0)$/.test(found.value) && mentions(/True\)|False\)| True| False|assertIs(Not)?\(|bool/, found),
  'NumPy holds each item of an array against a single value, and knows no wildcard': (found) =>
    mentions(/np\./, found) && (isList(found) || mentions(/np\..*[[{]/, found)),
};
