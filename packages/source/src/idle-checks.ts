// Statements that look like assertions and check nothing. The interpreter finds no claim in them, or a wrong one.
import { CHAI_CALLS, CHAI_PROPERTIES } from './libraries/matchers/chai.ts';
import { sliceText, type SourceRange } from './syntax/range.ts';
import { type Expression, type FunctionExpression, listAllSyntax, type Statement } from './syntax/tree.ts';

export interface IdleCheck {
  /**
   * `unfinished`: a matcher is missing or not called. `made-up`: a mock has no such attribute, and so makes one.
   * `unknown-property`: chai itself has no such assertion. `uncalled`: it stands in a function that nothing mentions.
   * `unasserted`: a comparison, or a `raises` with no block, stands alone. `as-message`: the expected value is taken for the message.
   */
  kind: 'unfinished' | 'made-up' | 'unknown-property' | 'uncalled' | 'unasserted' | 'as-message';
  range: SourceRange;
}

/** The assertions of unittest.mock, without their `assert_`. */
const MADE_UP =
  /^((called|awaited)_(once|twice|with|once_with)|not_(called|awaited)|has_(calls|awaits)|any_(call|await))$/;
/** Methods that assert or answer only when they are called. Uncalled, they are always true. */
const NEEDS_CALL = /^(assert(_\w+|[A-Z]\w*)|(always|never)?[cC]alled\w*With(Exactly|Match)?|toHaveBeen\w+)$/;
const ASSERTS_TRUTH = /^(assert|ok|isOk|assertTrue)$/;
const COMPARISON = /^([=!]==?|[<>]=?|is( not)?|(not )?in)$/;
const EXPECTS_ERROR = /^(raises|warns|assertRaises|assertWarns)$/;
const OTHER_CHAI_PROPERTIES = /^(arguments|Arguments|exists|extensible|sealed|frozen|numeric|callable|iterable)$/;
const CHAI_WORDS = /^(to|be|been|is|that|which|and|has|have|with|at|of|not|deep|should)$/;
const THROWING_QUERY = /\b(get|find)(All)?By[A-Z]/;
const ASSERTION_TEXT = /\b(expect\(|assert[\s.(A-Z_])/;

export function findIdleChecks(body: Statement[]): IdleCheck[] {
  const makesMocks = /mock|patch/i.test(body[0]?.range.file.text ?? '');
  return listAllSyntax(body).flatMap((syntax): IdleCheck[] => {
    if (!('kind' in syntax)) return [];
    if (syntax.kind === 'function') return findUncalled(syntax);
    if (syntax.kind !== 'evaluate' && syntax.kind !== 'assert') return [];
    const value = dropAwait(syntax.value);
    const kind = syntax.kind === 'assert' ? classifyCondition(value) : classifyStatement(value);
    return kind && (kind !== 'made-up' || makesMocks) ? [{ kind, range: syntax.range }] : [];
  });
}

function dropAwait(value: Expression): Expression {
  return value.kind === 'operator' && value.name === 'await' ? (value.parts[0] ?? value) : value;
}

function classifyStatement(value: Expression): IdleCheck['kind'] | undefined {
  if (value.kind === 'operator' && COMPARISON.test(value.name)) return 'unasserted';
  if (value.kind !== 'call')
    return value.kind === 'member' ? (classifyCondition(value) ?? classifyProperty(value)) : undefined;
  const [callee, first, second] = value.parts;
  if (EXPECTS_ERROR.test(callee.name) && first && (!second || second.kind === 'named')) return 'unasserted';
  if (callee.name === 'assertTrue' && second?.kind === 'literal' && typeof second.value === 'number')
    return 'as-message';
  if (ASSERTS_TRUTH.test(callee.name)) return first && classifyCondition(first);
  if (isExpect(value)) return THROWING_QUERY.test(sliceText(value.range)) ? undefined : 'unfinished';
  return classifyCondition(value);
}

function classifyCondition(value: Expression): IdleCheck['kind'] | undefined {
  const attribute = value.kind === 'call' ? value.parts[0] : value;
  if (attribute.kind !== 'member') return undefined;
  if (MADE_UP.test(attribute.name)) return 'made-up';
  return attribute === value && NEEDS_CALL.test(attribute.name) ? 'unfinished' : undefined;
}

/** For a statement that ends in a property, as `expect(a).to.be.true` does. */
function classifyProperty(value: Expression): IdleCheck['kind'] | undefined {
  const { name } = value;
  if (!isExpectation(value) || CHAI_PROPERTIES.has(name) || OTHER_CHAI_PROPERTIES.test(name)) return undefined;
  return /^to[A-Z]/.test(name) || CHAI_CALLS.has(name) || CHAI_WORDS.test(name) ? 'unfinished' : 'unknown-property';
}

function isExpect({ kind, parts: [callee] }: Expression): boolean {
  return kind === 'call' && callee?.kind === 'name' && callee.name === 'expect';
}

function isExpectation(value: Expression | undefined): boolean {
  if (value?.kind !== 'member' && value?.kind !== 'call') return false;
  return isExpect(value) || value.name === 'should' || isExpectation(value.parts[0]);
}

/** The functions with assertions that a function defines, and whose name stands nowhere else in it. */
function findUncalled({ body, range }: FunctionExpression): IdleCheck[] {
  return body.flatMap((statement): IdleCheck[] => {
    if (statement.kind !== 'bind' || statement.value.kind !== 'function' || statement.value.decorators.length > 0)
      return [];
    if (!ASSERTION_TEXT.test(sliceText(statement.range))) return [];
    const uses = sliceText(range)
      .split(/[^\p{L}\p{N}_$]+/u)
      .filter((word) => word === statement.target.name);
    return uses.length === 1 ? [{ kind: 'uncalled', range: statement.range }] : [];
  });
}
