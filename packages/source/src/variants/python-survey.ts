import type { Node } from 'web-tree-sitter';
import {
  fillsCache,
  holdsIncidental,
  isLogging,
  isPlainValue,
  isSeldomMet,
  takesMessage,
  testsPlatform,
} from './incidental.ts';
import { pythonSites, spanOf } from './python-sites.ts';
import { type Dialect, newSurvey, type Survey } from './sites.ts';

const PYTHON: Dialect = {
  not: 'not ',
  true: 'True',
  false: 'False',
  nothing: 'None',
  comment: /#.*/g,
  isIndented: true,
};

const textIn = (node: Node, field: string): string => node.childForFieldName(field)?.text ?? '';

export function surveyPython(root: Node): Survey {
  const survey = newSurvey(PYTHON);
  const visit = (node: Node, ancestors: Node[], withinIncidental: boolean): void => {
    const { type } = node;
    const isDocstring = type === 'expression_statement' && /^(string|ellipsis)$/.test(node.firstChild!.type);
    if (isDocstring) return void survey.inert.push(spanOf(node));
    // From the colon or arrow on.
    if (type === 'type')
      return void survey.inert.push({ start: (node.previousSibling ?? node).startIndex, end: node.endIndex });
    if (type === 'string') survey.literals.push(spanOf(node));
    if (type === 'function_definition') survey.functions.push(spanOf(node));

    const incidental = withinIncidental || isIncidental(node, ancestors);
    if (!incidental) survey.sites.push(...pythonSites(node, ancestors));
    else if (!withinIncidental) survey.incidental.push(spanOf(node));

    const path = [node, ...ancestors];
    for (const child of node.namedChildren) visit(child, path, incidental);
  };
  visit(root, [], false);
  return survey;
}

function isIncidental(node: Node, ancestors: Node[] = []): boolean {
  const [parent] = ancestors;
  if (parent?.type === 'if_statement' && isSeldomMet(textIn(parent, 'condition')))
    return !node.type.endsWith('_clause');
  switch (node.type) {
    case 'import_statement':
    case 'import_from_statement':
    case 'future_import_statement':
    case 'assert_statement':
    case 'decorator':
    case 'comment':
      return true;
    case 'expression_statement':
      return fillsCache(node.text) || isIncidental(node.firstChild!);
    case 'call':
      return (
        isLogging(textIn(node, 'function')) ||
        /(^|\.)(TypeVar|ParamSpec|NewType|getLogger)$/.test(textIn(node, 'function'))
      );
    case 'if_statement': {
      if (testsPlatform(textIn(node, 'condition')))
        return !(node.childForFieldName('alternative') && isSeldomMet(textIn(node, 'condition')));
      const statements = node.childForFieldName('consequence')!.namedChildren;
      return !node.childForFieldName('alternative') && statements.every((inner) => isIncidental(inner));
    }
    default:
      return receivesIncidental(ancestors) && isPlainValue(node.text);
  }
}

function receivesIncidental([parent, grandparent]: Node[]): boolean {
  switch (parent?.type) {
    case 'argument_list':
      return takesMessage(textIn(grandparent!, 'function'));
    case 'assignment':
    case 'augmented_assignment':
      return holdsIncidental(textIn(parent, 'left'));
    case 'keyword_argument':
    case 'default_parameter':
    case 'typed_default_parameter':
      return holdsIncidental(textIn(parent, 'name'));
    default:
      return false;
  }
}
