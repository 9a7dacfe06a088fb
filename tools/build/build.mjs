// Builds dist/, the one package that users install, from packages/. It needs only the root's dependencies.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { writeDeclarations } from './declarations.mjs';
import { ASSETS, MODULES, SCRIPTS } from './entries.mjs';
import { writeJsonSchemas } from './json-schemas.mjs';
import { writeNotices } from './notices.mjs';
import { requireBuiltins, SELDOM_NEEDED, seldomNeededApart, withoutJunit } from './plugins.mjs';

process.chdir(path.join(import.meta.dirname, '../..'));
fs.rmSync('dist', { recursive: true, force: true });

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const entries = Object.entries({ ...MODULES, ...SCRIPTS }).map(([name, source]) => ({ in: source, out: name }));
const isCommonJs = ({ out }) => out.endsWith('.cjs');
const shared = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  tsconfig: 'tsconfig.base.json',
  external: Object.keys(dependencies),
  metafile: true,
};

const asModules = {
  ...shared,
  format: 'esm',
  plugins: [requireBuiltins],
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
};
const isReporter = (entry) => !isCommonJs(entry) && entry.in.startsWith('packages/reporter-');

const builds = await Promise.all([
  build({
    ...asModules,
    entryPoints: entries.filter((entry) => !isCommonJs(entry) && !isReporter(entry)),
    splitting: true,
    chunkNames: 'chunk-[hash]',
  }),
  // A reporter loads in every test run, so it is one file with nothing in it that it does not use.
  build({ ...asModules, entryPoints: entries.filter(isReporter) }),
  build({
    ...shared,
    entryPoints: [
      ...entries.filter(isCommonJs).map((entry) => ({ ...entry, out: path.basename(entry.out, '.cjs') })),
      ...SELDOM_NEEDED.map((name) => ({ in: name, out: `lib-${name}` })),
    ],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    plugins: [requireBuiltins, withoutJunit, seldomNeededApart],
    define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
  }),
]);
fs.chmodSync('dist/bin.cjs', 0o755);

for (const [name, source] of Object.entries(ASSETS)) {
  fs.cpSync(source, path.join('dist', name), {
    recursive: true,
    dereference: true,
    filter: (file) => !file.includes('__pycache__'),
  });
}
writeDeclarations();
await writeJsonSchemas();
writeNotices([...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...Object.values(ASSETS)]);
