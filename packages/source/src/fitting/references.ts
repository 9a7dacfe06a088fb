// What an expression of source refers to, by the name that it has outside the file.
import { readSpecifier, readText } from '../outline/definitions.ts';
import type { Expression } from '../syntax/tree.ts';
import { findHolder, isOperation, resolveVariable, type Scoped } from './scopes.ts';

const MAX_LINKS = 20;
const GLOBAL_OBJECT = /^(globalThis|global|window|self|builtins)\.(?=.)/;

/**
 * `process.env.CI` for that, for `env['CI']` after `const { env } = process`, and for `globalThis.process.env.CI`.
 * A module stands under its specifier, and a key that only a run can tell as `*`. Empty for a value of the file's own.
 */
export function readReference(start: Scoped): string {
  return spell(start, 0).replace(GLOBAL_OBJECT, '');
}

function spell(start: Scoped, depth: number): string {
  const { node, scope } = resolveVariable(start);
  const [first, second] = node.parts;
  const extend = (owner: Expression, key: string): string => {
    const name = depth < MAX_LINKS ? spell({ node: owner, scope }, depth + 1) : '';
    return name && (key === 'default' ? name : `${name}.${key}`);
  };
  if (node.kind === 'name') return findHolder(node.name, scope) ? '' : node.name;
  if (node.kind === 'member') return extend(node.parts[0], node.name);
  if (isOperation(node, '[]')) return extend(first!, readText(second) ?? '*');
  if (isOperation(node, 'syntax MetaProperty')) return 'import.meta';
  if (isOperation(node, 'await') && depth < MAX_LINKS) return spell({ node: first!, scope }, depth + 1);
  return readSpecifier(node)?.replace(/^node:/, '') ?? '';
}
