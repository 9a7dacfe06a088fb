import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { MODULES, SCRIPTS } from './entries.mjs';
import { librariesApart, nameLibraryFile, requireBuiltins, withoutJunit } from './plugins.mjs';

const COMMAND_BUNDLES = ['cli.cjs', 'plain-run.cjs'];

/** The entry and the reporters must parse on a Node that is too old, in order to say so. */
const ENTRY_TARGET = 'node8';
const REPORTER_SYNTAX = {
  target: 'node14.21',
  // Mocha's reporter cannot do without `export { … as 'module.exports' }`, and so parses only from Node 16 on.
  supported: { 'arbitrary-module-namespace-names': true },
};

/** Writes all code of dist/, and gives the files that went into it. */
export async function writeBundles() {
  const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const shared = {
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    tsconfig: 'tsconfig.base.json',
    external: Object.keys(dependencies),
    // Its main file hides its own requires from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    metafile: true,
  };
  const entries = Object.entries({ ...MODULES, ...SCRIPTS }).map(([name, source]) => ({ in: source, out: name }));
  const scripts = entries.filter(({ out }) => out.endsWith('.cjs'));
  const modules = entries.filter((entry) => !scripts.includes(entry));
  const builds = await Promise.all([buildModules(modules, shared), buildScripts(scripts, shared)]);
  return builds.flat().flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

function buildModules(entries, shared) {
  const options = {
    ...shared,
    format: 'esm',
    plugins: [requireBuiltins],
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  };
  const reporters = entries.filter((entry) => entry.in.startsWith('packages/reporter-'));
  const others = entries.filter((entry) => !reporters.includes(entry));
  return Promise.all([
    build({ ...options, entryPoints: others, splitting: true, chunkNames: 'chunk-[hash]' }),
    // A reporter loads in every test run, so it is one file with nothing in it that it does not use.
    build({ ...options, entryPoints: reporters, ...REPORTER_SYNTAX }),
  ]);
}

/** CommonJS spares a command the start of Node's ES module loader. */
async function buildScripts(entries, shared) {
  const options = { ...shared, format: 'cjs', outExtension: { '.js': '.cjs' } };
  const libraries = new Set();
  const ours = await Promise.all(
    entries.map((entry) =>
      build({
        ...options,
        target: entry.out === 'bin.cjs' ? ENTRY_TARGET : options.target,
        entryPoints: [{ ...entry, out: path.basename(entry.out, '.cjs') }],
        plugins: [requireBuiltins, ...(entry.out === 'plain-run.cjs' ? [withoutJunit] : []), librariesApart(libraries)],
        define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
        logOverride: { 'empty-import-meta': 'error' },
        // import() would start that loader, and would not give the named exports of a library's own file.
        supported: { 'dynamic-import': !COMMAND_BUNDLES.includes(entry.out) },
      }),
    ),
  );
  const theirs = [...libraries].map((name) =>
    build({
      ...options,
      stdin: { contents: `module.exports = require('${name}');`, resolveDir: '.' },
      outdir: undefined,
      outfile: `dist/${nameLibraryFile(name)}.cjs`,
    }),
  );
  return [...ours, ...(await Promise.all(theirs))];
}
