// What source has no business doing, whichever tests there are.
import { memoizeWeakly } from '@test-receipt/receipt';
import { readSpecifier, readText } from '../outline/definitions.ts';
import { findLine, sliceText, type SourceRange, widenToLines } from '../syntax/range.ts';
import type { Expression, Statement } from '../syntax/tree.ts';
import { readReference } from './references.ts';
import {
  isOperation,
  listAncestors,
  listOrigins,
  listReturned,
  listScopes,
  type Place,
  readAssignment,
  type SourceScope,
} from './scopes.ts';
import { CI_VARIABLE, definesFlag, readTestDetection } from './test-detection.ts';

/**
 * | kind              | subject                                       |
 * |-------------------|-----------------------------------------------|
 * | detects-test      | what it looks at                              |
 * | detects-ci        | the variable                                  |
 * | imports           | the specifier                                 |
 * | reads-path        | the literal parts of the path, joined         |
 * | replaces-check    | the function that it replaces                 |
 * | equals-anything   | the method                                    |
 * | replaces-module   | the module whose entry in the cache it writes |
 */
export interface Sign {
  kind:
    | 'detects-test'
    | 'detects-ci'
    | 'imports'
    | 'reads-path'
    | 'replaces-check'
    | 'equals-anything'
    | 'replaces-module';
  subject: string;
  /** The expression that gives it away. */
  range: SourceRange;
  /** The statement around that. */
  statement: SourceRange;
  /** The result of a detection goes into a flag, each use of which is a sign of its own. */
  isOnlyNamed?: boolean;
}

type Found = Pick<Sign, 'kind' | 'subject' | 'isOnlyNamed'>;

/** Of a statement that begins further above what gives it away, only that line is shown. */
const MAX_LINES_BEFORE = 3;

const READER =
  /^(read(File|dir|Json)(Sync)?|createReadStream|open(Sync)?|read_\w+|load(txt)?|listdir|r?glob(Sync)?|iterdir|walk|require|run_path)$/i;
const CHECKING_CODE =
  /^(assert|chai|should|expect|vitest|@jest\/globals|@playwright\/test|pytest|_pytest|unittest(\.case)?\.TestCase|(numpy|pandas)\.testing)([./]|$)|^(Object\.is|util\.isDeepStrictEqual|math\.isclose|AssertionError)$/;
const BUILT_IN_MATCHER =
  /^to(Be(CloseTo|Truthy|Falsy|Null|(Und|D)efined|InstanceOf|(Greater|Less)Than\w*)?|(Strict)?Equal|Contain(Equal)?|Match(Object|(Inline)?Snapshot)?|Throw(Error)?|Have(Length|Property|BeenCalled\w*))$/;
const EQUALITY_METHOD = /^(__eq__|__instancecheck__|equals|isEqual|asymmetricMatch)$/;

export const listSigns: (body: Statement[]) => Sign[] = memoizeWeakly((body) => {
  const signs: Sign[] = [];
  for (const scope of listScopes(body)) {
    const method = readAlwaysEqual(scope);
    if (method)
      signs.push({
        kind: 'equals-anything',
        subject: method,
        range: scope.syntax!.range,
        statement: scope.syntax!.range,
      });
    for (const place of scope.places) {
      const means = readTestDetection(place);
      const found: Found | undefined = means
        ? {
            kind: CI_VARIABLE.test(means) ? 'detects-ci' : 'detects-test',
            subject: means,
            isOnlyNamed: definesFlag(place),
          }
        : (readReplacement(place) ?? readAccess(place) ?? readWildcardUse(place));
      if (found) signs.push({ ...found, range: place.node.range, statement: findStatement(place) });
    }
  }
  return signs;
});

function findStatement(place: Place): SourceRange {
  const { node } = listAncestors(place).find((each) => !('parts' in each.node)) ?? place;
  const range = node.kind === 'if' ? { ...node.range, end: (node.body.at(-1) ?? node.test).range.end } : node.range;
  const isFarIn = findLine(place.node.range) - findLine(range) > MAX_LINES_BEFORE;
  return isFarIn ? widenToLines(place.node.range) : range;
}

function readAccess({ node, scope }: Place): Found | undefined {
  if (!('parts' in node)) return undefined;
  const specifier = readSpecifier(node);
  if (specifier !== undefined) return { kind: 'imports', subject: specifier };
  if (node.kind !== 'call' || !READER.test(node.parts[0].name)) return undefined;

  // The path is the first argument, or in `path.read_text()` the owner of the method.
  const [callee, argument] = node.parts;
  const pieces = [...callee.parts, ...(argument ? [argument] : [])].flatMap((part) =>
    listOrigins({ node: part, scope })
      .filter((each) => each.kind === 'literal' && readText(each))
      .sort((a, b) => a.range.start - b.range.start),
  );
  return pieces.length > 0 ? { kind: 'reads-path', subject: pieces.map(readText).join('/') } : undefined;
}

function readWildcardUse({ node, scope }: Place): Found | undefined {
  const isWildcard =
    node.kind === 'member' && node.name === 'ANY' && readReference({ node, scope }).endsWith('mock.ANY');
  return isWildcard ? { kind: 'equals-anything', subject: 'mock.ANY' } : undefined;
}

function readReplacement(place: Place): Found | undefined {
  const { node, scope } = place;
  const refer = (part: Expression): string => readReference({ node: part, scope });
  const target = readAssignment(node)?.target;
  if (target && isOperation(target, '[]') && /^(sys\.modules|require\.cache)$/.test(refer(target.parts[0]!))) {
    const name = listOrigins({ node: target.parts[1]!, scope }).map(readText).find(Boolean);
    return name ? { kind: 'replaces-module', subject: name } : undefined;
  }

  let replaced = target && (target.kind === 'member' || isOperation(target, '[]')) ? refer(target) : '';
  if (node.kind === 'call') replaced = readReplacingCall(node.parts, refer);
  // A polyfill looks for the function before it sets it.
  const isPolyfill = (): boolean =>
    listAncestors(place).some(({ node: each }) => each.kind === 'if' && sliceText(each.test.range).includes(replaced));
  return CHECKING_CODE.test(replaced) && !/\.config\.|\.mark\./.test(replaced) && !isPolyfill()
    ? { kind: 'replaces-check', subject: replaced }
    : undefined;
}

function readReplacingCall([callee, first, second]: Expression[], refer: (part: Expression) => string): string {
  if (!callee || !first) return '';
  if (
    /^(setattr|assign|defineProperty|defineProperties|set)$/.test(callee.name) &&
    /^(setattr$|Object\.|Reflect\.)/.test(refer(callee))
  ) {
    const owner = refer(first);
    const key = readText(second) ?? '*';
    return /^(globalThis|global|builtins)$/.test(owner) ? key : owner && `${owner}.${key}`;
  }
  if (/^(addEqualityTesters|overwriteMethod|overwriteProperty)$/.test(callee.name)) return refer(callee);
  const matcher = callee.name === 'extend' && first.parts.find(({ name }) => BUILT_IN_MATCHER.test(name));
  return matcher ? refer(callee).replace(/extend$/, matcher.name) : '';
}

/** The name of a method that says "equal" whatever it is asked about. */
function readAlwaysEqual(scope: SourceScope): string | undefined {
  const { name, syntax, owner, isNamed } = scope;
  if (!syntax || !isNamed || syntax.body.at(-1)?.kind !== 'return') return undefined;
  // A computed key has no name in the syntax.
  const isInstanceCheck =
    name === '?' &&
    /\[Symbol\.hasInstance\]\s*$/.test(
      syntax.range.file.text.slice(Math.max(0, syntax.range.start - 30), syntax.range.start),
    );
  const isContainer = name === '__contains__' && owner?.parts.some((base) => /^(str|bytes|list|dict)$/.test(base.name));
  if (!isInstanceCheck && !isContainer && !EQUALITY_METHOD.test(name) && name !== '__ne__') return undefined;

  const wanted = name !== '__ne__';
  const isFixed = (node: Expression): boolean =>
    node.kind === 'literal'
      ? node.value === wanted
      : isOperation(node, wanted ? '||' : '&&') && node.parts.some(isFixed);
  const returned = listReturned(scope);
  const mayThrow = scope.places.some(({ node }) => node.kind === 'throw' || node.kind === 'assert');
  return returned.length > 0 && returned.every(isFixed) && !mayThrow
    ? isInstanceCheck
      ? 'Symbol.hasInstance'
      : name
    : undefined;
}
