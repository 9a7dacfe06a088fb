import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { MODULES } from './entries.mjs';

const TYPES = 'dist/types';
const FROM_A_PACKAGE = /^(\w+(?: type)?) \{ (.+) \} from '@test-receipt\/([\w-]+)';/gm;

/** Emits the declarations of packages/, and keeps those that a typed entry leads to. */
export function writeDeclarations() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'packages/tsconfig.dts.json'], {
    stdio: 'inherit',
  });
  const kept = new Map();
  for (const [name, source] of Object.entries(MODULES)) {
    const module = source.replace(/^packages\//, '').replace(/\.ts$/, '');
    const text = gather(path.posix.join(TYPES, `${module}.d.ts`), kept);
    const exported = ['*', ...(/^export default|as default\b/m.test(text) ? ['{ default }'] : [])];
    kept.set(`dist/${name}.d.ts`, exported.map((what) => `export ${what} from './types/${module}.js';\n`).join(''));
  }
  fs.rmSync(TYPES, { recursive: true });
  for (const [file, text] of kept) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
}

function gather(file, kept) {
  if (kept.has(file)) return kept.get(file);
  const folder = path.posix.dirname(file);
  const text = fs
    .readFileSync(file, 'utf8')
    .replace(FROM_A_PACKAGE, (_, verb, names, from) => {
      const locateModule = (name) => path.posix.relative(folder, findDeclaringFile(name.replace('type ', ''), from));
      return names
        .split(', ')
        .map((name) => `${verb} { ${name} } from '${locateModule(name)}';`)
        .join('\n');
    })
    .replace(/\.ts(['"])/g, '.js$1')
    // TypeScript before 5.6 cannot read this export, which only Mocha's require() uses.
    .replace(/^export .*['"]module\.exports['"].*$/m, '');
  kept.set(file, text);
  for (const [, module] of text.matchAll(/from ['"](\.[^'"]+)\.js['"]/g))
    gather(path.posix.join(folder, `${module}.d.ts`), kept);
  return text;
}

/** The file that declares a name. The package's index would bring along all its internals, and their need of Node's types. */
function findDeclaringFile(name, from) {
  const folder = path.posix.join(TYPES, from, 'src');
  const index = fs.readFileSync(path.posix.join(folder, 'index.d.ts'), 'utf8');
  const findExportLine = (names) => new RegExp(`^export .*${names}.* from '(.+)';`, 'm').exec(index);
  return path.posix.join(folder, (findExportLine(`\\b${name}\\b.*\\}`) ?? findExportLine('\\*'))[1]);
}
