import type { Node } from 'web-tree-sitter';
import type { Site, SourceFile } from './site.ts';
import { constant, type Expression, plain, type Primitive } from './tree.ts';

/** Python's operators under JavaScript's names. Its `==` compares deeply and never converts, as `===` here does. */
const OPERATORS: Record<string, string> = { '==': '===', '!=': '!==', and: '&&', or: '||' };
const CONSTANTS: Record<string, Primitive> = { true: true, false: false, none: null };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' };

export function siteOf({ startIndex, endIndex }: Node, file: SourceFile): Site {
  return { file, start: startIndex, end: endIndex };
}

export function childrenOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'line_continuation') ?? [];
}

export function lowerExpression(node: Node, file: SourceFile): Expression {
  const { type } = node;
  const site = siteOf(node, file);
  const text = (): string => file.text.slice(site.start, site.end);
  if (type === 'identifier') return plain('name', text(), [], site);
  if (Object.hasOwn(CONSTANTS, type)) return constant(CONSTANTS[type], site);

  const children = childrenOf(node);
  const lower = (inner: Node): Expression => lowerExpression(inner, file);
  const operator = (name: string, operands: Node[] = children): Expression =>
    plain('operator', OPERATORS[name] ?? name, operands.map(lower), site);
  const [first, second, third] = children as [Node, Node, Node];

  switch (type) {
    case 'integer':
    case 'float': {
      const value = Number(text().replaceAll('_', ''));
      return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? constant(value, site) : plain('name', text(), [], site);
    }
    case 'string':
      return lowerString(children, file, site);
    case 'concatenated_string':
      return operator('concat');
    case 'parenthesized_expression':
      return lower(first);
    case 'attribute':
      return plain('member', second.text, [lower(first)], site);
    case 'subscript':
      return operator('[]');
    case 'call':
      return plain(
        'call',
        '',
        [first, ...(second.type === 'argument_list' ? childrenOf(second) : [second])].map(lower),
        site,
      );
    case 'keyword_argument':
      return plain('named', first.text, [lower(second)], site);
    case 'list':
    case 'tuple':
    case 'expression_list':
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
      return plain('array', '', children.map(lower), site);
    case 'dictionary':
      return plain('object', '', children.map(lower), site);
    case 'pair':
      return operator(':');
    case 'list_splat':
    case 'list_splat_pattern':
    case 'dictionary_splat':
      return operator('...');
    case 'not_operator':
      return operator('!');
    case 'await':
    case 'yield':
      return operator(type);
    case 'unary_operator':
    case 'binary_operator':
    case 'boolean_operator':
      return operator(node.childForFieldName('operator')!.type);
    case 'comparison_operator': {
      const names = node.childrenForFieldName('operators').map((each) => each.type);
      const links = children.slice(1).map((right, n) => operator(names[n]!, [children[n]!, right]));
      return links.reduce((left, right) => plain('operator', '&&', [left, right], site));
    }
    case 'conditional_expression':
      return operator('?', [second, first, third]);
    case 'named_expression':
      return operator('=');
    case 'augmented_assignment':
      return plain(
        'operator',
        '=',
        [lower(first), operator(`${node.childForFieldName('operator')!.type.slice(0, -1)} again`)],
        site,
      );
    case 'lambda': {
      const value = lower(children.at(-1)!);
      const parts = lowerParameters(node.childForFieldName('parameters'), file);
      return {
        kind: 'function',
        name: '',
        parts,
        body: [{ kind: 'return', value, site: value.site }],
        isAsync: false,
        decorators: [],
        site,
      };
    }
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      // The clauses go first, since they bind the names that the element uses.
      return operator('comprehension', [...children.slice(1), first]);
    case 'for_in_clause':
      return operator('for');
    case 'slice':
      return operator(`slice ${node.children.map((child) => (child.isNamed ? '_' : child.type)).join('')}`);
    default:
      return children.length > 0 ? operator(type) : plain('name', text(), [], site);
  }
}

function lowerString([opening, ...pieces]: Node[], file: SourceFile, site: Site): Expression {
  const prefix = opening!.text.toLowerCase();
  const unescaped = (text: string): string =>
    prefix.includes('r') ? text : text.replace(/\\(.)/gs, (all, character: string) => ESCAPES[character] ?? all);
  const parts = pieces.slice(0, -1).flatMap((piece) => {
    if (piece.type !== 'interpolation') return constant(unescaped(piece.text), site);
    const [value, ...format] = childrenOf(piece);
    return [lowerExpression(value!, file), ...format.map((each) => constant(each.text, site))];
  });
  const text = plain('operator', 'concat', parts, site);
  return prefix.includes('b') ? plain('operator', 'bytes', [text], site) : text;
}

export function lowerParameters(node: Node | null, file: SourceFile): Expression[] {
  return childrenOf(node).flatMap((each) => {
    const [name] = childrenOf(each);
    if (each.type.endsWith('separator')) return [];
    if (each.type === 'typed_parameter') return lowerExpression(name!, file);
    if (!each.type.endsWith('default_parameter')) return lowerExpression(each, file);
    return plain(
      'operator',
      'default',
      [name!, each.childForFieldName('value')!].map((part) => lowerExpression(part, file)),
      siteOf(each, file),
    );
  });
}
