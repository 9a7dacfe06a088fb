import type { Node, Program } from 'oxc-parser';
import {
  fillsCache,
  holdsAridValue,
  isLogging,
  isPlainValue,
  isSeldomMet,
  takesMessage,
  testsPlatform,
} from './arid.ts';
import { findScriptSites } from './script-sites.ts';
import {
  type Spelling,
  createSites,
  type Host,
  type MutationSite,
  type Span,
  type MutationSites,
  type Statement,
} from './sites.ts';

const SCRIPT: Spelling = {
  not: '!',
  true: 'true',
  false: 'false',
  nothing: 'undefined',
  comment: /\/\/.*|\/\*[^]*?\*\//g,
  isIndented: false,
};

/** The nodes of TypeScript that hold code. All its others are types. */
const RUNS =
  /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(TypeAssertion|Enum|Module|ParameterProperty|ExportAssignment)/;

export function surveyScript(program: Program, text: string): MutationSites {
  const survey = createSites(SCRIPT);
  const getText = (node: Node): string => text.slice(node.start, node.end);

  const visit = (node: Node, ancestors: Node[], withinIncidental: boolean): void => {
    const { start, end } = node;
    if (isType(node)) return void survey.inert.push({ start, end });
    survey.inert.push(...findCast(node, ancestors[0], text));
    if (['Literal', 'TemplateElement', 'JSXText'].includes(node.type)) survey.literals.push({ start, end });
    if (/Function(Declaration|Expression)$/.test(node.type))
      survey.functions.push({
        start,
        end,
        name: nameFunction(node, ancestors[0]!, getText),
        body: findBody(node, ancestors[0]!),
      });

    const arid = withinIncidental || isArid(node, ancestors[0], getText);
    if (!arid) {
      const sites = findScriptSites(node, ancestors, text);
      survey.sites.push(...sites.map((site) => ({ ...site, host: findHost(site, node, ancestors) })));
      const form = findStatementForm(node, ancestors[0]);
      if (form) survey.statements.push({ start, end, form });
    } else if (!withinIncidental) survey.arid.push({ start, end });

    const path = [node, ...ancestors];
    for (const child of Object.values(node).flat() as (Node | null)[]) {
      if (typeof child?.type === 'string') visit(child, path, arid);
    }
  };
  visit(program, [], false);
  return survey;
}

function nameFunction(node: Node, parent: Node, getText: (node: Node) => string): string | undefined {
  const { id, key, left } = parent as Partial<Record<'id' | 'key' | 'left', Node>>;
  const given =
    /^(VariableDeclarator|AssignmentExpression|(Method|Property)\w*)$/.test(parent.type) && (id ?? key ?? left);
  const name = (node as { id?: Node | null }).id ?? given;
  return name ? getText(name).replace(/^(module\.)?exports\.|^this\.|\.prototype|:.*/gs, '') : undefined;
}

/** Compilers put a constructor's fields after a call of `super` at the top level of its body. */
function findBody(node: Node, parent: Node): Host | undefined {
  const { body } = node as { body: Node | null };
  const isConstructor = parent.type === 'MethodDefinition' && parent.kind === 'constructor';
  return body?.type === 'BlockStatement' && !isConstructor
    ? { start: body.start, end: body.end, kind: 'body' }
    : undefined;
}

function findHost(site: MutationSite, node: Node, ancestors: Node[]): Host {
  // Parentheses inside `a?.b().c` would end what the `?.` leaves out.
  const above = ancestors.find(({ type }) => !/^(Member|Call|TSNonNull)Expression$/.test(type));
  const host = above?.type === 'ChainExpression' ? above : node;
  const [start, end] = [Math.min(host.start, site.start), Math.max(host.end, site.end)];
  return { start, end, kind: site.kind === 'statement' ? 'statement' : 'expression' };
}

function findStatementForm(node: Node, parent: Node | undefined): Statement['form'] | undefined {
  if (parent?.type === 'ArrowFunctionExpression')
    return parent.expression && parent.body === node ? 'expression' : undefined;
  const declared = 'declaration' in node ? node.declaration : node;
  if (!/^(?!Block|Empty)\w+Statement$|^VariableDeclaration$/.test(declared?.type ?? '')) return undefined;
  if (/^(BlockStatement|Program|SwitchCase)$/.test(parent!.type)) return 'listed';
  return node.type.endsWith('Statement') && /^(If|\w*While|For\w*)Statement$/.test(parent!.type) ? 'alone' : undefined;
}

function isType(node: Node): boolean {
  const { declare, importKind, exportKind } = node as { declare?: boolean; importKind?: string; exportKind?: string };
  return (
    declare || importKind === 'type' || exportKind === 'type' || (node.type.startsWith('TS') && !RUNS.test(node.type))
  );
}

/** The `as T` or `!` of a cast, and the parentheses that only the cast needs in `(a as T).b`. */
function findCast(node: Node, parent: Node | undefined, text: string): Span[] {
  if (node.type !== 'TSAsExpression' && node.type !== 'TSSatisfiesExpression' && node.type !== 'TSNonNullExpression')
    return [];
  const { start, end, expression } = node;
  const cast = { start: expression.end + text.slice(expression.end, end).search(/[^\s)]/), end };
  const isWrapped = parent?.type === 'MemberExpression' && text[start - 1] === '(' && text[end] === ')';
  return isWrapped
    ? [
        { start: start - 1, end: start },
        { ...cast, end: end + 1 },
      ]
    : [cast];
}

function isArid(node: Node, parent: Node | undefined, getText: (node: Node) => string): boolean {
  const isQuiet = (inner: Node): boolean => isArid(inner, undefined, getText);
  if (parent?.type === 'IfStatement' && parent.alternate !== node && isSeldomMet(getText(parent.test))) return true;
  switch (node.type) {
    case 'ImportDeclaration':
    case 'ImportExpression':
    case 'ExportAllDeclaration':
    case 'TSEnumDeclaration':
    case 'Decorator':
      return true;
    case 'ExportNamedDeclaration':
      return !node.declaration;
    case 'ExpressionStatement':
      return Boolean(node.directive) || fillsCache(getText(node)) || isQuiet(node.expression);
    case 'CallExpression':
      return isLogging(getText(node.callee)) || /^(require|Symbol(\.for)?)$/.test(getText(node.callee));
    case 'BlockStatement':
      return node.body.length > 0 && node.body.every(isQuiet);
    case 'IfStatement':
      if (testsPlatform(getText(node.test))) return !(node.alternate && isSeldomMet(getText(node.test)));
      return !node.alternate && isQuiet(node.consequent);
    default:
      return parent !== undefined && isPlainValue(getText(node)) && receivesAridValue(parent, node, getText);
  }
}

function receivesAridValue(parent: Node, value: Node, getText: (node: Node) => string): boolean {
  switch (parent.type) {
    case 'NewExpression':
    case 'CallExpression': {
      const callee = getText(parent.callee);
      return takesMessage(callee) || /^(set(Timeout|Interval)|(Number\.)?parseInt|super)$/.test(callee);
    }
    case 'VariableDeclarator':
      return holdsAridValue(getText(parent.id));
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return holdsAridValue(getText(parent.left));
    case 'Property':
    case 'PropertyDefinition':
      return parent.key === value || holdsAridValue(getText(parent.key));
    default:
      return parent.type === 'ThrowStatement' || parent.type === 'JSXAttribute';
  }
}
