// Checks that get a little looser when a linter or a move to another library respells them. They are worth a look, not
// a hold.
import { type Assertion, isPython, sliceText } from '@test-receipt/source';
import { contains } from '../text/features.ts';

export function isLintRewrite(base: Assertion, head: Assertion): boolean {
  if (isPython(head.range.file.path) && isImplicitTruth(base, head)) return true;
  if (base.subject.key === head.subject.key && isLooserIdiom(base, head)) return true;
  if (isElementState(base, head)) return true;
  if (base.negated || base.subject.key !== head.subject.key || detectLibrary(base) === detectLibrary(head))
    return false;
  const [before, after] = [base.expected[0], head.expected[0]];
  // `assertAlmostEqual(x, 1)` to `x == approx(1)`, each with its library's tolerance.
  if (base.check === 'close')
    return head.check === 'close' && before?.key === after?.key && ![base, head].some(setsTolerance);
  if (base.check !== 'equal') return false;
  // `x.should.be.true` to `assert.ok(x)`, or `expect(x).toBe(1)` to `assert.equal(x, 1)`.
  return head.check === 'truthy'
    ? before?.value === !head.negated
    : head.mode === 'loose' && before?.key === after?.key;
}

/** `type(x) == T` to `isinstance(x, T)`, and `textContent` to jest-dom's `toHaveTextContent`, which takes a part. */
function isLooserIdiom(base: Assertion, head: Assertion): boolean {
  if (base.negated || head.negated || base.expected[0]?.key !== head.expected[0]?.key) return false;
  if (base.check === 'type') return head.check === 'type' && base.demands?.includes('exact type') === true;
  return base.check === 'equal' && sliceText(head.range).includes('toHaveTextContent');
}

/** `toHaveAttribute('disabled')` to `toBeDisabled()`, and `element.required` to `toBeRequired()`. */
function isElementState({ subject }: Assertion, head: Assertion): boolean {
  if (head.check !== 'state' && head.check !== 'unknown') return false;
  const matcher = /\.to(?:Be|Have)(\w+)\(/
    .exec(sliceText(head.range))?.[1]
    ?.toLowerCase()
    .replace('enabled', 'disabled');
  return (
    subject.kind === 'member' &&
    subject.name.toLowerCase().replace(/^aria-|name$|list$/g, '') === matcher &&
    contains(subject, head.subject)
  );
}

function detectLibrary({ range }: Assertion): string | undefined {
  return /\b(expect|should|self\.assert|assert)/.exec(sliceText(range))?.[1];
}

function setsTolerance({ range }: Assertion): boolean {
  return /\b(rel|abs|[ra]tol|delta|places|decimal)\b|approx\([^()]*,|,[^,()]+,[^,]+\)/.test(sliceText(range));
}

/** `len(x) == 0` or `x == False` to `not x`, and their opposites. */
function isImplicitTruth(base: Assertion, head: Assertion): boolean {
  const {
    subject,
    check,
    negated,
    mode,
    expected: [value],
  } = base;
  if (head.check !== 'truthy' || !value) return false;
  if (subject.name === 'length' && subject.parts[0]?.key === head.subject.key) {
    if (check === 'equal') return value.value === 0 && negated !== head.negated;
    return check === 'above' && value.value === (mode ? 1 : 0) && !head.negated;
  }
  if (check !== 'equal' || negated || subject.key !== head.subject.key) return false;
  return value.value === !head.negated && /==\s*(True|False)/.test(sliceText(base.range));
}
