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
import { type Spelling, createSites, type Span, type MutationSites } from './sites.ts';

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
    if (/Function(Declaration|Expression)$/.test(node.type)) survey.functions.push({ start, end });

    const arid = withinIncidental || isArid(node, ancestors[0], getText);
    if (!arid) survey.sites.push(...findScriptSites(node, ancestors, text));
    else if (!withinIncidental) survey.arid.push({ start, end });

    const path = [node, ...ancestors];
    for (const child of Object.values(node).flat() as (Node | null)[]) {
      if (typeof child?.type === 'string') visit(child, path, arid);
    }
  };
  visit(program, [], false);
  return survey;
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
