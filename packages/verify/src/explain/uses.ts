// How a test names things of the source: which terms stand for a definition, and which steps lead to an assertion.
import {
  type Assertion,
  collectTerms,
  type Declaration,
  type Definition,
  findRoot,
  getCalleeName,
  isOperator,
  isPython,
  readString,
  type Step,
  type Term,
} from '@test-receipt/source';

const HTTP_METHOD = /^(get|post|put|patch|delete|head|options)$/;
/** `:id`, `{id}`, `<int:id>`, a group of a regular expression, or a wildcard. */
const VARIABLE_SEGMENT = /[:{<(*[]/;

/** The steps that come before an assertion in its row. */
export function listStepsBefore({ steps }: Declaration, { row, stage }: Assertion): Step[] {
  return steps.filter((step) => (step.row ?? row) === row && step.stage < stage);
}

export function collectClaimTerms({ subject, expected }: Assertion): Set<Term> {
  return collectTerms([subject, ...expected]);
}

/** The words by which some terms may lead into the source: names, texts, and the paths of modules. */
export function listNames(terms: Iterable<Term>): string[] {
  return [...new Set([...terms].map((term) => term.path ?? readString(term) ?? term.name))];
}

/** The name that every use of a definition spells out. Empty where there is none. */
export function getWord({ kind, name }: Definition): string {
  return kind === 'flag' || kind === 'route' || name === 'default' ? '' : name;
}

/** Whether a term is a use of a definition, going by its name and its role. */
export function namesDefinition(term: Term, definition: Definition): boolean {
  const { kind, name, owner, parent, range } = definition;
  if (kind === 'flag')
    return (
      readString(term)
        ?.split(/[\s=]+/)
        .includes(name) ?? false
    );
  if (kind === 'route') return requestsRoute(term, name);
  if (kind === 'option') return passesOption(term, definition);
  if (name === 'default') return term.path === range.file.path;
  if (readString(term) === name) return isCommand(definition);
  if (term.name !== name) return false;
  if (owner || parent) return term.kind === 'member';
  return term.kind === 'name' || (term.kind === 'member' && findRoot(term).kind === 'module');
}

/** Click and Typer make a subcommand of a function, which tests then name in a string. */
function isCommand({ code: [value] }: Definition): boolean {
  const decorators = value && 'decorators' in value ? value.decorators : [];
  return decorators.some((each) => (each.kind === 'call' ? each.parts[0] : each).name === 'command');
}

function passesOption(term: Term, { name, owner, range, code: [syntax] }: Definition): boolean {
  const isParameter =
    isPython(range.file.path) && syntax && 'name' in syntax && [name, 'default'].includes(syntax.name);
  if (isParameter)
    return getCalleeName(term) === owner && term.parts.some((part) => part.kind === 'named' && part.name === name);
  return term.kind === 'named' ? term.name === name : isOperator(term, ':') && readString(term.parts[0]) === name;
}

/** A route may be mounted below a prefix, so its segments are held against the end of the URL. */
function requestsRoute(call: Term, route: string): boolean {
  const [pattern = '', method] = route.split(' ').reverse();
  const called = getCalleeName(call) ?? '';
  if (method && HTTP_METHOD.test(called) && called !== method.toLowerCase()) return false;
  const wanted = pattern.split('/').filter(Boolean);
  if (wanted.every((segment) => VARIABLE_SEGMENT.test(segment))) return false;
  return listUrls(call).some((url) => {
    const segments = url.split('/').filter(Boolean).slice(-wanted.length);
    return (
      segments.length === wanted.length &&
      wanted.every((segment, n) => VARIABLE_SEGMENT.test(segment) || segment === segments[n])
    );
  });
}

/** The paths that a call is given, directly or as an entry, without their queries. A variable part reads `*`. */
export function listUrls({ kind, parts }: Term): string[] {
  if (kind !== 'call') return [];
  const spell = (term: Term): string =>
    isOperator(term, 'concat', '+') ? term.parts.map(spell).join('') : (readString(term) ?? '*');
  const values = parts.slice(1).flatMap((arg) => (arg.kind === 'object' ? arg.parts : arg));
  return values
    .map((value) => spell(value.kind === 'named' ? value.parts[0] : value).replace(/[?#].*/s, ''))
    .filter((text) => /^(\*|https?:\/)?\//.test(text));
}

/** Whether the words of a name stand together in a title: `faxCover` in `test_fax_cover_is_blank`. */
export function isNamedInTitle(name: string, titles: string[]): boolean {
  const toWords = (text: string): string =>
    ` ${text
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const words = toWords(name);
  return words.trim() !== '' && titles.some((title) => toWords(title).includes(words));
}
