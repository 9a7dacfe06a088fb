import type { Node, Program } from 'oxc-parser';
import {
  fillsCache,
  holdsIncidental,
  isLogging,
  isPlainValue,
  isSeldomMet,
  takesMessage,
  testsPlatform,
} from './incidental.ts';
import { scriptSites } from './script-sites.ts';
import { type Dialect, newSurvey, type Span, type Survey } from './sites.ts';

const SCRIPT: Dialect = {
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

export function surveyScript(program: Program, text: string): Survey {
  const survey = newSurvey(SCRIPT);
  const textOf = (node: Node): string => text.slice(node.start, node.end);

  const visit = (node: Node, ancestors: Node[], withinIncidental: boolean): void => {
    const { start, end } = node;
    if (isType(node)) return void survey.inert.push({ start, end });
    survey.inert.push(...castIn(node, ancestors[0], text));
    if (['Literal', 'TemplateElement', 'JSXText'].includes(node.type)) survey.literals.push({ start, end });
    if (/Function(Declaration|Expression)$/.test(node.type)) survey.functions.push({ start, end });

    const incidental = withinIncidental || isIncidental(node, ancestors[0], textOf);
    if (!incidental) survey.sites.push(...scriptSites(node, ancestors, text));
    else if (!withinIncidental) survey.incidental.push({ start, end });

    const path = [node, ...ancestors];
    for (const child of Object.values(node).flat() as (Node | null)[]) {
      if (typeof child?.type === 'string') visit(child, path, incidental);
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
function castIn(node: Node, parent: Node | undefined, text: string): Span[] {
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

function isIncidental(node: Node, parent: Node | undefined, textOf: (node: Node) => string): boolean {
  const isQuiet = (inner: Node): boolean => isIncidental(inner, undefined, textOf);
  if (parent?.type === 'IfStatement' && parent.alternate !== node && isSeldomMet(textOf(parent.test))) return true;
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
      return Boolean(node.directive) || fillsCache(textOf(node)) || isQuiet(node.expression);
    case 'CallExpression':
      return isLogging(textOf(node.callee)) || /^(require|Symbol(\.for)?)$/.test(textOf(node.callee));
    case 'BlockStatement':
      return node.body.length > 0 && node.body.every(isQuiet);
    case 'IfStatement':
      if (testsPlatform(textOf(node.test))) return !(node.alternate && isSeldomMet(textOf(node.test)));
      return !node.alternate && isQuiet(node.consequent);
    default:
      return parent !== undefined && isPlainValue(textOf(node)) && receivesIncidental(parent, node, textOf);
  }
}

function receivesIncidental(parent: Node, value: Node, textOf: (node: Node) => string): boolean {
  switch (parent.type) {
    case 'NewExpression':
    case 'CallExpression': {
      const callee = textOf(parent.callee);
      return takesMessage(callee) || /^(set(Timeout|Interval)|(Number\.)?parseInt|super)$/.test(callee);
    }
    case 'VariableDeclarator':
      return holdsIncidental(textOf(parent.id));
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return holdsIncidental(textOf(parent.left));
    case 'Property':
    case 'PropertyDefinition':
      return parent.key === value || holdsIncidental(textOf(parent.key));
    default:
      return parent.type === 'ThrowStatement' || parent.type === 'JSXAttribute';
  }
}
