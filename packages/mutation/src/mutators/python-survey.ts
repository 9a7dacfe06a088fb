import type { Node } from 'web-tree-sitter';
import {
  fillsCache,
  holdsAridValue,
  isLogging,
  isPlainValue,
  isSeldomMet,
  takesMessage,
  testsPlatform,
} from './arid.ts';
import { findPythonSites, readSpan } from './python-sites.ts';
import { type Spelling, createSites, type Host, type MutationSite, type MutationSites } from './sites.ts';

const PYTHON: Spelling = {
  not: 'not ',
  true: 'True',
  false: 'False',
  nothing: 'None',
  comment: /#.*/g,
  isIndented: true,
};

const ACTS = /^(?!pass|global|nonlocal)\w+_statement$/;

const readNodeText = (node: Node, field: string): string => node.childForFieldName(field)?.text ?? '';

export function surveyPython(root: Node, text: string): MutationSites {
  const survey = createSites(PYTHON);
  const beginsLine = ({ startIndex }: Node): boolean =>
    text.slice(text.lastIndexOf('\n', startIndex - 1) + 1, startIndex).trim() === '';
  const findHost = (site: MutationSite, node: Node, ancestors: Node[]): Host | undefined => {
    const [parent] = ancestors;
    if (ancestors.some(({ type }) => type === 'case_pattern')) return undefined;
    if (site.kind === 'statement' || node.type === 'augmented_assignment') {
      const statement = site.kind === 'statement' ? node : parent!;
      const hasOwnLine = beginsLine(statement) && statement.nextSibling?.type !== ';';
      return hasOwnLine ? { ...readSpan(statement), kind: 'statement' } : undefined;
    }
    const { start, end } = readSpan(parent?.type === 'concatenated_string' ? parent : node);
    return { start: Math.min(start, site.start), end, kind: 'expression' };
  };
  const visit = (node: Node, ancestors: Node[], withinIncidental: boolean): void => {
    const { type } = node;
    const isDocstring = type === 'expression_statement' && /^(string|ellipsis)$/.test(node.firstChild!.type);
    if (isDocstring) return void survey.inert.push(readSpan(node));
    // From the colon or arrow on.
    if (type === 'type')
      return void survey.inert.push({ start: (node.previousSibling ?? node).startIndex, end: node.endIndex });
    if (type === 'string') survey.literals.push(readSpan(node));
    if (type === 'function_definition') survey.functions.push({ ...readSpan(node), name: readNodeText(node, 'name') });

    const arid = withinIncidental || isArid(node, ancestors);
    if (!arid) {
      const sites = findPythonSites(node, ancestors);
      survey.sites.push(...sites.map((site) => ({ ...site, host: findHost(site, node, ancestors) })));
      if (ACTS.test(type) && beginsLine(node) && !node.text.startsWith('raise NotImplemented'))
        survey.statements.push({ ...readSpan(node), form: 'listed' });
    } else if (!withinIncidental) survey.arid.push(readSpan(node));

    const path = [node, ...ancestors];
    for (const child of node.namedChildren) visit(child, path, arid);
  };
  visit(root, [], false);
  const isPrologue = (node: Node): boolean =>
    /^(comment|future_import_statement)$/.test(node.type) ||
    (node.type === 'expression_statement' && node.firstChild!.type.endsWith('string'));
  const first = root.namedChildren.find((node) => !isPrologue(node));
  survey.prologueEnd = first?.startIndex ?? text.length;
  return survey;
}

function isArid(node: Node, ancestors: Node[] = []): boolean {
  const [parent] = ancestors;
  if (parent?.type === 'if_statement' && isSeldomMet(readNodeText(parent, 'condition')))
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
      return fillsCache(node.text) || isArid(node.firstChild!);
    case 'call':
      return (
        isLogging(readNodeText(node, 'function')) ||
        /(^|\.)(TypeVar|ParamSpec|NewType|getLogger)$/.test(readNodeText(node, 'function'))
      );
    case 'if_statement': {
      if (testsPlatform(readNodeText(node, 'condition')))
        return !(node.childForFieldName('alternative') && isSeldomMet(readNodeText(node, 'condition')));
      const statements = node.childForFieldName('consequence')!.namedChildren;
      return !node.childForFieldName('alternative') && statements.every((inner) => isArid(inner));
    }
    default:
      return receivesAridValue(ancestors) && isPlainValue(node.text);
  }
}

function receivesAridValue([parent, grandparent]: Node[]): boolean {
  switch (parent?.type) {
    case 'argument_list':
      return takesMessage(readNodeText(grandparent!, 'function'));
    case 'assignment':
    case 'augmented_assignment':
      return holdsAridValue(readNodeText(parent, 'left'));
    case 'keyword_argument':
    case 'default_parameter':
    case 'typed_default_parameter':
      return holdsAridValue(readNodeText(parent, 'name'));
    default:
      return false;
  }
}
