import path from 'node:path';
import { memoize, readTextFile } from '@test-receipt/receipt';
import { globSync } from 'tinyglobby';
import type { CheckoutFiles } from './checkout-files.ts';

/** A folder with one of these can be pytest's rootdir. */
const ROOTDIR_MARKS = '**/{pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,pyproject.toml,tox.ini,setup.cfg,setup.py}';
/** How many leading parts may come from `--junit-prefix`, or from a rootdir above the checkout. */
const MAX_PREFIX = 3;

export interface PytestModule {
  file: string;
  classes: string[];
}

/**
 * pytest writes `tests/test_a.py::TestB` as `tests.test_a.TestB`, from a rootdir that it does not name. This takes the
 * rootdir that explains most of the classnames. `samples` has the name of one test for each of them.
 */
export function findModules(samples: Map<string, string>, files: CheckoutFiles): Map<string, PytestModule> {
  let best = { modules: new Map<string, PytestModule>(), score: 0 };
  const readText = memoize(tryReadText);

  for (const [rootdir, prefix] of listCandidateRootdirs(files)) {
    const modules = new Map<string, PytestModule>();
    let score = 0;
    for (const [classname, name] of samples) {
      const module = descend(rootdir, classname.split('.').slice(prefix), files);
      if (!module) continue;
      modules.set(classname, module);
      // Two packages of one repository may both have a tests/test_api.py. A doctest's name is not in its file.
      const word = module.classes[0] ?? name.replace(/\[.*/s, '');
      score += word.includes('.') || readText(module.file).includes(word) ? 2 : 1;
    }
    if (score > best.score) best = { modules, score };
    if (score === 2 * samples.size) break;
  }
  return best.modules;
}

function* listCandidateRootdirs({ root, bases }: CheckoutFiles): Iterable<[rootdir: string, prefix: number]> {
  for (const base of bases) yield [base, 0];
  const ignore = ['**/node_modules', '**/site-packages'];
  const marks = globSync(ROOTDIR_MARKS, { cwd: root, ignore, deep: 5, followSymbolicLinks: false });
  const below = marks.map((mark) => path.join(root, path.dirname(mark))).sort();
  const rootdirs = new Set([...bases, ...below]);
  for (let prefix = 0; prefix <= MAX_PREFIX; prefix += 1) {
    for (const rootdir of rootdirs) if (prefix > 0 || !bases.includes(rootdir)) yield [rootdir, prefix];
  }
}

/** A dot may also be part of a name: `v1.2/test_a.py`, or `README.rst` with doctests. */
function descend(folder: string, parts: string[], files: CheckoutFiles): PytestModule | undefined {
  const entries = files.listEntries(folder);
  for (let count = 1; count <= Math.min(parts.length, 8); count += 1) {
    const name = parts.slice(0, count).join('.');
    const entry = entries.get(name);
    const rest = parts.slice(count);
    const inside = entry && !entry.isFile() ? descend(path.join(folder, name), rest, files) : undefined;
    if (inside) return inside;
    if (entries.has(`${name}.py`)) return { file: path.join(folder, `${name}.py`), classes: rest };
    if (count > 1 && entry?.isFile()) return { file: path.join(folder, name), classes: rest };
  }
  return undefined;
}

function tryReadText(file: string): string {
  try {
    return readTextFile(file);
  } catch {
    return '';
  }
}
