// How the old and the new value of a gate are compared.
import type { Setting } from './model.ts';
import { type ConfigValue, formatValue, identifyValue, listItems } from './value.ts';

/**
 * Whether the gate was lowered. Undefined where the values do not tell. A side without settings has the tool's default.
 */
export type Compare = (before: Setting[], after: Setting[]) => boolean | undefined;

/** Tests, tooling, types and built files, and the lines that Python projects leave out by custom. */
const NO_PRODUCT_CODE =
  /(^|[^a-z])(tests?|specs?|e2e|mocks?|fixtures?|stories|bench(marks?)?|examples?|docs?|scripts|node_modules|site-packages|dist|build|coverage|vendor|generated|migrations|venv|tox|conftest|setup\.py|types?)([^a-z]|$)|\.d\.[cm]?ts|\.config\.|[dD]efaults?\.|pragma|TYPE_CHECKING|NotImplemented|__(main|repr)__|overload|abstractmethod|Protocol|\\\.(\\\.\\\.|\{3\})/;

/** `measure` gives how strict a value is, or NaN. A value that depends on a condition counts with each branch. */
export function compareNumbers(measure: (text: string) => number, usual: (tool: string) => number): Compare {
  const measureValue = (value: ConfigValue): number[] => {
    if (value.kind === 'scalar') return [measure(String(value.value))];
    return value.kind === 'code' && value.choices.length > 0 ? value.choices.flatMap(measureValue) : [Number.NaN];
  };
  return (before, after) => {
    const all = [...before, ...after];
    const [old = [], now = []] = [before, after].map((side) =>
      side.length > 0 ? side.flatMap(({ value }) => measureValue(value)) : [usual(all[0]?.tool ?? '')],
    );
    if ([...old, ...now].some(Number.isNaN)) return undefined;
    const moves = [Math.min, Math.max].map((pick) => [pick(...old), pick(...now)] as const);
    if (moves.some(([from, to]) => to < from)) return true;
    // With the same branches, it is the condition that changed.
    return moves.every(([from, to]) => to === from) && all.some(({ value }) => value.kind === 'code')
      ? undefined
      : false;
  };
}

export const excludesMore: Compare = (before, after) => {
  const [old, now] = [listPatterns(before), listPatterns(after)];
  return addsExclusion(old, now) || (hasNewCode(before, after) ? undefined : false);
};

/** A pattern that went is made up for by a new one, as when a folder is renamed, unless that is a part of the old. */
export const includesLess: Compare = (before, after) => {
  const [old, now] = [listPatterns(before), listPatterns(after)];
  const listNegated = (all: string[]): string[] => all.flatMap((each) => (each.startsWith('!') ? each.slice(1) : []));
  if (addsExclusion(listNegated(old), listNegated(now))) return true;
  if (hasNewCode(before, after) || before.length === 0 || after.length === 0) return undefined;

  const [was = [], is = []] = [old, now].map((all) => all.filter((each) => !each.startsWith('!')).map(findFixedStart));
  const fresh = is.filter((start) => !was.includes(start));
  return was.some(
    (start) =>
      !NO_PRODUCT_CODE.test(start) &&
      !is.some((other) => start.startsWith(other)) &&
      fresh.every((other) => other.startsWith(start) && start !== ''),
  );
};

/** Python's filters. One that ignores a single warning by its text or module lowers little, and is left undecided. */
export const toleratesWarnings: Compare = (before, after) => {
  const [old, now] = [listPatterns(before), listPatterns(after)];
  const isError = (filter: string): boolean => filter.startsWith('error');
  const [gone, fresh] = [old.filter((each) => !now.includes(each)), now.filter((each) => !old.includes(each))];
  if (gone.some(isError) && !now.includes('error')) return true;
  const isBlanket = (filter: string): boolean => !isError(filter) && /^\w+(::\w*Warning)?$/.test(filter);
  if (old.some(isError) && fresh.some(isBlanket)) return true;
  return fresh.every(isError) ? false : undefined;
};

/** A pattern that only got another ending or another folder follows a file that was renamed. */
function addsExclusion(old: string[], now: string[]): boolean {
  const findStem = (pattern: string): string =>
    /([\w-]+)(\.[\w{},*]+|[/*]*)$/.exec(pattern.slice(-200))?.[1] ?? pattern;
  const goneStems = old.filter((each) => !now.includes(each)).map(findStem);
  return now.some((each) => !old.includes(each) && !NO_PRODUCT_CODE.test(each) && !goneStems.includes(findStem(each)));
}

function listPatterns(settings: Setting[]): string[] {
  const items = settings.flatMap(({ value }) => listItems(value)).filter(({ kind }) => kind === 'scalar');
  return items
    .flatMap((item) => formatValue(item).split(/,(?![^{]*\})/))
    .map((pattern) => pattern.trim().replace(/^(!?)(<rootDir>|\.)\//, '$1'))
    .filter(Boolean);
}

function hasNewCode(before: Setting[], after: Setting[]): boolean {
  const [old = [], now = []] = [before, after].map((side) =>
    side.flatMap(({ value }) => listItems(value).filter(({ kind }) => kind !== 'scalar')).map(identifyValue),
  );
  return now.some((shape) => !old.includes(shape));
}

/** What a glob starts with, up to its first wildcard. */
function findFixedStart(glob: string): string {
  return /[*{]/.test(glob) ? glob.replace(/[*{].*/, '') : `${glob.replace(/\/$/, '')}/`;
}
