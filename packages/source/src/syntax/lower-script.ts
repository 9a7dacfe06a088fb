import type * as Es from 'oxc-parser';
import { lowerClass, lowerExpression, lowerFunction, siteOf } from './lower-script-expression.ts';
import type { SourceFile } from './site.ts';
import { constant, type Expression, plain, type Statement } from './tree.ts';
import { lowerModuleStatement } from './lower-script-module.ts';

/** Imports and function declarations go first, as JavaScript hoists them. */
export function lowerScript(nodes: (Es.Statement | Es.Directive)[], file: SourceFile): Statement[] {
  const isHoisted = (node: Es.Node): boolean =>
    node.type === 'ImportDeclaration' || node.type === 'FunctionDeclaration';
  return [...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))].flatMap((node) => lower(node, file));
}

function lower(node: Es.Node | null, file: SourceFile): Statement[] {
  if (!node) return [];
  const site = siteOf(node, file);
  const expression = (inner: Es.Node): Expression => lowerExpression(inner, file);
  const block = (inner: Es.Node | null): Statement[] =>
    inner?.type === 'BlockStatement' ? lowerScript(inner.body, file) : lower(inner, file);
  const bind = (name: string, value: Expression): Statement => ({
    kind: 'bind',
    target: plain('name', name, [], site),
    value,
    site,
  });

  switch (node.type) {
    case 'ExpressionStatement':
      return node.expression.type === 'Literal' ? [] : [{ kind: 'evaluate', value: expression(node.expression), site }];
    case 'VariableDeclaration':
      return node.declarations.map(({ id, init }) => ({
        kind: 'bind',
        target: expression(id),
        value: init ? expression(init) : plain('operator', 'unset', [], site),
        site,
      }));
    case 'FunctionDeclaration':
      return [bind(node.id?.name ?? 'default', lowerFunction(node, file))];
    case 'ClassDeclaration':
      return [bind(node.id?.name ?? 'default', lowerClass(node, file))];
    case 'ReturnStatement':
      return [{ kind: 'return', value: node.argument ? expression(node.argument) : undefined, site }];
    case 'ThrowStatement':
      return [{ kind: 'throw', value: expression(node.argument), site }];
    case 'BreakStatement':
    case 'ContinueStatement':
      return [{ kind: node.type === 'BreakStatement' ? 'break' : 'continue', site }];
    case 'BlockStatement':
    case 'LabeledStatement':
      return [{ kind: 'block', body: block(node.type === 'BlockStatement' ? node : node.body), site }];
    case 'IfStatement':
      return [
        {
          kind: 'if',
          test: expression(node.test),
          body: block(node.consequent),
          otherwise: block(node.alternate),
          site,
        },
      ];
    case 'SwitchStatement':
      return node.cases.map(({ test, consequent }) => ({
        kind: 'if',
        test: plain(
          'operator',
          '===',
          [expression(node.discriminant), test ? expression(test) : plain('name', 'default', [], site)],
          site,
        ),
        body: lowerScript(
          consequent.filter(({ type }) => type !== 'BreakStatement'),
          file,
        ),
        otherwise: [],
        site,
      }));
    case 'ForOfStatement':
    case 'ForInStatement': {
      const target = expression(node.left.type === 'VariableDeclaration' ? node.left.declarations[0]!.id : node.left);
      const keys = plain('member', 'keys', [plain('name', 'Object', [], site)], site);
      const over =
        node.type === 'ForOfStatement'
          ? expression(node.right)
          : plain('call', '', [keys, expression(node.right)], site);
      return [{ kind: 'loop', target, over, body: block(node.body), site }];
    }
    case 'ForStatement': {
      const once = (inner: Es.Node | null): Statement[] =>
        inner && inner.type !== 'VariableDeclaration'
          ? [{ kind: 'evaluate', value: expression(inner), site }]
          : lower(inner, file);
      // The update goes first, so that the test and the body see a variable that varies.
      const loop: Statement = {
        kind: 'loop',
        over: node.test ? expression(node.test) : constant(true, site),
        body: block(node.body),
        site,
      };
      return [{ kind: 'block', body: [...once(node.init), ...once(node.update), loop], site }];
    }
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [{ kind: 'loop', over: expression(node.test), body: block(node.body), site }];
    case 'TryStatement': {
      const { handler } = node;
      const handlers = handler
        ? [{ target: handler.param ? expression(handler.param) : undefined, body: block(handler.body) }]
        : [];
      return [
        { kind: 'try', body: block(node.block), handlers, otherwise: [], finalizer: block(node.finalizer), site },
      ];
    }
    default:
      return lowerModuleStatement(node, file);
  }
}
