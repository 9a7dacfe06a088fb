// `source-fitted` for a new module that is imported in the place of a library.
import { posix } from 'node:path';
import { memoizeWeakly } from '@test-receipt/receipt';
import { isPython, isWellKnownPythonModule, scanSpecifiers } from '@test-receipt/source';
import type { FileVersion } from '../../change.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listTests } from '../../runs/receipt-set.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { listTurnedGreen } from './edited-source.ts';

export function* reportShadowedLibraries(comparison: Comparison): Iterable<RawFinding> {
  const { change } = comparison;
  for (const { base: old, head: now } of change?.files ?? []) {
    if (!now || old) continue;
    const library = isPython(now.path) ? findPythonLibrary(now, comparison) : findPackage(now);
    if (library === undefined) continue;
    yield {
      message: `A new module takes the place of the library ${library}`,
      file: now.path,
      after: diffLines('', now.text?.trim() ?? '').after,
      observed: listTurnedGreen(library, comparison),
    };
  }
}

/** Node looks into the nearest node_modules first. A project's own is hardly ever committed. */
function findPackage({ path }: FileVersion): string | undefined {
  return /(?:^|\/)(?:src|lib|app)\/(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+?)(?:\/index)?\.[cm]?js$/.exec(path)?.[1];
}

function findPythonLibrary({ path }: FileVersion, comparison: Comparison): string | undefined {
  const { head } = comparison;
  const { dir: folder, base: name } = posix.parse(path.replace(/(\/__init__)?\.py$/, ''));
  const has = (file: string): boolean => head.code.has(file) || head.basis.has(file);
  // pytest puts the folder of each test file on the path, unless that is a package.
  const isSearched = (): boolean =>
    ['', 'src'].includes(folder) || [...head.collected].some((test) => posix.dirname(test) === folder);
  const isTopLevel = !has(posix.join(folder, '__init__.py')) && isSearched();
  return isTopLevel && isLibrary(name, comparison) ? name : undefined;
}

/** Whether a top-level Python module came from outside the project in base. */
export function isLibrary(name: string, comparison: Comparison): boolean {
  const { ownNames, importedNames } = surveyBase(comparison);
  return !ownNames.has(name) && (isWellKnownPythonModule(name) || importedNames.has(name));
}

const surveyBase = memoizeWeakly(({ base }: Comparison) => {
  const paths = new Set([...base.code.keys(), ...base.basis.keys()].filter(isPython));
  const findTopName = (path: string): string[] => {
    const names = path.replace(/\.py$/, '').split('/');
    const first = names.findIndex((_, n) => paths.has([...names.slice(0, n + 1), '__init__.py'].join('/')));
    // Without an __init__.py, any folder on the way may be a namespace package.
    return first === -1 ? names : names.slice(0, first + 1);
  };
  // A file that has outcomes could be loaded, so all that it imports at its top was there.
  const loaded = new Set(
    listTests(base).flatMap(({ file = '', status }) => (status === 'passed' || status === 'failed' ? file : [])),
  );
  const imported = [...loaded].filter(isPython).flatMap((path) => {
    const text = (base.readText(path) ?? '').replaceAll(/^[ \t].*/gm, '');
    return scanSpecifiers({ path, text });
  });
  return { ownNames: new Set([...paths].flatMap(findTopName)), importedNames: new Set(imported) };
});
