import type { Node } from 'web-tree-sitter';
import type { MutationSite, Span, ValueType } from './sites.ts';

/** By the type of a node, or by the name in an annotation. */
const TYPES = new Map<string | undefined, ValueType>([
  ['int', 'number'],
  ['float', 'number'],
  ['str', 'string'],
  ['bool', 'boolean'],
  ['list', 'list'],
  ['list_comprehension', 'list'],
  ['dict', 'map'],
  ['dictionary', 'map'],
  ['dictionary_comprehension', 'map'],
]);

export function readSpan(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}

/** The ways in which one node could be wrong. `ancestors` begin with its parent. */
export function findPythonSites(node: Node, ancestors: Node[]): MutationSite[] {
  const span = readSpan(node);
  const [parent, grandparent] = ancestors;
  const isTest = parent !== undefined && findTest(parent)?.id === node.id;
  const isLoopTest = isTest && parent.type === 'while_statement';
  const isResult = parent?.type === 'return_statement';

  const sites: MutationSite[] = [];
  if (isTest) sites.push({ kind: 'condition', ...span, branch: isLoopTest ? undefined : readSpan(findBranch(parent)) });
  if (isResult) sites.push({ kind: 'result', ...span, type: inferResultType(node, ancestors) });

  switch (node.type) {
    case 'comparison_operator':
    case 'boolean_operator':
    case 'binary_operator':
    case 'augmented_assignment': {
      const outcomes = isTest ? listOutcomes(parent).map(({ text }) => text) : [];
      for (const operator of [...node.childrenForFieldName('operator'), ...node.childrenForFieldName('operators')]) {
        const [left, right] = [operator.previousNamedSibling?.text ?? '', operator.nextNamedSibling?.text ?? ''];
        sites.push({ kind: 'operation', ...span, operator: readSpan(operator), left, right, outcomes, isLoopTest });
      }
      return sites;
    }
    case 'call': {
      const callee = node.childForFieldName('function')!;
      const name = readSpan(callee.childForFieldName('attribute') ?? callee);
      const list = node.childForFieldName('arguments')!;
      const args = (list.type === 'argument_list' ? list.namedChildren : [list]).filter(
        ({ type }) => type !== 'comment',
      );
      const object = callee.childForFieldName('object');
      const receiver = object ? readSpan(object) : undefined;
      const isStatement = parent?.type === 'expression_statement';
      return [...sites, { kind: 'call', ...span, name, receiver, args: args.map(readSpan), isStatement }];
    }
    case 'true':
    case 'false':
      return isLoopTest ? [] : [{ kind: 'boolean', ...span }];
    case 'none':
      return [];
    case 'integer':
    case 'float':
      return parent?.type === 'unary_operator'
        ? [{ kind: 'number', ...readSpan(parent), isRank: false }]
        : [{ kind: 'number', ...span, isRank: isResult || parent?.type === 'pair' }];
    case 'string': {
      const isPattern =
        /^re\.\w+$/.test(grandparent?.childForFieldName('function')?.text ?? '') && !node.previousNamedSibling;
      const isField = parent?.type === 'pair' && !node.previousNamedSibling;
      const inner = { start: node.firstChild!.endIndex, end: node.lastChild!.startIndex };
      return isField ? [] : [{ kind: isPattern ? 'pattern' : 'string', ...inner }];
    }
    case 'expression_statement': {
      // Without the first assignment to a name, the next line fails whatever the tests assert.
      const target = node.firstChild!.type === 'assignment' && node.firstChild!.childForFieldName('left')!;
      const declares = target && !/^(attribute|subscript)$/.test(target.type) && !isReassignment(target, ancestors);
      return declares ? [] : [{ kind: 'statement', ...span, filler: 'pass' }];
    }
    case 'raise_statement':
    case 'continue_statement':
    case 'delete_statement':
      return /NotImplementedError/.test(node.text) ? [] : [{ kind: 'statement', ...span, filler: 'pass' }];
    default:
      return sites;
  }
}

function findTest(node: Node): Node | null {
  if (node.type === 'conditional_expression') return node.namedChild(1);
  return node.type === 'if_clause' ? node.firstNamedChild : node.childForFieldName('condition');
}

/** That of a comprehension's `if` is not apart from the rest, so the whole clause stands for it. */
function findBranch(node: Node): Node {
  return node.type === 'conditional_expression'
    ? node.firstNamedChild!
    : (node.childForFieldName('consequence') ?? node);
}

function findOwner(ancestors: Node[]): Node | undefined {
  return ancestors.find(({ type }) => type === 'function_definition');
}

function isReassignment(target: Node, ancestors: Node[]): boolean {
  const names = findOwner(ancestors)?.descendantsOfType('identifier') ?? [];
  return names.some((name) => name.startIndex < target.startIndex && name.text === target.text);
}

function listOutcomes(node: Node | null): Node[] {
  switch (node?.type) {
    case undefined:
      return [];
    case 'if_statement':
    case 'elif_clause':
      return listOutcomes(node.childForFieldName('consequence'));
    case 'assignment':
      return listOutcomes(node.childForFieldName('right'));
    case 'conditional_expression':
    case 'block':
    case 'expression_statement':
    case 'return_statement':
    case 'unary_operator':
      return node.namedChildren.flatMap(listOutcomes);
    default:
      return [node!];
  }
}

function inferResultType(node: Node, ancestors: Node[]): ValueType {
  const declared = findOwner(ancestors)
    ?.childForFieldName('return_type')
    ?.text.replace(/\[.*\]$/s, '');
  return TYPES.get(declared?.toLowerCase()) ?? TYPES.get(node.type) ?? 'unknown';
}
