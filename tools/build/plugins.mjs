// What makes the bundles quick to load. Every test run pays for that.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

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
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: [
        `const builtin = require('${path}');`,
        'export default builtin;',
        ...Object.keys(require(path)).map(
          (name) => `export const ${name} = /* @__PURE__ */ (() => builtin.${name})();`,
        ),
      ].join('\n'),
    }));
  },
};

/** plain-run.cjs takes no --junit, and would only spend time parsing the XML reader. */
export const withoutJunit = {
  name: 'without-junit',
  setup: (bundler) => bundler.onResolve({ filter: /\/junit-files\.ts$/ }, () => ({ external: true })),
};

/** Libraries that few runs need. Each is a file of its own, `dist/lib-NAME.cjs`, which the others never parse. */
export const SELDOM_NEEDED = ['picomatch', 'smol-toml', 'tinyexec'];

export const seldomNeededApart = {
  name: 'seldom-needed-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: new RegExp(`^(${SELDOM_NEEDED.join('|')})$`) }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: `./lib-${path}.cjs`, external: true },
    ),
};
