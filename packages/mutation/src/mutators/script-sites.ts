import type { Node } from 'oxc-parser';
import type { MutationSite, Span, ValueType } from './sites.ts';

const LOOP = /^(While|DoWhile|For)Statement$/;
const TYPE_OF_NODE: Partial<Record<Node['type'], ValueType>> = {
  TemplateLiteral: 'string',
  ArrayExpression: 'list',
  ObjectExpression: 'map',
  TSNumberKeyword: 'number',
  TSStringKeyword: 'string',
  TSBooleanKeyword: 'boolean',
  TSArrayType: 'list',
};

const readSpan = ({ start, end }: Span): Span => ({ start, end });

/** The ways in which one node could be wrong. `ancestors` begin with its parent. */
export function findScriptSites(node: Node, ancestors: Node[], text: string): MutationSite[] {
  const { start, end } = node;
  const [parent] = ancestors;
  const getText = (inner: Node): string => text.slice(inner.start, inner.end);
  const isTest = parent !== undefined && parent.type !== 'SwitchCase' && 'test' in parent && parent.test === node;
  const isLoopTest = isTest && LOOP.test(parent.type);
  const isResult =
    parent?.type === 'ReturnStatement' ||
    (parent?.type === 'ArrowFunctionExpression' && parent.expression && parent.body === node);

  const sites: MutationSite[] = [];
  if (isTest) {
    const branch = 'consequent' in parent ? readSpan(parent.consequent) : undefined;
    sites.push({ kind: 'condition', start, end, branch });
  }
  if (isResult && !/^(-[\d.]+|undefined)$/.test(getText(node)))
    sites.push({ kind: 'result', start, end, type: inferResultType(node, ancestors) });

  switch (node.type) {
    case 'BinaryExpression':
    case 'LogicalExpression':
    case 'AssignmentExpression': {
      const at = text.indexOf(node.operator, node.left.end);
      const operator = { start: at, end: at + node.operator.length };
      const outcomes = isTest ? listOutcomes(parent).map(getText) : [];
      const [left, right] = [getText(node.left), getText(node.right)];
      return [...sites, { kind: 'operation', start, end, operator, left, right, outcomes, isLoopTest }];
    }
    case 'CallExpression': {
      const { callee, arguments: args } = node;
      const isMethod = callee.type === 'MemberExpression' && !callee.computed;
      if (!isMethod && callee.type !== 'Identifier') return sites;
      const name = readSpan(isMethod ? callee.property : callee);
      const receiver = isMethod ? readSpan(callee.object) : undefined;
      const isStatement = parent?.type === 'ExpressionStatement';
      return [...sites, { kind: 'call', start, end, name, receiver, args: args.map(readSpan), isStatement }];
    }
    case 'Literal':
      if ('regex' in node) return [{ kind: 'pattern', start: start + 1, end: text.lastIndexOf('/', end - 1) }];
      if (typeof node.value === 'boolean') return isLoopTest ? [] : [{ kind: 'boolean', start, end }];
      if (typeof node.value === 'string') return [{ kind: 'string', start: start + 1, end: end - 1 }];
      if (typeof node.value !== 'number') return [];
      return parent?.type === 'UnaryExpression'
        ? [{ kind: 'number', start: parent.start, end, isRank: false }]
        : [{ kind: 'number', start, end, isRank: isResult || /^(ConditionalExpression|Property)$/.test(parent!.type) }];
    case 'ExpressionStatement':
    case 'ThrowStatement':
    case 'ContinueStatement': {
      const filler = /^(BlockStatement|Program|SwitchCase)$/.test(parent!.type) ? '' : '{}';
      const declares = /^(super\(|(module\.)?exports\b|[\w.]+ = function\b)/.test(getText(node));
      return declares ? [] : [{ kind: 'statement', start, end, filler }];
    }
    default:
      return sites;
  }
}

function listOutcomes(node: Node | null): Node[] {
  switch (node?.type) {
    case undefined:
      return [];
    case 'IfStatement':
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(listOutcomes);
    case 'BlockStatement':
      return node.body.flatMap(listOutcomes);
    case 'ExpressionStatement':
      return listOutcomes(node.expression);
    case 'ReturnStatement':
    case 'UnaryExpression':
      return listOutcomes(node.argument);
    case 'AssignmentExpression':
      return node.operator === '=' ? [node.right] : [];
    default:
      return [node!];
  }
}

function inferResultType(node: Node, ancestors: Node[]): ValueType {
  const owner = ancestors.find((ancestor) => 'params' in ancestor);
  const declared = owner && 'returnType' in owner ? owner.returnType?.typeAnnotation : undefined;
  const type = (declared && TYPE_OF_NODE[declared.type]) ?? TYPE_OF_NODE[node.type];
  if (type) return type;
  if (node.type === 'BinaryExpression' && /^[-*/%]+$/.test(node.operator)) return 'number';
  const isMath =
    node.type === 'CallExpression' &&
    'object' in node.callee &&
    'name' in node.callee.object &&
    node.callee.object.name === 'Math';
  return isMath ? 'number' : 'unknown';
}
