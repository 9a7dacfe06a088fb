// The context managers of pytest, unittest and contextlib that assert, or that change what an assertion can do.
import {
  addAssertions,
  captureEffects,
  catchesAssertions,
  createThrownError,
  createTrace,
  evaluate,
  execute,
  type Exit,
  type Frame,
  guardAll,
  type Library,
  listAssertionsSince,
  markAssertions,
  markCaught,
  sequenceEffects,
  summarize,
  watchSteps,
  type WithBlock,
} from '../interpreter/index.ts';
import type { Statement } from '../syntax/tree.ts';
import { createMember, createTerm, getCalleeName, type Term } from '../term.ts';
import { claimThrow, takesMessage, toRaisesArguments } from './claims/errors.ts';
import { claimMatcher } from './claims/from-matcher.ts';
import { atMost, createTable, equal, type Matcher } from './matchers/matcher.ts';

const EXPECTS_ERROR_OR_WARNING =
  /^(raises|warns|deprecated_call|assert(Raises|Warns)(Regexp?|Message)?|assertLogs|assert_(raises(_regex)?|warns|produces_warning))$/;

/** Managers that count what their block does, in unittest, Django and pytest-django. */
const COUNTERS = createTable({
  'assertNumQueries django_assert_num_queries': { ...equal, of: 'queries' },
  django_assert_max_num_queries: { ...atMost, of: 'queries' },
  assertNoLogs: { ...equal, of: 'logs', is: [0], parameters: ['logger', 'level'] },
});

export const contextManagersLibrary: Library = { recognizeWith: recognizeContextManager };

function recognizeContextManager(block: WithBlock, frame: Frame): Exit[] | undefined {
  const name = getCalleeName(block.manager) ?? '';
  if (name === 'subTest') return block.enter();
  if (name.endsWith('ExitStack')) return executeStacked(block, frame);
  if (name === 'suppress') return executeSuppressed(block, frame);
  const counter = COUNTERS.get(name);
  if (counter) return executeCounted(counter, block, frame);
  if (!EXPECTS_ERROR_OR_WARNING.test(name)) return undefined;
  executeExpecting(name, block, frame);
  return [];
}

/** `stack.enter_context(suppress(…))` suppresses for the rest of the stack's block. */
function executeStacked(block: WithBlock, frame: Frame): Exit[] {
  block.addManagerStep();
  const mark = markAssertions(frame);
  const stepsBefore = frame.trace.steps.length;
  const exits = block.enter();
  const suppression = frame.trace.steps.slice(stepsBefore).find(
    ({
      term: {
        parts: [, manager],
      },
    }) => getCalleeName(manager) === 'suppress' && manager?.parts.slice(1).some(catchesAssertions),
  );
  if (suppression) {
    const later = listAssertionsSince(mark, frame).filter(({ stage }) => stage > suppression.stage);
    guardAll(later, 'swallowed', suppression.range);
  }
  return exits;
}

function executeSuppressed(block: WithBlock, frame: Frame): Exit[] {
  block.addManagerStep();
  const mark = markAssertions(frame);
  const listSteps = watchSteps(frame);
  const exits = block.enter();
  markCaught(listSteps());
  if (block.manager.parts.slice(1).some(catchesAssertions)) {
    guardAll(listAssertionsSince(mark, frame), 'swallowed', block.statement.range);
  }
  return exits;
}

/** The subject of the count is what the block does, so that work which leaves the block is a change. */
function executeCounted(counter: Matcher, block: WithBlock, frame: Frame): Exit[] {
  const [mark, listSteps] = [markAssertions(frame), watchSteps(frame)];
  const exits = block.enter();

  const effects = listSteps().map(({ term }) => term);
  const work = effects.length > 0 ? effects : listAssertionsSince(mark, frame).map(({ subject }) => subject);
  const claims = claimMatcher(counter, sequenceEffects(work), block.manager.parts.slice(1));
  addAssertions(claims, { ...frame, statement: block.statement.value.range });
  return exits;
}

/** A block that must raise or warn is one assertion, whose subject is what the block does. */
function executeExpecting(name: string, block: WithBlock, frame: Frame): void {
  const { body, range } = block.statement;
  const args = block.manager.parts.slice(1);
  const mark = markAssertions(frame);
  const effects = captureEffects(frame, (inner) => void execute(body, inner));

  const mustRaise = /raises/i.test(name);
  if (mustRaise) {
    const catchesFailures = catchesAssertions(args[0]);
    if (effects.length === 0 && !catchesFailures) effects.push(...takeRaisingExpressions(body, mark, frame));
    const inside = listAssertionsSince(mark, frame);
    // The last step of the block is the one that raises.
    const afterLastStep = inside.filter(({ stage }) => stage > 0 && stage === effects.length);
    guardAll(afterLastStep, 'unreachable', range);
    if (catchesFailures) guardAll(inside, 'swallowed', range);
  }

  const subject = mustRaise ? sequenceEffects(effects) : createMember(sequenceEffects(effects), 'warnings');
  const implied = name === 'deprecated_call' ? [createTerm('name', 'DeprecationWarning')] : [];
  addAssertions(claimThrow(subject, takesMessage(name) ? toRaisesArguments(name, args) : [...implied, ...args]), frame);
  block.bindTarget(createThrownError(subject));
}

/**
 * What raises in a block that has no step. In `assert act() == 1` that is the subject, and in `cache[1]` or
 * `assert a < b` the whole expression. The block's assertions are taken out of the trace, since they never finish.
 */
function takeRaisingExpressions(body: Statement[], mark: number, frame: Frame): Term[] {
  const subjects = frame.trace.assertions.splice(mark).map(({ subject }) => subject);
  const [first] = body;
  const whole = body.length === 1 && first && 'value' in first ? first.value : undefined;
  if (!whole || subjects.some(({ kind }) => kind === 'call')) return subjects;
  return [summarize(evaluate(whole, { ...frame, trace: createTrace() }), frame)];
}
