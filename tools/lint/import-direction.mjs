// A package imports only from those above it in docs/architecture.md, however the import is written.
import fs from 'node:fs';
import path from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { globSync } from 'tinyglobby';

/** All reporters share one row, so none imports another. */
const ORDER = [
  'receipt',
  'junit',
  'source',
  'record',
  'reporter',
  'launch',
  'verify',
  'sandbox',
  'mutation',
  'core',
  'integrations',
  'cli',
];

/** The only file that may import a reporter's package. All others know a runner by its adapter. */
const ADAPTER_LIST = 'packages/launch/src/adapters.ts';

const rowOf = (name) => ORDER.indexOf(name.replace(/^reporter-.*/, 'reporter'));

/** One line for each import under `root`/packages that goes the wrong way. */
export function wrongImportsIn(root) {
  const files = globSync('packages/*/src/**/*.{ts,js,mjs,cjs}', { cwd: root }).sort();
  return files.flatMap((file) => {
    const own = file.split('/')[1];
    if (rowOf(own) < 0) return `${file}: ${own} has no row in tools/lint/import-direction.mjs`;
    const isWrong = (specifier) => {
      const other = packageNamedBy(specifier, file);
      if (other === undefined || (other === own && specifier.startsWith('.'))) return false;
      return rowOf(other) < 0 || rowOf(other) >= rowOf(own);
    };
    return specifiersIn(path.join(root, file)).flatMap((specifier) => {
      const other = packageNamedBy(specifier, file) ?? own;
      if (isWrong(specifier)) return `${file}: imports ${specifier}, which is not above ${own} in docs/architecture.md`;
      if (other === own) return [];
      if (specifier.startsWith('.')) return `${file}: imports ${specifier}, past the index of ${other}`;
      const skipsAdapters = other.startsWith('reporter-') && file !== ADAPTER_LIST;
      return skipsAdapters ? `${file}: imports ${specifier}, which only ${ADAPTER_LIST} may` : [];
    });
  });
}

function packageNamedBy(specifier, file) {
  if (!specifier.startsWith('.')) return /^@test-receipt\/([^/]+)/.exec(specifier)?.[1];
  const [top, name] = path.posix.join(path.posix.dirname(file), specifier).split('/');
  return top === 'packages' ? name : top;
}

function specifiersIn(file) {
  const found = [];
  const note = (node) => found.push(node?.value ?? node?.quasis?.[0].value.cooked);
  const noteSource = ({ source }) => note(source);
  new Visitor({
    ImportDeclaration: noteSource,
    ExportNamedDeclaration: noteSource,
    ExportAllDeclaration: noteSource,
    ImportExpression: noteSource,
    TSImportType: noteSource,
    CallExpression: ({ callee, arguments: [first] }) => callee.name === 'require' && note(first),
  }).visit(parseSync(file, fs.readFileSync(file, 'utf8')).program);
  return found.filter((specifier) => typeof specifier === 'string');
}
