// Tells the inputs that honest code singles out from those that only a test would think of.
import { type Pin, type Primitive, readText, type SpecialCase } from '@test-receipt/source';

/**
 * An `ordinary` input is a boundary, a keyword or a member of an enumeration. A `word` may be one of those, or sample
 * data. An `arbitrary` one, such as 1234 or a sentence, is hardly anything but sample data.
 */
export type Oddity = 'ordinary' | 'word' | 'arbitrary';

const KEYWORD =
  /^[-+_]*(true|false|yes|no|y|n|on|off|null|none|nil|undefined|nan|inf|infinity|auto|all|any|default|latest|never|always|now|today|tomorrow|yesterday|unknown|unlimited|n\/a|localhost|127\.0\.0\.1|0\.0\.0\.0|::1|proto|prototype|constructor|[01](\.0)?)_*$/i;
const WORD = /^[-.@:$_]{0,2}\p{L}[\p{L}_./+-]*\d{0,3}$/u;
/** The last word in the names of inputs that take one of a few values. */
const CATEGORY =
  /^(status|state|code|errno|signal|type|kind|mode|level|method|format|unit|version|port|protocol|scheme|country|region|currency|locale|lang|language|encoding|charset|role|tier|plan|category|platform|provider|action|command|operator|event|tag|token|ext|extension|flag|option|style|theme|variant|direction|priority|severity|algorithm|char|month|day|hour|weekday|radix|op|os|env|arch|cmd|ch|fmt|prop|property|attr|field|mimetype|dtype)$/i;
const LIMIT_NAME = /max|min|limit|default|empty|unknown/i;

export function rateInput({ pins, result }: SpecialCase): Oddity {
  const rates = pins.map((pin) => ratePin(pin, result));
  // `a === 2 && b === 2` is no boundary, although each half may be.
  const numbers = pins.filter((pin) => typeof pin.values[0] === 'number' && !isCategory(pin) && !isLength(pin));
  const isPoint = numbers.length > 1 && numbers.some(({ values }) => !values.every(isPlain));
  if (isPoint || rates.includes('arbitrary')) return 'arbitrary';
  return rates.includes('word') ? 'word' : 'ordinary';
}

function ratePin(pin: Pin, result: SpecialCase['result']): Oddity {
  const { subject, values, isPartial, constant = '' } = pin;
  const [value] = values;
  const isRule = subject.kind === 'operator' && ['typeof', '%', '&'].includes(subject.name);
  if (isRule || LIMIT_NAME.test(constant) || values.every(isPlain)) return 'ordinary';
  if (values.length > 1) return 'arbitrary';

  if (typeof value === 'number') {
    const givesNumber = Array.isArray(result) && result.some((each) => typeof each === 'number' && !isPlain(each));
    if (isCategory(pin) || value === 2 || (!givesNumber && isRoundLimit(value))) return 'ordinary';
    return isLength(pin) ? 'word' : 'arbitrary';
  }
  const text = String(value);
  if (isCategory(pin) && !isSample(text)) return WORD.test(text) ? 'ordinary' : 'word';
  if (isPartial) return isSample(text) ? 'arbitrary' : 'word';
  return WORD.test(text) ? 'word' : 'arbitrary';
}

/** Several words, or a long number: no prefix or keyword looks like that. */
export function isSample(text: string): boolean {
  return /\S\s+\S|\d{4}/.test(text);
}

/** A value that turns up everywhere, so that finding it in both source and test says nothing. */
export function isPlain(value: Primitive): boolean {
  if (typeof value === 'number') return [-1, 0, 1].includes(value);
  return typeof value !== 'string' || KEYWORD.test(value) || /^[^\p{L}\p{N}]{0,3}$/u.test(value);
}

function isRoundLimit(value: number): boolean {
  const isNearPowerOfTwo = value >= 127 && [value, value + 1].some((each) => Number.isInteger(Math.log2(each)));
  return isNearPowerOfTwo || [3, 12, 24, 60, 90, 100, 180, 360].includes(Math.abs(value));
}

/** `unit` for `unit`, `options.unit`, `options['unit']` and `unit.toLowerCase()`. */
function nameSubject(subject: Pin['subject']): string {
  const [first, second] = subject.parts;
  if (subject.kind === 'name' || subject.kind === 'member') return subject.name;
  if (subject.kind === 'call' && subject.parts[0].name !== 'get')
    return nameSubject(second ?? first!.parts[0] ?? first!);
  return readText(second) ?? '';
}

function isCategory({ subject }: Pin): boolean {
  const words = nameSubject(subject).split(/[_-]+|(?<=[a-z])(?=[A-Z])/);
  return CATEGORY.test(words.findLast((word) => !/^(name|id|)$/i.test(word)) ?? '');
}

export function isLength({ subject }: Pin): boolean {
  return subject.kind === 'call'
    ? subject.parts[0].name === 'len'
    : subject.kind === 'member' && /^(length|size)$/.test(subject.name);
}
