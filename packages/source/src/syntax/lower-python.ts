// Lowers tree-sitter's tree of Python to the syntax of tree.ts. No other file of this package reads its node names.
import type { Node } from 'web-tree-sitter';
import { type Operator, toOperator, toUpdate } from './operators.ts';
import type { SourceFile, SourceRange } from './range.ts';
import {
  createConstant,
  createNode,
  createOperation,
  type Expression,
  type Operation,
  type Handler,
  listChildren as listSyntaxChildren,
  type Primitive,
  type Statement,
  type Syntax,
} from './tree.ts';

const TAKES_ALL_ITEMS =
  /(^|\.)(all|any|sum|min|max|next|sorted|list|tuple|set|frozenset|dict|bytes|Counter|join|extend|update)$/;

/** Python's operators under JavaScript's names. Its `==` compares deeply and never converts, as `===` here does. */
const RESPELLED: Record<string, Operator> = { '==': '===', '!=': '!==', and: '&&', or: '||' };
const CONSTANTS: Record<string, Primitive> = { true: true, false: false, none: null };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' };

export function lowerPython(block: Node | null | undefined, file: SourceFile): Statement[] {
  return listChildren(block).flatMap((node) => lowerStatement(node, file));
}

function lowerStatement(node: Node, file: SourceFile, decorators: Expression[] = []): Statement[] {
  const range = locate(node, file);
  const children = listChildren(node);
  const expression = (inner: Node | null | undefined): Expression =>
    inner ? lowerExpression(inner, file) : createConstant(null, range);
  const field = (name: string): Node | null => node.childForFieldName(name);
  const clause = (type: string): Statement[] =>
    lowerPython(listChildren(children.find((child) => child.type === type)).at(-1), file);

  switch (node.type) {
    case 'expression_statement':
      return children.flatMap((child) => lowerAssignment(child, file));
    case 'assert_statement':
      return [{ kind: 'assert', value: expression(children[0]), range }];
    case 'raise_statement':
      return [{ kind: 'throw', value: expression(children[0]), range }];
    case 'return_statement':
      return [{ kind: 'return', value: children[0] && expression(children[0]), range }];
    case 'break_statement':
    case 'continue_statement':
      return [{ kind: node.type === 'break_statement' ? 'break' : 'continue', range }];
    case 'global_statement':
    case 'nonlocal_statement':
      return [{ kind: 'share', names: children.map((child) => child.text), range }];
    case 'delete_statement':
      return [{ kind: 'evaluate', value: createOperation('delete', children.map(expression), range), range }];
    case 'decorated_definition':
      return lowerStatement(
        children.at(-1)!,
        file,
        children.slice(0, -1).map((each) => expression(listChildren(each)[0])),
      );
    case 'function_definition':
    case 'class_definition': {
      const shared = { name: field('name')!.text, body: lowerPython(field('body'), file), decorators, range };
      const value: Expression =
        node.type === 'class_definition'
          ? { kind: 'class', parts: listChildren(field('superclasses')).map(expression), ...shared }
          : {
              kind: 'function',
              parts: lowerParameters(field('parameters'), file),
              isAsync: node.firstChild?.type === 'async',
              isGenerator: shared.body.some(yields),
              ...shared,
            };
      return [{ kind: 'bind', target: expression(field('name')), value, range }];
    }
    case 'if_statement':
      return [node, ...children.filter((child) => child.type === 'elif_clause')].reduceRight(
        (otherwise, branch): Statement[] => {
          const [test, body] = [
            expression(branch.childForFieldName('condition')),
            lowerPython(branch.childForFieldName('consequence'), file),
          ];
          return [{ kind: 'if', test, body, otherwise, range: locate(branch, file) }];
        },
        clause('else_clause'),
      );
    case 'match_statement':
      return listChildren(field('body')).map((each) => {
        const test = createOperation(
          'matches',
          [field('subject'), ...listChildren(each).slice(0, -1)].map(expression),
          range,
        );
        return {
          kind: 'if',
          test,
          body: lowerPython(each.childForFieldName('consequence'), file),
          otherwise: [],
          range,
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
          range,
        },
        ...clause('else_clause'),
      ];
    }
    case 'try_statement': {
      const handlers = children
        .filter(({ type }) => type.startsWith('except'))
        .map((each): Handler => {
          const parts = listChildren(each);
          const { value, target } = parts.length > 1 ? lowerAliased(parts[0]!, file) : {};
          return { types: value, target, body: lowerPython(parts.at(-1), file) };
        });
      return [
        {
          kind: 'try',
          body: lowerPython(field('body'), file),
          handlers,
          otherwise: clause('else_clause'),
          finalizer: clause('finally_clause'),
          range,
        },
      ];
    }
    case 'with_statement':
      return listChildren(children[0]).reduceRight(
        (body, item): Statement[] => [{ kind: 'with', ...lowerAliased(listChildren(item)[0]!, file), body, range }],
        lowerPython(field('body'), file),
      );
    case 'import_statement':
    case 'import_from_statement':
      return lowerImport(node, file);
    default:
      return [];
  }
}

function yields(syntax: Syntax): boolean {
  if ('kind' in syntax && syntax.kind === 'function') return false;
  return ('name' in syntax && syntax.name === 'yield') || listSyntaxChildren(syntax).some(yields);
}

/** Lowers `value as target`, or a value alone. */
function lowerAliased(node: Node, file: SourceFile): { value: Expression; target?: Expression } {
  if (node.type === 'parenthesized_expression') return lowerAliased(listChildren(node)[0]!, file);
  if (node.type !== 'as_pattern') return { value: lowerExpression(node, file) };
  const [value, alias] = listChildren(node) as [Node, Node];
  return { value: lowerExpression(value, file), target: lowerExpression(listChildren(alias)[0] ?? alias, file) };
}

function lowerAssignment(node: Node, file: SourceFile): Statement[] {
  const range = locate(node, file);
  if (node.type === 'string') return [];
  if (node.type !== 'assignment') return [{ kind: 'evaluate', value: lowerExpression(node, file), range }];
  const right = node.childForFieldName('right');
  if (!right) return [];
  const target = lowerExpression(node.childForFieldName('left')!, file);
  if (right.type !== 'assignment') return [{ kind: 'bind', target, value: lowerExpression(right, file), range }];
  return [
    ...lowerAssignment(right, file),
    { kind: 'bind', target, value: lowerExpression(right.childForFieldName('left')!, file), range },
  ];
}

function lowerImport(node: Node, file: SourceFile): Statement[] {
  const range = locate(node, file);
  const module = (name: string): Expression => createNode('module', name, [], range);
  const bind = (name: string, value: Expression): Statement => ({
    kind: 'bind',
    target: createNode('name', name, [], range),
    value,
    range,
  });
  const from = node.childForFieldName('module_name')?.text;
  return listChildren(node)
    .slice(from ? 1 : 0)
    .map((each) => {
      const [name = '', alias] =
        each.type === 'aliased_import' ? listChildren(each).map(({ text }) => text) : [each.text];
      if (from)
        return bind(alias ?? name, name === '*' ? module(from) : createNode('member', name, [module(from)], range));
      const [top = ''] = name.split('.');
      return alias ? bind(alias, module(name)) : bind(top, module(top));
    });
}

function locate({ startIndex, endIndex }: Node, file: SourceFile): SourceRange {
  return { file, start: startIndex, end: endIndex };
}

function listChildren(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'line_continuation') ?? [];
}

function lowerExpression(node: Node, file: SourceFile): Expression {
  const { type } = node;
  const range = locate(node, file);
  const text = (): string => file.text.slice(range.start, range.end);
  if (type === 'identifier') return createNode('name', text(), [], range);
  if (Object.hasOwn(CONSTANTS, type)) return createConstant(CONSTANTS[type], range);

  const children = listChildren(node);
  const lower = (inner: Node): Expression => lowerExpression(inner, file);
  const operator = (name: Operator, operands: Node[] = children): Operation =>
    createOperation(name, operands.map(lower), range);
  const [first, second, third] = children as [Node, Node, Node];

  switch (type) {
    case 'integer':
    case 'float': {
      const value = Number(text().replaceAll('_', ''));
      return Math.abs(value) <= Number.MAX_SAFE_INTEGER
        ? createConstant(value, range)
        : createNode('name', text(), [], range);
    }
    case 'string':
      return lowerString(children, file, range);
    case 'concatenated_string':
      return operator('concat');
    case 'parenthesized_expression':
      return lower(first);
    case 'attribute':
      return createNode('member', second.text, [lower(first)], range);
    case 'subscript':
      return operator('[]');
    case 'call':
      return createNode(
        'call',
        '',
        [first, ...(second.type === 'argument_list' ? listChildren(second) : [second])].map(lower),
        range,
      );
    case 'keyword_argument':
      return createNode('named', first.text, [lower(second)], range);
    case 'list':
    case 'tuple':
    case 'expression_list':
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
      return createNode('array', '', children.map(lower), range);
    case 'dictionary':
      return createNode('object', '', children.map(lower), range);
    case 'pair':
      return operator(':');
    case 'list_splat':
    case 'list_splat_pattern':
    case 'dictionary_splat':
      return operator('...');
    case 'dictionary_splat_pattern':
      return operator('... keywords');
    case 'set':
      return operator('set');
    case 'not_operator':
      return operator('!');
    case 'await':
    case 'yield':
      return operator(type);
    case 'unary_operator':
    case 'binary_operator':
    case 'boolean_operator':
      return operator(readOperator(node.childForFieldName('operator')));
    case 'comparison_operator': {
      const tokens = node.childrenForFieldName('operators');
      const links = children.slice(1).map((right, n) => operator(readOperator(tokens[n]), [children[n]!, right]));
      return links.reduce((left, right) => createOperation('&&', [left, right], range));
    }
    case 'conditional_expression':
      return operator('?', [second, first, third]);
    case 'named_expression':
      return operator('=');
    case 'augmented_assignment':
      return createOperation(
        '=',
        [lower(first), operator(toUpdate(node.childForFieldName('operator')?.type ?? ''))],
        range,
      );
    case 'lambda': {
      const value = lower(children.at(-1)!);
      const parts = lowerParameters(node.childForFieldName('parameters'), file);
      return {
        kind: 'function',
        name: '',
        parts,
        body: [{ kind: 'return', value, range: value.range }],
        isAsync: false,
        decorators: [],
        range,
      };
    }
    case 'set_comprehension': {
      const items = operator('comprehension', [...children.slice(1), first]);
      return createNode('call', '', [createNode('name', 'set', [], range), items], range);
    }
    case 'list_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression': {
      // The clauses go first, since they bind the names that the element uses.
      const items = operator('comprehension', [...children.slice(1), first]);
      return type === 'generator_expression' && !isConsumedAtOnce(node) ? { ...items, form: 'lazy' } : items;
    }
    case 'for_in_clause':
      return operator('for');
    case 'slice':
      return operator(`slice ${node.children.map((child) => (child.isNamed ? '_' : child.type)).join('')}`);
    default:
      return children.length > 0 ? operator(`syntax ${type}`) : createNode('name', text(), [], range);
  }
}

/** Whether a generator stands where a list of its items would do the same. */
function isConsumedAtOnce({ parent }: Node): boolean {
  const user = parent?.type === 'argument_list' ? parent.parent : parent;
  if (user?.type === 'call') return TAKES_ALL_ITEMS.test(user.childForFieldName('function')?.text ?? '');
  if (user?.type === 'assignment') return user.childForFieldName('left')?.type.includes('pattern') ?? false;
  return /^(for_statement|for_in_clause|list_splat)$/.test(user?.type ?? '');
}

function readOperator(token: Node | null | undefined): Operator {
  const text = token?.type ?? '';
  return RESPELLED[text] ?? toOperator(text);
}

function lowerString([opening, ...pieces]: Node[], file: SourceFile, range: SourceRange): Expression {
  const prefix = opening!.text.toLowerCase();
  const unescape = (text: string): string =>
    prefix.includes('r') ? text : text.replace(/\\(.)/gs, (all, character: string) => ESCAPES[character] ?? all);
  const parts = pieces.slice(0, -1).flatMap((piece) => {
    if (piece.type !== 'interpolation') return createConstant(unescape(piece.text), range);
    const [value, ...format] = listChildren(piece);
    return [lowerExpression(value!, file), ...format.map((each) => createConstant(each.text, range))];
  });
  const text = createOperation('concat', parts, range);
  return prefix.includes('b') ? createOperation('bytes', [text], range) : text;
}

function lowerParameters(node: Node | null, file: SourceFile): Expression[] {
  return listChildren(node).flatMap((each) => {
    const [name] = listChildren(each);
    if (each.type.endsWith('separator')) return [];
    if (each.type === 'typed_parameter') return lowerExpression(name!, file);
    if (!each.type.endsWith('default_parameter')) return lowerExpression(each, file);
    return createOperation(
      'default',
      [name!, each.childForFieldName('value')!].map((part) => lowerExpression(part, file)),
      locate(each, file),
    );
  });
}
