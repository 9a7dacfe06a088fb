// What makes the bundles quick to load. Every test run pays for that.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** These take milliseconds to load, so that waits until one of their functions is called. */
const LOADED_WHEN_CALLED = ['node:crypto', 'node:zlib'];

/**
 * Importing one of Node's modules reads all its lazy properties, which loads much that we never use, and esbuild's own
 * way copies them all for each importer. This requires it once, and reads only the names that some file imports.
 */
export const requireBuiltins = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin', sideEffects: false } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => {
      const read = (expression) => `/* @__PURE__ */ (() => ${expression})()`;
      const exported = Object.keys(require(path)).map((name) => {
        const waits =
          LOADED_WHEN_CALLED.includes(path) && /^[a-z]/.test(name) && require(path)[name] instanceof Function;
        return `export const ${name} = ${waits ? `(...args) => builtin().${name}(...args)` : read(`builtin().${name}`)};`;
      });
      const loader = `let loaded; const builtin = () => (loaded ??= require('${path}'));`;
      return { contents: [loader, `export default ${read('builtin()')};`, ...exported].join('\n') };
    });
  },
};

/** plain-run.cjs takes no --junit, and would only spend time parsing the XML reader. */
export const withoutJunit = {
  name: 'without-junit',
  setup: (bundler) => bundler.onResolve({ filter: /\/junit-files\.ts$/ }, () => ({ external: true })),
};

/** The libraries that nearly every command needs. */
const ALWAYS_NEEDED =
  /^(@test-receipt\/|node:|commander|valibot|@exodus\/bytes|escape-string-regexp|fastest-levenshtein|diff$)/;

export const nameLibraryFile = (name) => `lib-${name.replace(/\W+/g, '-')}`;

/** Every other library that packages/ imports is left to a file of its own in dist/, and its name added to `names`. */
export const librariesApart = (names) => ({
  name: 'libraries-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, importer, kind }) => {
      const isOurs = kind !== 'entry-point' && !importer.includes('node_modules');
      if (!isOurs || ALWAYS_NEEDED.test(path) || bundler.initialOptions.external.includes(path)) return undefined;
      names.add(path);
      return { path: `./${nameLibraryFile(path)}.cjs`, external: true };
    }),
});
