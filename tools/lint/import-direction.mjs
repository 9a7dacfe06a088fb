// Holds the imports of packages/ to the layout in docs/architecture.md, however an import is written.
import path from 'node:path';
import { Visitor } from 'oxc-parser';

/** A package imports only from those before it. All reporters share one row, so none imports another. */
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

/** The packages that may import only some of those before them. */
const ONLY_IMPORTS = { verify: ['receipt', 'source'] };

/** Statements hold expressions, and expressions hold functions, so the files that evaluate them call each other. */
const RECURSIVE_FOLDER = 'packages/source/src/interpreter/';

/** One line for each import that the layout forbids, and one for each cycle. Takes the result of `parseSources`. */
export function checkImports(sources) {
  const imports = new Map([...sources].map(([file, program]) => [file, listImports(program)]));
  return [...[...imports].flatMap(([file, own]) => checkFile(file, own)), ...checkCycles(imports)];
}

function checkFile(file, imports) {
  const own = file.split('/')[1];
  if (findRow(own) < 0) return `${file}: ${own} has no row in tools/lint/import-direction.mjs`;
  return imports.flatMap(({ specifier }) => {
    const fault = explainFault(specifier, file, own);
    return fault ? `${file}: imports ${specifier}, ${fault}` : [];
  });
}

function explainFault(specifier, file, own) {
  const other = findPackage(specifier, file);
  if (other === undefined || (other === own && isRelative(specifier))) return undefined;
  if (findRow(other) < 0 || findRow(other) >= findRow(own)) return `which is not above ${own} in docs/architecture.md`;

  const allowed = ONLY_IMPORTS[own];
  if (allowed && !allowed.includes(other)) return `but ${own} may import only ${allowed.join(' and ')}`;
  const index = `@test-receipt/${other}`;
  return specifier === index ? undefined : `but another package is imported only through its index, ${index}`;
}

/** Types and the interpreter's own recursion aside, no file may import itself by way of others. */
function checkCycles(imports) {
  const listTargets = (file) =>
    (imports.get(file) ?? [])
      .filter(({ specifier, isType }) => !isType && isRelative(specifier))
      .map(({ specifier }) => resolve(specifier, file))
      .filter((target) => target.split('/')[1] === file.split('/')[1]);

  const cycles = [];
  for (const file of imports.keys()) {
    if (file.startsWith(RECURSIVE_FOLDER) || cycles.some((cycle) => cycle.includes(file))) continue;
    const cycle = findShortestCycle(file, listTargets);
    if (cycle) cycles.push(cycle);
  }
  return cycles.map(([file, ...others]) => `${file}: imports itself by way of ${others.join(', ')}`);
}

function findShortestCycle(start, listTargets) {
  // A loop over a Map also visits the entries that are added on the way, which makes this a breadth-first search.
  const routes = new Map([[start, [start]]]);
  for (const [file, route] of routes) {
    for (const target of listTargets(file)) {
      if (target === start) return route;
      if (!routes.has(target)) routes.set(target, [...route, target]);
    }
  }
  return undefined;
}

const findRow = (name) => ORDER.indexOf(name.replace(/^reporter-.*/, 'reporter'));
const isRelative = (specifier) => specifier.startsWith('.');
const resolve = (specifier, file) => path.posix.join(path.posix.dirname(file), specifier);

function findPackage(specifier, file) {
  if (!isRelative(specifier)) return /^@test-receipt\/([^/]+)/.exec(specifier)?.[1];
  const [top, name] = resolve(specifier, file).split('/');
  return top === 'packages' ? name : top;
}

/** Under `verbatimModuleSyntax`, `import { type A }` still loads its module, so only `import type` counts as a type. */
function listImports(program) {
  const imports = [];
  const add = (node, isType) => imports.push({ specifier: node?.value ?? node?.quasis?.[0].value.cooked, isType });
  const addSource = ({ source, importKind, exportKind }) => add(source, (importKind ?? exportKind) === 'type');
  new Visitor({
    ImportDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    ExportAllDeclaration: addSource,
    ImportExpression: addSource,
    TSImportType: ({ source }) => add(source, true),
    CallExpression: ({ callee, arguments: [first] }) => callee.name === 'require' && add(first, false),
  }).visit(program);
  return imports.filter(({ specifier }) => typeof specifier === 'string');
}
