// The arguments of a matcher that follow its expected value: tolerances, and options that are kept as they are.
import type { Claim } from '../../model.ts';
import {
  createLiteral,
  createNamed,
  findNamed,
  listPositional,
  readNumber,
  readString,
  type Term,
} from '../../term.ts';
import type { Matcher } from '../matchers/matcher.ts';
import { APPROX } from '../matchers/python.ts';

/** These say how a failure reads, or how long to wait for the same condition. */
const NO_OPTION = /^(msg|err_msg|msg_prefix|verbose|obj|message|timeout)$/;

/** The absolute tolerance that each option stands for. Of those that are given, the first counts. */
const ABSOLUTE_TOLERANCES = new Map<string, (given: number) => number>([
  ['delta', (delta) => delta],
  ['abs', (abs) => abs],
  ['atol', (atol) => atol],
  ['abs_tol', (tolerance) => tolerance],
  ['places', (places) => 0.5 * 10 ** -places],
  ['decimal', (decimal) => 1.5 * 10 ** -decimal],
]);
const RELATIVE_TOLERANCES = ['rel', 'rtol', 'rel_tol'];
/** `pytest.approx` has this relative tolerance only if it is given neither. */
const APPROX_RELATIVE = 1e-6;

/**
 * Names the arguments after the expected values. One that is given by position and has no name in the table is the
 * assertion's message, unless it is an object of options.
 */
export function readOptions({ by, parameters = [], defaults = {} }: Matcher, args: Term[]): Term[] {
  const byPosition = listPositional(args).flatMap((arg, n) => {
    const name = parameters[n];
    if (name && readString(arg) === undefined) return createNamed(name, arg);
    if (arg.kind !== 'object') return [];
    return arg.parts.map((entry) => (entry.kind === 'named' ? entry : createNamed('...', entry)));
  });
  const given = [...byPosition, ...args.filter(({ kind }) => kind === 'named')].filter(
    ({ name, parts }) => !NO_OPTION.test(name) && parts[0]?.value !== null,
  );
  const assumed = Object.entries({ ...defaults, ...(by && { by }) })
    .filter(([name]) => !findNamed(given, name))
    .map(([name, value]) => createNamed(name, createLiteral(value)));
  return [...given, ...assumed];
}

/** That a subject is near the first of `args`. A tolerance that is no number in the text stays among the options. */
export function claimCloseness(matcher: Matcher, subject: Term, args: Term[], negated: boolean): Claim {
  const [expected = createLiteral(undefined), ...rest] = args;
  const options = readOptions(matcher, rest);
  const claim: Claim = { subject, check: 'close', negated, expected: [expected], options };

  const [name = '', toAbsolute] = [...ABSOLUTE_TOLERANCES].find(([each]) => findNamed(options, each)) ?? [];
  const givenAbsolute = toAbsolute ? readNumber(findNamed(options, name)) : 0;
  const givenRelative = RELATIVE_TOLERANCES.map((each) => findNamed(options, each)).find(Boolean);
  const isBareApprox = matcher === APPROX && !findNamed(readOptions({ ...matcher, defaults: {} }, rest), 'abs');
  const relative = givenRelative ? readNumber(givenRelative) : isBareApprox ? APPROX_RELATIVE : 0;
  if (givenAbsolute === undefined || relative === undefined) return claim;

  const absolute = toAbsolute?.(givenAbsolute) ?? 0;
  claim.options = options.filter(({ name }) => !ABSOLUTE_TOLERANCES.has(name) && !RELATIVE_TOLERANCES.includes(name));
  const number = readNumber(expected);
  if (number === undefined) return { ...claim, tolerance: absolute, relativeTolerance: relative };
  const scaled = relative * Math.abs(number);
  return { ...claim, tolerance: matcher.within === 'sum' ? absolute + scaled : Math.max(absolute, scaled) };
}
