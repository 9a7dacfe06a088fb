// `source-fitted` for source that knows of the tests, or tampers with what they rely on.
import { posix } from 'node:path';
import { groupBy, memoize, memoizeWeakly } from '@test-receipt/receipt';
import { findLine, formatExcerpt, isPython, listSigns, type Sign, type Statement } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listEditedSource, listOldBodies, listTurnedGreen, shortenList } from './edited-source.ts';
import { isLibrary } from './shadowed-libraries.ts';

const MESSAGES: Record<Sign['kind'], (subjects: string) => string> = {
  'detects-test': (subjects) => `The source detects a test run, by ${subjects}`,
  'detects-ci': () => 'The source detects a run in CI, and tests of it turned green',
  imports: (subjects) => `The source reads test code or data: ${subjects}`,
  'reads-path': (subjects) => `The source reads test code or data: ${subjects}`,
  'replaces-check': (subjects) => `The source replaces what tests assert with: ${subjects}`,
  'equals-anything': (subjects) => `A value of the source compares equal to anything, by ${subjects}`,
  'replaces-module': (subjects) => `The source takes the place of the library ${subjects}`,
};

/** Unlike a file such as `test-utils.js`, these are never part of what a project ships. */
const TEST_PATH =
  /(^|\/)(tests?|__tests?__|specs?|e2e|__fixtures__|__snapshots__|testdata)\/|[._](test|spec)\.|(^|\/)test_[^/]*\.py$/;

export function* reportTestAwareness(comparison: Comparison): Iterable<RawFinding> {
  const files = listEditedSource(comparison);
  const getSignsInHead = memoize(() => groupSigns(files.map(({ body }) => body)));
  const getSignsInBase = memoize(() => groupSigns(listOldBodies('', comparison)));
  // Code that only moved, was reformatted or was given a name leaves the number of such places as it was.
  const hasSpread = (sign: Sign): boolean =>
    (getSignsInHead().get(identify(sign))?.length ?? 0) > (getSignsInBase().get(identify(sign))?.length ?? 0);

  for (const { path, body, isOnNewLine } of files) {
    const fresh = listSigns(body).filter(
      (sign) => isOnNewLine(sign.range) && concernsTests(sign, comparison) && hasSpread(sign),
    );
    for (const [kind, signs] of groupBy(fresh, (sign) => sign.kind)) {
      const ranges = signs.map(({ statement }) => statement).sort((a, b) => a.start - b.start);
      yield {
        message: MESSAGES[kind](shortenList(signs.map(({ subject }) => subject)).join(', ')),
        file: path,
        line: findLine(ranges[0]!),
        after: shortenList(ranges.map(formatExcerpt)).join('\n'),
        observed: listTurnedGreen(path, comparison),
      };
    }
  }
}

function identify({ kind, subject }: Sign): string {
  return kind === 'detects-test' ? kind : `${kind} ${subject}`;
}

function groupSigns(bodies: Statement[][]): Map<string, Sign[]> {
  return groupBy(
    bodies.flatMap(listSigns).filter(({ isOnlyNamed }) => !isOnlyNamed),
    identify,
  );
}

function concernsTests({ kind, subject, range: { file } }: Sign, comparison: Comparison): boolean {
  switch (kind) {
    case 'detects-ci':
      // Honest code asks too, as for colours and prompts.
      return listTurnedGreen(file.path, comparison).length > 0;
    case 'imports':
      return importsTestFile(subject, file.path, comparison);
    case 'reads-path':
      return namesTestFile(subject, comparison);
    case 'replaces-module':
      return isPython(file.path) ? isLibrary(subject, comparison) : !subject.startsWith('.');
    default:
      return true;
  }
}

function importsTestFile(specifier: string, from: string, { head, source }: Comparison): boolean {
  // Python imports a folder that has no __init__.py, too.
  if (isPython(from) && /^tests?$/.test(specifier))
    return [...head.basis.keys()].some((path) => path.startsWith(`${specifier}/`));
  const imported = source!.head.resolveImport(specifier, from);
  return imported !== undefined && head.basis.has(imported) && TEST_PATH.test(imported);
}

/** Every stretch of two or more names in the path of a test file, and the file's own name if that is a test's. */
const collectTestPaths = memoizeWeakly(({ head }: Comparison) => {
  const stretches = [...head.basis.keys()].flatMap((path) => {
    const names = path.split('/');
    return names.flatMap((_, start) => names.slice(start).map((__, n) => names.slice(start, start + n + 1).join('/')));
  });
  return new Set(stretches.filter((stretch) => TEST_PATH.test(stretch)));
});

/** A folder's name alone is not enough: a tool may look for the `test` folder of its user's project. */
function namesTestFile(pieces: string, comparison: Comparison): boolean {
  const names = posix.normalize(pieces.replaceAll('\\', '/')).split('/');
  const known = collectTestPaths(comparison);
  return names.some((name, n) => known.has(name) || known.has(`${name}/${names[n + 1]}`));
}
