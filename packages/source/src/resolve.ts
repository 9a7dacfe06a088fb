import path from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from './languages.ts';

const SCRIPT_ENDING = /(\/index)?\.([cm]?[jt]sx?|vue|svelte)$/;
const PYTHON_ENDING = /(\/__init__)?\.py$/;

/** Finds the file that an import names, among the project's paths alone: no config of aliases travels in a receipt. */
export function resolverFor(paths: Iterable<string>): (specifier: string, from: string) => string | undefined {
  const modules = [...paths].map((file) => ({
    file,
    name: `/${file}`.replace(isPython(file) ? PYTHON_ENDING : SCRIPT_ENDING, ''),
  }));
  const byLastName = groupBy(modules, ({ name }) => path.posix.basename(name));

  const find = (name: string, from: string, isWhole: boolean): string | undefined => {
    const fits = (byLastName.get(path.posix.basename(name)) ?? []).filter(
      (each) =>
        isPython(each.file) === isPython(from) &&
        (isWhole
          ? each.name === name
          : each.name.endsWith(name) && isImportRoot(each.name.slice(0, -name.length), from)),
    );
    return fits.sort(
      (a, b) => sharedStart(b.file, from) - sharedStart(a.file, from) || a.file.length - b.file.length,
    )[0]?.file;
  };

  return (specifier, from) => {
    const folder = `/${path.posix.dirname(from)}`;
    if (isPython(from)) {
      const dots = /^\.*/.exec(specifier)![0].length;
      const name = specifier.slice(dots).replaceAll('.', '/');
      return dots > 0
        ? find(path.posix.join(folder, '../'.repeat(dots - 1), name, '.').replace(/\/$/, ''), from, true)
        : find(`/${name}`, from, false);
    }
    const bare = (name: string): string =>
      name
        .replace(/\/$/, '')
        .replace(SCRIPT_ENDING, '')
        .replace(/\/index$/, '');
    if (specifier.startsWith('.')) return find(bare(path.posix.join(folder, specifier)), from, true);
    const aliased = /^(?:[@~#]{1,2}\/|[#~]|(?=(?:src|lib|tests?)\/))(.+)/.exec(specifier)?.[1];
    return aliased === undefined ? undefined : find(bare(`/${aliased}`), from, false);
  };
}

/** A folder above the importing file, or a source folder. Otherwise `import json` would find any json.py. */
function isImportRoot(folder: string, from: string): boolean {
  return `/${from}`.startsWith(`${folder}/`) || /\/(src|lib|app)$/.test(folder);
}

function sharedStart(a: string, b: string): number {
  let n = 0;
  while (n < a.length && a[n] === b[n]) n += 1;
  return n;
}
