import { listAllSyntax, listChildren, type Statement, type Syntax } from '../syntax/tree.ts';
import { listExpressions, readSpecifier, readText } from './definitions.ts';

/**
 * Code as a list of words, the same for two pieces that differ only in layout, comments, types, the names of local
 * variables and the paths of imports. A name stands for itself, and every other word begins with a space.
 */
export function listTokens(code: Syntax[]): string[] {
  const locals = numberLocals(code);
  const tokens: string[] = [];
  const waiting = code.toReversed();
  for (let syntax = waiting.pop(); syntax; syntax = waiting.pop()) {
    const text = readText(syntax);
    if (readSpecifier(syntax) !== undefined) tokens.push(' import');
    else if (text !== undefined) tokens.push(` "${text}`);
    else {
      const children = listChildren(syntax);
      tokens.push(spell(syntax, children.length, locals));
      for (const child of children.toReversed()) waiting.push(child);
    }
  }
  return tokens;
}

function spell(syntax: Syntax, childCount: number, locals: Map<string, number>): string {
  if (!('kind' in syntax)) return ' catch';
  switch (syntax.kind) {
    case 'name':
      return locals.has(syntax.name) ? ` $${locals.get(syntax.name)}` : syntax.name;
    case 'member':
    case 'named':
      return syntax.name;
    case 'literal':
      return ` ${String(syntax.value)}`;
    case 'regex':
    case 'operator':
      return ` ${syntax.name}`;
    case 'function':
      return syntax.isAsync ? ' async' : ' function';
    case 'class':
      return ' class';
    case 'if':
      return ` if ${syntax.body.length} ${syntax.otherwise.length}`;
    default:
      return ` ${syntax.kind} ${childCount}`;
  }
}

/** The parameters and variables of the functions in some code, in the order in which they appear. */
function numberLocals(code: Syntax[]): Map<string, number> {
  const functions = listExpressions(code).filter((each) => each.kind === 'function');
  const locals = new Map<string, number>();
  const declare = (pattern: Syntax | undefined): void => {
    if (!pattern || !('parts' in pattern) || pattern.kind === 'member' || pattern.name === '[]') return;
    if (pattern.kind === 'name' && !locals.has(pattern.name)) locals.set(pattern.name, locals.size);
    for (const part of pattern.name === 'default' ? pattern.parts.slice(0, 1) : pattern.parts) declare(part);
  };
  for (const { parts } of functions) parts.forEach(declare);
  const members = new Set<Syntax>(listExpressions(code).flatMap((each) => (each.kind === 'class' ? each.body : [])));
  for (const each of listAllSyntax(code as Statement[]))
    if ('target' in each && !members.has(each)) declare(each.target);
  return locals;
}
