import type { Node } from 'web-tree-sitter';
import { childrenOf, lowerExpression, lowerParameters, siteOf } from './lower-python-expression.ts';
import type { SourceFile } from './site.ts';
import { constant, type Expression, type Handler, plain, type Statement } from './tree.ts';

export function lowerPython(block: Node | null | undefined, file: SourceFile): Statement[] {
  return childrenOf(block).flatMap((node) => lower(node, file));
}

function lower(node: Node, file: SourceFile, decorators: Expression[] = []): Statement[] {
  const site = siteOf(node, file);
  const children = childrenOf(node);
  const expression = (inner: Node | null | undefined): Expression =>
    inner ? lowerExpression(inner, file) : constant(null, site);
  const field = (name: string): Node | null => node.childForFieldName(name);
  const clause = (type: string): Statement[] =>
    lowerPython(childrenOf(children.find((child) => child.type === type)).at(-1), file);

  switch (node.type) {
    case 'expression_statement':
      return children.flatMap((child) => lowerAssignment(child, file));
    case 'assert_statement':
      return [{ kind: 'assert', value: expression(children[0]), site }];
    case 'raise_statement':
      return [{ kind: 'throw', value: expression(children[0]), site }];
    case 'return_statement':
      return [{ kind: 'return', value: children[0] && expression(children[0]), site }];
    case 'break_statement':
    case 'continue_statement':
      return [{ kind: node.type === 'break_statement' ? 'break' : 'continue', site }];
    case 'global_statement':
    case 'nonlocal_statement':
      return [{ kind: 'share', names: children.map((child) => child.text), site }];
    case 'delete_statement':
      return [{ kind: 'evaluate', value: plain('operator', 'delete', children.map(expression), site), site }];
    case 'decorated_definition':
      return lower(
        children.at(-1)!,
        file,
        children.slice(0, -1).map((each) => expression(childrenOf(each)[0])),
      );
    case 'function_definition':
    case 'class_definition': {
      const shared = { name: field('name')!.text, body: lowerPython(field('body'), file), decorators, site };
      const value: Expression =
        node.type === 'class_definition'
          ? { kind: 'class', parts: childrenOf(field('superclasses')).map(expression), ...shared }
          : {
              kind: 'function',
              parts: lowerParameters(field('parameters'), file),
              isAsync: node.firstChild?.type === 'async',
              ...shared,
            };
      return [{ kind: 'bind', target: expression(field('name')), value, site }];
    }
    case 'if_statement':
      return [node, ...children.filter((child) => child.type === 'elif_clause')].reduceRight(
        (otherwise, branch): Statement[] => {
          const [test, body] = [
            expression(branch.childForFieldName('condition')),
            lowerPython(branch.childForFieldName('consequence'), file),
          ];
          return [{ kind: 'if', test, body, otherwise, site: siteOf(branch, file) }];
        },
        clause('else_clause'),
      );
    case 'match_statement':
      return childrenOf(field('body')).map((each) => {
        const test = plain('operator', 'matches', [field('subject'), childrenOf(each)[0]].map(expression), site);
        return {
          kind: 'if',
          test,
          body: lowerPython(each.childForFieldName('consequence'), file),
          otherwise: [],
          site,
        };
      });
    case 'for_statement':
    case 'while_statement': {
      const target = field('left') ? expression(field('left')) : undefined;
      return [
        {
          kind: 'loop',
          target,
          over: expression(field('right') ?? field('condition')),
          body: lowerPython(field('body'), file),
          site,
        },
        ...clause('else_clause'),
      ];
    }
    case 'try_statement': {
      const handlers = children
        .filter(({ type }) => type.startsWith('except'))
        .map((each): Handler => {
          const parts = childrenOf(each);
          const { value, target } = parts.length > 1 ? aliased(parts[0]!, file) : {};
          return { types: value, target, body: lowerPython(parts.at(-1), file) };
        });
      return [
        {
          kind: 'try',
          body: lowerPython(field('body'), file),
          handlers,
          otherwise: clause('else_clause'),
          finalizer: clause('finally_clause'),
          site,
        },
      ];
    }
    case 'with_statement':
      return childrenOf(children[0]).reduceRight(
        (body, item): Statement[] => [{ kind: 'with', ...aliased(childrenOf(item)[0]!, file), body, site }],
        lowerPython(field('body'), file),
      );
    case 'import_statement':
    case 'import_from_statement':
      return lowerImport(node, file);
    default:
      return [];
  }
}

/** `value as target` */
function aliased(node: Node, file: SourceFile): { value: Expression; target?: Expression } {
  if (node.type === 'parenthesized_expression') return aliased(childrenOf(node)[0]!, file);
  if (node.type !== 'as_pattern') return { value: lowerExpression(node, file) };
  const [value, alias] = childrenOf(node) as [Node, Node];
  return { value: lowerExpression(value, file), target: lowerExpression(childrenOf(alias)[0] ?? alias, file) };
}

function lowerAssignment(node: Node, file: SourceFile): Statement[] {
  const site = siteOf(node, file);
  if (node.type === 'string') return [];
  if (node.type !== 'assignment') return [{ kind: 'evaluate', value: lowerExpression(node, file), site }];
  const right = node.childForFieldName('right');
  if (!right) return [];
  const target = lowerExpression(node.childForFieldName('left')!, file);
  if (right.type !== 'assignment') return [{ kind: 'bind', target, value: lowerExpression(right, file), site }];
  return [
    ...lowerAssignment(right, file),
    { kind: 'bind', target, value: lowerExpression(right.childForFieldName('left')!, file), site },
  ];
}

function lowerImport(node: Node, file: SourceFile): Statement[] {
  const site = siteOf(node, file);
  const module = (name: string): Expression => plain('module', name, [], site);
  const bind = (name: string, value: Expression): Statement => ({
    kind: 'bind',
    target: plain('name', name, [], site),
    value,
    site,
  });
  const from = node.childForFieldName('module_name')?.text;
  return childrenOf(node)
    .slice(from ? 1 : 0)
    .map((each) => {
      const [name = '', alias] =
        each.type === 'aliased_import' ? childrenOf(each).map(({ text }) => text) : [each.text];
      if (from) return bind(alias ?? name, name === '*' ? module(from) : plain('member', name, [module(from)], site));
      const [top = ''] = name.split('.');
      return alias ? bind(alias, module(name)) : bind(top, module(top));
    });
}
