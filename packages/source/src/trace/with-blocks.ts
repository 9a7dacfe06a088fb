import { errorOf, throwsClaims, withPattern } from '../dialects/errors.ts';
import type { Statement } from '../syntax/tree.ts';
import { calleeName, member, term, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { addAssertions, type Frame, guardAll, newTrace } from './frame.ts';
import { effectsOf, sequenceOf, summed } from './functions.ts';
import { catchesAssertions } from './handlers.ts';
import { execute, type Exit } from './statements.ts';
import { addStep } from './steps.ts';

type With = Statement & { kind: 'with' };

const EXPECTS_AN_ERROR = /^(raises|warns|deprecated_call|assert(Raises|Warns)(Regexp?)?|assertLogs)$/;

export function executeWith(statement: With, frame: Frame): Exit[] {
  const { value, target, body, site } = statement;
  let exits: Exit[] | undefined;
  const enter = (given: Term, { trace, guards }: Frame): void => {
    if (target) bind(target, given, frame, 'declare');
    exits ??= execute(body, { ...frame, trace, guards });
  };
  // A context manager whose text we have runs the block where it yields.
  const manager = summed(evaluate(value, { ...frame, atYield: enter }), frame);
  if (exits) return exits;

  const name = calleeName(manager) ?? '';
  if (EXPECTS_AN_ERROR.test(name)) return expectError(statement, manager, frame);
  if (name !== 'subTest') addStep(manager, { ...frame, statement: value.site });
  const mark = frame.trace.assertions.length;
  enter(manager, frame);
  if (name === 'suppress' && manager.parts.slice(1).some(catchesAssertions))
    guardAll(frame.trace.assertions.slice(mark), 'swallowed', site);
  return exits!;
}

function expectError({ target, body, site }: With, manager: Term, frame: Frame): Exit[] {
  const [name, args] = [calleeName(manager)!, manager.parts.slice(1)];
  const { assertions } = frame.trace;
  const mark = assertions.length;
  const effects = effectsOf(frame, (inner) => void execute(body, inner));
  const isRaising = /raises/i.test(name);

  if (isRaising && effects.length === 0 && !catchesAssertions(args[0])) {
    // In `assert act() == 1` it is the subject that raises, and in `cache[1]` or `assert a < b` the whole expression.
    const subjects = assertions.splice(mark).map(({ subject }) => subject);
    const last = body.at(-1);
    const whole =
      body.length === 1 && last && 'value' in last && subjects.every(({ kind }) => kind !== 'call')
        ? last.value
        : undefined;
    effects.push(...(whole ? [summed(evaluate(whole, { ...frame, trace: newTrace() }), frame)] : subjects));
  }
  const inside = isRaising ? assertions.slice(mark) : [];
  // The last step of the block is the one that raises.
  guardAll(
    inside.filter(({ stage }) => stage > 0 && stage === effects.length),
    'unreachable',
    site,
  );
  if (catchesAssertions(args[0])) guardAll(inside, 'swallowed', site);

  const subject = isRaising ? sequenceOf(effects) : member(sequenceOf(effects), 'warnings');
  const implied = name === 'deprecated_call' ? [term('name', 'DeprecationWarning')] : [];
  addAssertions(throwsClaims(subject, name.includes('Regex') ? withPattern(args) : [...implied, ...args]), frame);
  if (target) bind(target, errorOf(subject), frame, 'declare');
  return [];
}
