// Lowers the ESTree of JavaScript and TypeScript to the syntax of tree.ts.
import type * as Es from 'oxc-parser';
import { type Operator, toUpdate } from './operators.ts';
import type { SourceFile, SourceRange } from './range.ts';
import {
  type ClassExpression,
  createConstant,
  createNode,
  createOperation,
  type Expression,
  type FunctionExpression,
  JSX_ELEMENT,
  type Statement,
} from './tree.ts';

const SAME_WITHOUT_NEW = /^((Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|Array|Function|Object|RegExp)$/;

/** Imports and function declarations go first, as JavaScript hoists them. */
export function lowerJs(nodes: (Es.Statement | Es.Directive)[], file: SourceFile): Statement[] {
  const isHoisted = (node: Es.Node): boolean =>
    node.type === 'ImportDeclaration' || node.type === 'FunctionDeclaration';
  return [...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))].flatMap((node) =>
    lowerStatement(node, file),
  );
}

function lowerStatement(node: Es.Node | null, file: SourceFile): Statement[] {
  if (!node) return [];
  const range = locate(node, file);
  const expression = (inner: Es.Node): Expression => lowerExpression(inner, file);
  const block = (inner: Es.Node | null): Statement[] =>
    inner?.type === 'BlockStatement' ? lowerJs(inner.body, file) : lowerStatement(inner, file);
  const bind = (name: string, value: Expression): Statement => ({
    kind: 'bind',
    target: createNode('name', name, [], range),
    value,
    range,
  });

  switch (node.type) {
    case 'ExpressionStatement':
      return lowerEffect(node.expression, range);
    case 'VariableDeclaration':
      return node.declarations.map(({ id, init }) => ({
        kind: 'bind',
        target: expression(id),
        value: init ? expression(init) : createOperation('unset', [], range),
        range,
      }));
    case 'FunctionDeclaration':
      return [bind(node.id?.name ?? 'default', lowerFunction(node, file))];
    case 'ClassDeclaration':
      return [bind(node.id?.name ?? 'default', lowerClass(node, file))];
    case 'ReturnStatement':
      return [{ kind: 'return', value: node.argument ? expression(node.argument) : undefined, range }];
    case 'ThrowStatement':
      return [{ kind: 'throw', value: expression(node.argument), range }];
    case 'BreakStatement':
    case 'ContinueStatement':
      return [{ kind: node.type === 'BreakStatement' ? 'break' : 'continue', range }];
    case 'BlockStatement':
    case 'LabeledStatement':
      return [{ kind: 'block', body: block(node.type === 'BlockStatement' ? node : node.body), range }];
    case 'IfStatement':
      return [
        {
          kind: 'if',
          test: expression(node.test),
          body: block(node.consequent),
          otherwise: block(node.alternate),
          range,
        },
      ];
    case 'SwitchStatement':
      return node.cases.map(({ test, consequent }) => ({
        kind: 'if',
        test: createOperation(
          '===',
          [expression(node.discriminant), test ? expression(test) : createNode('name', 'default', [], range)],
          range,
        ),
        body: lowerJs(
          consequent.filter(({ type }) => type !== 'BreakStatement'),
          file,
        ),
        otherwise: [],
        range,
      }));
    case 'ForOfStatement':
    case 'ForInStatement': {
      const target = expression(node.left.type === 'VariableDeclaration' ? node.left.declarations[0]!.id : node.left);
      const keys = createNode('member', 'keys', [createNode('name', 'Object', [], range)], range);
      const over =
        node.type === 'ForOfStatement'
          ? expression(node.right)
          : createNode('call', '', [keys, expression(node.right)], range);
      return [{ kind: 'loop', target, over, body: block(node.body), range }];
    }
    case 'ForStatement': {
      const lowerClause = (inner: Es.Node | null): Statement[] =>
        inner && inner.type !== 'VariableDeclaration'
          ? [{ kind: 'evaluate', value: expression(inner), range }]
          : lowerStatement(inner, file);
      // The update goes first, so that the test and the body see a variable that varies.
      const loop: Statement = {
        kind: 'loop',
        over: node.test ? expression(node.test) : createConstant(true, range),
        body: block(node.body),
        range,
      };
      return [{ kind: 'block', body: [...lowerClause(node.init), ...lowerClause(node.update), loop], range }];
    }
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [{ kind: 'loop', over: expression(node.test), body: block(node.body), range }];
    case 'TryStatement': {
      const { handler } = node;
      const handlers = handler
        ? [{ target: handler.param ? expression(handler.param) : undefined, body: block(handler.body) }]
        : [];
      return [
        { kind: 'try', body: block(node.block), handlers, otherwise: [], finalizer: block(node.finalizer), range },
      ];
    }
    case 'WithStatement':
      return [...lowerEffect(node.object, range), ...block(node.body)];
    case 'TSEnumDeclaration': {
      const members = node.body.members.map(({ id, initializer }, n) =>
        createNode('named', readKey(id), [initializer ? expression(initializer) : createConstant(n, range)], range),
      );
      return [bind(node.id.name, createNode('object', '', members, range))];
    }
    case 'TSModuleDeclaration':
      return node.declare || !node.body ? [] : [{ kind: 'block', body: lowerJs(node.body.body, file), range }];
    case 'TSImportEqualsDeclaration':
      return node.moduleReference.type === 'TSExternalModuleReference'
        ? [bind(node.id.name, createNode('module', node.moduleReference.expression.value, [], range))]
        : [];
    case 'TSExportAssignment': {
      const target = createNode('member', 'exports', [createNode('name', 'module', [], range)], range);
      return [{ kind: 'bind', target, value: expression(node.expression), range }];
    }
    default:
      return lowerModuleStatement(node, file);
  }
}

/** Lowers an expression that stands as a statement. There, `ready && act()` is an `if`, and `a(), b()` two statements. */
function lowerEffect(node: Es.Expression, range: SourceRange): Statement[] {
  const branch = (test: Es.Expression, body?: Es.Expression, otherwise?: Es.Expression): Statement[] => [
    {
      kind: 'if',
      test: lowerExpression(test, range.file),
      body: body ? lowerEffect(body, range) : [],
      otherwise: otherwise ? lowerEffect(otherwise, range) : [],
      range,
    },
  ];
  if (node.type === 'Literal') return [];
  if (node.type === 'SequenceExpression') return node.expressions.flatMap((each) => lowerEffect(each, range));
  if (node.type === 'ConditionalExpression') return branch(node.test, node.consequent, node.alternate);
  if (node.type === 'LogicalExpression' && node.operator === '&&') return branch(node.left, node.right);
  if (node.type === 'LogicalExpression' && node.operator === '||') return branch(node.left, undefined, node.right);
  return [{ kind: 'evaluate', value: lowerExpression(node, range.file), range }];
}

/** Imports become bindings, and exports become assignments to `exports`. */
function lowerModuleStatement(node: Es.Node, file: SourceFile): Statement[] {
  const range = locate(node, file);
  const name = (text: string): Expression => createNode('name', text, [], range);
  const readName = (id: Es.ModuleExportName): string => (id.type === 'Literal' ? id.value : id.name);
  const importFrom = (source: Es.StringLiteral, member?: string): Expression => {
    const module = createNode('module', source.value, [], range);
    return member === undefined ? module : createNode('member', member, [module], range);
  };
  const bindExport = (as: string, value: Expression): Statement => {
    const assignment = createOperation('=', [createNode('member', as, [name('exports')], range), value], range);
    return { kind: 'evaluate', value: assignment, range };
  };

  switch (node.type) {
    case 'ImportDeclaration':
      if (node.importKind === 'type') return [];
      if (node.specifiers.length === 0) return [{ kind: 'evaluate', value: importFrom(node.source), range }];
      return node.specifiers.map((each) => {
        const member =
          each.type === 'ImportSpecifier'
            ? readName(each.imported)
            : each.type === 'ImportDefaultSpecifier'
              ? 'default'
              : undefined;
        return { kind: 'bind', target: name(each.local.name), value: importFrom(node.source, member), range };
      });
    case 'ExportNamedDeclaration': {
      const declared = node.declaration ? lowerJs([node.declaration], file) : [];
      const names = declared.flatMap((each) => (each.kind === 'bind' ? listBoundNames(each.target) : []));
      const listed = node.specifiers.map(({ local, exported: as }) =>
        bindExport(readName(as), node.source ? importFrom(node.source, readName(local)) : name(readName(local))),
      );
      return [...declared, ...names.map((each) => bindExport(each, name(each))), ...listed];
    }
    case 'ExportDefaultDeclaration':
      return [bindExport('default', lowerExpression(node.declaration, file))];
    case 'ExportAllDeclaration':
      return [bindExport(node.exported ? readName(node.exported) : '*', importFrom(node.source))];
    default:
      return [];
  }
}

function listBoundNames(pattern: Expression): string[] {
  return pattern.kind === 'name' ? [pattern.name] : pattern.parts.flatMap(listBoundNames);
}

function locate({ start, end }: Es.Span, file: SourceFile): SourceRange {
  return { file, start, end };
}

function lowerExpression(node: Es.Node, file: SourceFile): Expression {
  const range = locate(node, file);
  const lower = (inner: Es.Node | null): Expression =>
    inner ? lowerExpression(inner, file) : createConstant(undefined, range);
  const operator = (name: Operator, ...operands: (Es.Node | null)[]): Expression =>
    createOperation(name, operands.map(lower), range);

  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return node.name === 'undefined' ? createConstant(undefined, range) : createNode('name', node.name, [], range);
    case 'ThisExpression':
    case 'Super':
      return createNode('name', node.type === 'Super' ? 'super' : 'this', [], range);
    case 'Literal':
      if ('regex' in node)
        return createNode(
          'regex',
          node.regex.pattern,
          node.regex.flags ? [createConstant(node.regex.flags, range)] : [],
          range,
        );
      return 'bigint' in node ? createNode('name', `${node.bigint}n`, [], range) : createConstant(node.value, range);
    case 'TemplateLiteral':
      return createOperation('concat', lowerTemplate(node, file), range);
    case 'TaggedTemplateExpression':
      if (file.text.slice(node.tag.start, node.tag.end) === 'String.raw')
        return createOperation('concat', lowerTemplate(node.quasi, file, 'raw'), range);
      return createNode(
        'call',
        '',
        [lower(node.tag), createOperation('template', lowerTemplate(node.quasi, file), range)],
        range,
      );
    case 'MemberExpression':
      return node.computed
        ? operator('[]', node.object, node.property)
        : createNode('member', node.property.name, [lower(node.object)], range);
    case 'CallExpression':
    case 'NewExpression': {
      const call = createNode('call', '', [node.callee, ...node.arguments].map(lower), range);
      if (node.type === 'CallExpression') return node.optional ? { ...call, form: 'optional' } : call;
      return SAME_WITHOUT_NEW.test(call.parts[0]!.name) ? call : { ...call, form: 'new' };
    }
    case 'ImportExpression':
      return createNode('call', '', [createNode('name', 'require', [], range), lower(node.source)], range);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return createNode('array', '', node.elements.map(lower), range);
    case 'ObjectExpression':
    case 'ObjectPattern':
      return createNode('object', '', node.properties.map(lower), range);
    case 'Property':
      return node.computed
        ? operator(':', node.key, node.value)
        : createNode('named', readKey(node.key), [lower(node.value)], range);
    case 'SpreadElement':
    case 'RestElement':
      return operator('...', node.argument);
    case 'AssignmentPattern':
      return operator('default', node.left, node.right);
    case 'AssignmentExpression':
      if (node.operator === '=') return operator('=', node.left, node.right);
      return createOperation('=', [lower(node.left), operator(toUpdate(node.operator), node.left, node.right)], range);
    case 'UpdateExpression':
      return createOperation(
        '=',
        [
          lower(node.argument),
          createOperation(
            node.operator === '++' ? 'update +' : 'update -',
            [lower(node.argument), createConstant(1, range)],
            range,
          ),
        ],
        range,
      );
    case 'BinaryExpression':
    case 'LogicalExpression':
      return operator(node.operator === 'in' ? 'is key of' : node.operator, node.left, node.right);
    case 'UnaryExpression':
      return operator(node.operator, node.argument);
    case 'YieldExpression':
      return operator('yield', node.argument);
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
      const isOptional = /\?\.\s*should\b/.test(file.text.slice(range.start, range.end));
      return isOptional ? createOperation('&&', [createNode('name', '?.', [], range), chain], range) : chain;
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
      return createConstant(node.value.replace(/\s+/g, ' ').trim(), range);
    case 'JSXAttribute':
      return createNode('named', file.text.slice(node.name.start, node.name.end), [lower(node.value)], range);
    case 'JSXElement': {
      const { name, attributes } = node.openingElement;
      const children = node.children
        .map(lower)
        .filter((child) => child.kind !== 'literal' || String(child.value).trim() !== '');
      return createNode(
        'call',
        JSX_ELEMENT,
        [lower(name), createNode('object', '', attributes.map(lower), range), ...children],
        range,
      );
    }
    default:
      return operator(`syntax ${node.type}`, ...Object.values(node).flat().filter(isRuntimeNode));
  }
}

function isRuntimeNode(value: unknown): value is Es.Node {
  const type = (value as Partial<Es.Node> | null)?.type;
  return typeof type === 'string' && !type.startsWith('TSType');
}

function readKey(key: Es.PropertyKey): string {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' || key.type === 'PrivateIdentifier' ? key.name : '?';
}

/** The parts of a template: text and expressions by turns, with text first and last. */
function lowerTemplate(
  { quasis, expressions }: Es.TemplateLiteral,
  file: SourceFile,
  form: 'cooked' | 'raw' = 'cooked',
): Expression[] {
  return quasis.flatMap((quasi, n) => [
    createConstant(quasi.value[form] ?? quasi.value.raw, locate(quasi, file)),
    ...(expressions[n] ? [lowerExpression(expressions[n], file)] : []),
  ]);
}

function lowerFunction(node: Es.Function | Es.ArrowFunctionExpression, file: SourceFile): FunctionExpression {
  let body: Statement[] = [];
  if (node.body?.type === 'BlockStatement') body = lowerJs(node.body.body, file);
  else if (node.body)
    body = [{ kind: 'return', value: lowerExpression(node.body, file), range: locate(node.body, file) }];
  // `constructor(private cart)` also assigns `this.cart`.
  for (const parameter of node.params.filter(({ type }) => type === 'TSParameterProperty')) {
    const pattern = lowerExpression(parameter, file);
    const { name, range } = pattern.parts[0] ?? pattern;
    const target = createNode('member', name, [createNode('name', 'this', [], range)], range);
    body.unshift({ kind: 'bind', target, value: createNode('name', name, [], range), range });
  }
  const parts = node.params
    .map((each) => lowerExpression(each, file))
    .filter(({ kind, name }) => kind !== 'name' || name !== 'this');
  const { async: isAsync, generator: isGenerator } = node;
  return { kind: 'function', name: '', parts, body, isAsync, isGenerator, decorators: [], range: locate(node, file) };
}

function lowerClass(node: Es.Class, file: SourceFile): ClassExpression {
  const body = node.body.body.flatMap((member): Statement[] => {
    if (member.type === 'StaticBlock') return lowerJs(member.body, file);
    if (!('key' in member) || !member.value) return [];
    const range = locate(member, file);
    const value = lowerExpression(member.value, file);
    const prefix = 'kind' in member && member.kind === 'set' ? 'set ' : '';
    if ('kind' in member && member.kind === 'get' && value.kind === 'function')
      value.decorators.push(createNode('name', 'property', [], range));
    return [
      {
        kind: 'bind',
        target: createNode('name', prefix + readKey(member.key), [], range),
        value,
        range,
      },
    ];
  });
  const parts = node.superClass ? [lowerExpression(node.superClass, file)] : [];
  return { kind: 'class', name: node.id?.name ?? '', parts, body, decorators: [], range: locate(node, file) };
}
