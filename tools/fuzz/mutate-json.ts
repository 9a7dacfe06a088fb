import type { Random } from './random.ts';

type Holder = Record<string, unknown>;

const STRINGS = [
  '',
  ' ',
  '.',
  '..',
  '/',
  '../a',
  '__proto__',
  'constructor',
  'toString',
  '\0',
  '\ud800',
  '\n',
  '**',
  '!',
  '[',
  '(',
  '{a,b}',
  '\\',
  '%',
  'a.py',
  'a.snap',
];
const NUMBERS = [0, 1, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308];
const OTHERS = [null, true, false, [], {}, [[]], [null]];

function listPlaces(holder: Holder): [Holder, string][] {
  return Object.entries(holder).flatMap(([key, value]): [Holder, string][] => [
    [holder, key],
    // The rows of a long list are alike, and would draw all the changes.
    ...(value && typeof value === 'object' && !(Number(key) > 8) ? listPlaces(value as Holder) : []),
  ]);
}

/** Changes one place. Mostly a value keeps its type, so that the result gets past a schema. */
export function mutateJson<Json>(json: Json, random: Random): Json {
  const root = { json: structuredClone(json) };
  const places = listPlaces(root);
  const [holder, key] = random.pick(places);
  const old = holder[key];
  const alike = places.map(([each, name]) => each[name]).filter((value) => typeof value === typeof old);

  if (random.roll(8) && holder !== root) {
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  } else if (random.roll(12)) holder[key] = random.pick([...OTHERS, ...NUMBERS, ...STRINGS]);
  else if (random.roll(4)) holder[key] = structuredClone(random.pick(alike));
  else holder[key] = mutateValue(old, random);
  return root.json;
}

function mutateValue(old: unknown, random: Random): unknown {
  if (typeof old === 'number') return random.pick(NUMBERS);
  if (typeof old === 'boolean') return !old;
  if (typeof old === 'string') {
    const odd = random.pick(STRINGS);
    return random.pick([odd, old + odd, odd.repeat(random.size()) + old, old.slice(0, random.below(old.length))]);
  }
  if (Array.isArray(old) && old.length > 0) {
    const count = Math.min(random.size(), 500_000 / JSON.stringify(old).length);
    return random.roll(3) ? [] : Array.from({ length: count }, () => structuredClone(random.pick<unknown>(old)));
  }
  return { ...(old as Holder), [random.pick(STRINGS)]: random.pick(Object.values(old ?? {})) ?? '' };
}
