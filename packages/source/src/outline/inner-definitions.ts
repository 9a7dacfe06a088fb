// What callers can name although it lies within a definition's code: methods, options, flags and routes.
import { isPython } from '../languages.ts';
import { type Expression, type FunctionExpression, listAllSyntax, type Statement } from '../syntax/tree.ts';
import { type Definition, type DefinitionKind, listExpressions, readText } from './definitions.ts';

const HOLDS_OPTIONS = /(opts?|options|config|configuration|settings|params|props|kwargs|flags|defaults)$/i;
const CONSTRUCTOR = /^(constructor|__init__|__new__)$/;
const FLAG = /(?<=^|[\s,|/])--?[a-z][\w-]*/gi;
const HTTP_METHOD = /^(get|post|put|patch|delete|head|options)$/;
const ADDS_ROUTE = /^(all|use|route|api_route|add_url_rule|add_route|add_api_route|websocket)$/;
/** Django's patterns have no leading slash. */
const DJANGO_ROUTE = /^(path|re_path|url)$/;
const HOLDS_URL = /^(url|originalUrl|pathname|path|route)$/;

type Found = [kind: DefinitionKind, name: string, syntax: Expression];

export function listInnerDefinitions(parent: Definition): Definition[] {
  const expressions = listExpressions(parent.code);
  const found = [
    ...findMethods(parent, expressions),
    ...findOptions(parent, expressions),
    ...expressions.flatMap(findFlags),
    ...expressions.flatMap(findRoutes),
  ];
  // A caller gives a constructor's options to its class.
  const owner = CONSTRUCTOR.test(parent.name) || parent.kind === 'entry' ? parent.owner : parent.name;
  return found.map(([kind, name, syntax]) => ({
    kind,
    name,
    owner,
    parent,
    range: syntax.range,
    code: [syntax],
    whole: [syntax],
  }));
}

/** The functions that a factory or a constructor puts on an object. */
function findMethods({ code }: Definition, expressions: Expression[]): Found[] {
  const binds = listAllSyntax(code as Statement[]).flatMap((each) =>
    'kind' in each && each.kind === 'bind' ? each : [],
  );
  const locals = new Map(binds.map(({ target, value }) => [target.name, value]));
  const toMethod = (name: string, value: Expression | undefined): Found[] => {
    const method = value?.kind === 'name' ? locals.get(value.name) : value;
    return method?.kind === 'function' ? [['method', name, method]] : [];
  };
  const accessors = new Set(expressions.filter(isDescriptor).flatMap(({ parts }) => parts));
  return expressions.flatMap((each): Found[] => {
    const {
      kind,
      name,
      parts: [first, second, , descriptor],
    } = each;
    // `Object.defineProperty(parcel, 'weight', { get() {} })`
    if (kind === 'call' && isDescriptor(descriptor)) return [['method', readText(each.parts[2]) ?? '', each]];
    if (kind === 'named' && isDescriptor(first)) return [['method', name, each]];
    if (kind === 'named') return accessors.has(each) ? [] : toMethod(name, first);
    return kind === 'operator' && name === '=' && first?.kind === 'member' ? toMethod(first.name, second) : [];
  });
}

function isDescriptor(value: Expression | undefined): boolean {
  const keys = value?.kind === 'object' ? value.parts.map(({ name }) => name) : [];
  return keys.includes('get') && keys.every((key) => /^(get|set|enumerable|configurable)$/.test(key));
}

function findOptions({ kind, name, owner, code: [value] }: Definition, expressions: Expression[]): Found[] {
  const found = expressions.flatMap(readOptionUse);
  if (!value || !('parts' in value)) return found;
  if (kind === 'entry' && HOLDS_OPTIONS.test(owner)) found.push(['option', name, value]);
  if (value.kind === 'function') found.push(...listNamedParameters(value, name));
  for (const each of listAllSyntax(value)) {
    if ('kind' in each && each.kind === 'bind' && holdsOptions(each.value)) found.push(...listKeys(each.target));
  }
  return found;
}

/** `options.strict`, `config['strict']` and `kwargs.get('strict')` */
function readOptionUse(syntax: Expression): Found[] {
  const [first, second] = syntax.parts;
  let name: string | undefined;
  if (syntax.kind === 'member' && holdsOptions(first)) name = syntax.name;
  else if (syntax.name === '[]' && holdsOptions(first)) name = readText(second);
  else if (syntax.kind === 'call' && /^(get|pop)$/.test(first?.name ?? '') && holdsOptions(first?.parts[0]))
    name = readText(second);
  return name === undefined ? [] : [['option', name, syntax]];
}

/** `options`, `this.options` and `options || {}` */
function holdsOptions(value: Expression | undefined): boolean {
  if (value?.kind === 'operator') return ['||', '??'].includes(value.name) && holdsOptions(value.parts[0]);
  return (value?.kind === 'name' || value?.kind === 'member') && HOLDS_OPTIONS.test(value.name);
}

/**
 * Python's parameters, and the keys of a destructured one. A first one that is required holds data, and no options,
 * unless it is the props of a component.
 */
function listNamedParameters({ parts, range }: FunctionExpression, name: string): Found[] {
  const isComponent = /^([A-Z]|default$)/.test(name) && /\.[jt]sx$/.test(range.file.path);
  return parts.flatMap((parameter, n): Found[] => {
    const hasDefault = isDefaulted(parameter);
    const pattern = hasDefault ? parameter.parts[0]! : parameter;
    if (isPython(range.file.path)) return pattern.kind === 'name' ? [['option', pattern.name, parameter]] : [];
    return listKeys(pattern).filter(([, , entry]) => hasDefault || isComponent || n > 0 || isDefaulted(entry.parts[0]));
  });
}

function isDefaulted(pattern: Expression | undefined): boolean {
  return pattern?.kind === 'operator' && pattern.name === 'default';
}

function listKeys({ kind, parts }: Expression): Found[] {
  const entries = kind === 'object' ? parts.filter((entry) => entry.kind === 'named') : [];
  return entries.map((entry) => ['option', entry.name, entry]);
}

/** The flags in `option('-f, --fax <name>')` and `arg === '--fax'`, and the keys of `parseArgs({ options })`. */
function findFlags(syntax: Expression): Found[] {
  if (syntax.kind === 'call' && syntax.parts[0].name === 'parseArgs') {
    const options = syntax.parts[1]?.parts.find(({ name }) => name === 'options')?.parts[0];
    return options ? listKeys(options).map(([, name, entry]) => ['flag', `--${name}`, entry]) : [];
  }
  if (syntax.name === 'concat') return [];
  const texts = syntax.parts.map(readText).filter((text) => text?.startsWith('-'));
  return texts.flatMap((text) => (text!.match(FLAG) ?? []).map((flag): Found => ['flag', flag, syntax]));
}

/** A route is named `GET /fax/:id`, or by its path alone where it has no one method. */
function findRoutes(syntax: Expression): Found[] {
  const [first, second] = syntax.parts;
  const path = readText(second);
  if (syntax.kind === 'named' && syntax.name.startsWith('/')) return [['route', syntax.name, syntax]];
  if (syntax.kind === 'object') {
    const readEntry = (key: RegExp): string | undefined =>
      readText(syntax.parts.find(({ name }) => key.test(name))?.parts[0]);
    const url = readEntry(HOLDS_URL);
    return url?.startsWith('/') ? [['route', `${readEntry(/^method$/) ?? ''} ${url}`.trim(), syntax]] : [];
  }
  if (!first || path === undefined) return [];
  if (syntax.kind === 'call' && DJANGO_ROUTE.test(first.name) && isPython(syntax.range.file.path))
    return [['route', `/${path.replace(/^\^|\$$/g, '')}`, syntax]];
  if (!path.startsWith('/')) return [];
  if (syntax.kind !== 'call') {
    const isUrl = HOLDS_URL.test(first.name) && (first.kind === 'member' || first.name !== 'path');
    return isUrl && /^={2,3}$/.test(syntax.name) ? [['route', path, syntax]] : [];
  }
  if (HTTP_METHOD.test(first.name)) return [['route', `${first.name.toUpperCase()} ${path}`, syntax]];
  return ADDS_ROUTE.test(first.name) ? [['route', path, syntax]] : [];
}
