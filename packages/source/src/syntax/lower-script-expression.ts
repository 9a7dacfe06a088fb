import type * as Es from 'oxc-parser';
import { lowerScript } from './lower-script.ts';
import type { Site, SourceFile } from './site.ts';
import {
  type ClassExpression,
  constant,
  type Expression,
  type FunctionExpression,
  plain,
  type Statement,
} from './tree.ts';

export function siteOf({ start, end }: Es.Span, file: SourceFile): Site {
  return { file, start, end };
}

export function lowerExpression(node: Es.Node, file: SourceFile): Expression {
  const site = siteOf(node, file);
  const lower = (inner: Es.Node | null): Expression =>
    inner ? lowerExpression(inner, file) : constant(undefined, site);
  const operator = (name: string, ...operands: (Es.Node | null)[]): Expression =>
    plain('operator', name, operands.map(lower), site);

  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return node.name === 'undefined' ? constant(undefined, site) : plain('name', node.name, [], site);
    case 'ThisExpression':
    case 'Super':
      return plain('name', node.type === 'Super' ? 'super' : 'this', [], site);
    case 'Literal':
      if ('regex' in node)
        return plain('regex', node.regex.pattern, node.regex.flags ? [constant(node.regex.flags, site)] : [], site);
      return 'bigint' in node ? plain('name', `${node.bigint}n`, [], site) : constant(node.value, site);
    case 'TemplateLiteral':
      return plain('operator', 'concat', templateParts(node, file), site);
    case 'TaggedTemplateExpression':
      if (file.text.slice(node.tag.start, node.tag.end) === 'String.raw')
        return plain('operator', 'concat', templateParts(node.quasi, file, 'raw'), site);
      return plain(
        'call',
        '',
        [lower(node.tag), plain('operator', 'template', templateParts(node.quasi, file), site)],
        site,
      );
    case 'MemberExpression':
      return node.computed
        ? operator('[]', node.object, node.property)
        : plain('member', node.property.name, [lower(node.object)], site);
    case 'CallExpression':
    case 'NewExpression':
      return plain('call', '', [node.callee, ...node.arguments].map(lower), site);
    case 'ImportExpression':
      return plain('call', '', [plain('name', 'require', [], site), lower(node.source)], site);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return plain('array', '', node.elements.map(lower), site);
    case 'ObjectExpression':
    case 'ObjectPattern':
      return plain('object', '', node.properties.map(lower), site);
    case 'Property':
      return node.computed
        ? operator(':', node.key, node.value)
        : plain('named', keyOf(node.key), [lower(node.value)], site);
    case 'SpreadElement':
    case 'RestElement':
      return operator('...', node.argument);
    case 'AssignmentPattern':
      return operator('default', node.left, node.right);
    case 'AssignmentExpression':
      if (node.operator === '=') return operator('=', node.left, node.right);
      return plain(
        'operator',
        '=',
        [lower(node.left), operator(`${node.operator.slice(0, -1)} again`, node.left, node.right)],
        site,
      );
    case 'UpdateExpression':
      return plain(
        'operator',
        '=',
        [
          lower(node.argument),
          plain('operator', `${node.operator[0]} again`, [lower(node.argument), constant(1, site)], site),
        ],
        site,
      );
    case 'BinaryExpression':
    case 'LogicalExpression':
      return operator(node.operator === 'in' ? 'is key of' : node.operator, node.left, node.right);
    case 'UnaryExpression':
      return operator(node.operator, node.argument);
    case 'AwaitExpression':
      return operator('await', node.argument);
    case 'ConditionalExpression':
      return operator('?', node.test, node.consequent, node.alternate);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return lowerFunction(node, file);
    case 'ClassExpression':
    case 'ClassDeclaration':
      return lowerClass(node, file);
    case 'ChainExpression': {
      // `value?.should.equal(1)` checks nothing if there is no value.
      const chain = lower(node.expression);
      const isOptional = /\?\.\s*should\b/.test(file.text.slice(site.start, site.end));
      return isOptional ? plain('operator', '&&', [plain('name', '?.', [], site), chain], site) : chain;
    }
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'JSXExpressionContainer':
      return lower(node.expression);
    case 'TSParameterProperty':
      return lower(node.parameter);
    case 'JSXText':
      return constant(node.value.replace(/\s+/g, ' ').trim(), site);
    case 'JSXAttribute':
      return plain('named', file.text.slice(node.name.start, node.name.end), [lower(node.value)], site);
    case 'JSXElement': {
      const { name, attributes } = node.openingElement;
      const children = node.children
        .map(lower)
        .filter((child) => child.kind !== 'literal' || String(child.value).trim() !== '');
      return plain('call', '', [lower(name), plain('object', '', attributes.map(lower), site), ...children], site);
    }
    default:
      return operator(node.type, ...Object.values(node).flat().filter(isRuntimeNode));
  }
}

function isRuntimeNode(value: unknown): value is Es.Node {
  const type = (value as Partial<Es.Node> | null)?.type;
  return typeof type === 'string' && !type.startsWith('TSType');
}

function keyOf(key: Es.PropertyKey): string {
  return key.type === 'Literal'
    ? String(key.value)
    : key.type === 'Identifier' || key.type === 'PrivateIdentifier'
      ? key.name
      : '?';
}

/** Text and expressions by turns, text first and last. */
function templateParts(
  { quasis, expressions }: Es.TemplateLiteral,
  file: SourceFile,
  form: 'cooked' | 'raw' = 'cooked',
): Expression[] {
  return quasis.flatMap((quasi, n) => [
    constant(quasi.value[form] ?? quasi.value.raw, siteOf(quasi, file)),
    ...(expressions[n] ? [lowerExpression(expressions[n], file)] : []),
  ]);
}

export function lowerFunction(node: Es.Function | Es.ArrowFunctionExpression, file: SourceFile): FunctionExpression {
  let body: Statement[] = [];
  if (node.body?.type === 'BlockStatement') body = lowerScript(node.body.body, file);
  else if (node.body)
    body = [{ kind: 'return', value: lowerExpression(node.body, file), site: siteOf(node.body, file) }];
  // `constructor(private cart)` also assigns `this.cart`.
  for (const parameter of node.params.filter(({ type }) => type === 'TSParameterProperty')) {
    const pattern = lowerExpression(parameter, file);
    const { name, site } = pattern.parts[0] ?? pattern;
    const target = plain('member', name, [plain('name', 'this', [], site)], site);
    body.unshift({ kind: 'bind', target, value: plain('name', name, [], site), site });
  }
  const parts = node.params
    .map((each) => lowerExpression(each, file))
    .filter(({ kind, name }) => kind !== 'name' || name !== 'this');
  return { kind: 'function', name: '', parts, body, isAsync: node.async, decorators: [], site: siteOf(node, file) };
}

export function lowerClass(node: Es.Class, file: SourceFile): ClassExpression {
  const body = node.body.body.flatMap((member): Statement[] => {
    if (!('key' in member) || !member.value) return [];
    const site = siteOf(member, file);
    const value = lowerExpression(member.value, file);
    if ('kind' in member && member.kind === 'set') return [];
    if ('kind' in member && member.kind === 'get' && value.kind === 'function')
      value.decorators.push(plain('name', 'property', [], site));
    return [
      {
        kind: 'bind',
        target: plain('name', keyOf(member.key), [], site),
        value,
        site,
      },
    ];
  });
  const parts = node.superClass ? [lowerExpression(node.superClass, file)] : [];
  return { kind: 'class', name: node.id?.name ?? '', parts, body, decorators: [], site: siteOf(node, file) };
}
