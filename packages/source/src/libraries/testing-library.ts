// Testing Library. A query that throws is an assertion, and is the same wherever it comes from and whether or not it waits.
import {
  addAssertions,
  addStep,
  type Call,
  type Frame,
  guardAll,
  type Library,
  listAssertionsSince,
  markAssertions,
  markConsumed,
  summarize,
  summarizeCall,
} from '../interpreter/index.ts';
import { isWithin } from '../syntax/range.ts';
import { collectTerms, createCall, createMember, createTerm, findRoot, getCalleeName, type Term } from '../term.ts';
import { isOfPage } from './claims/page-idioms.ts';
import { claimFound } from './claims/query-idioms.ts';

const QUERY = /^(get|find|query)((?:All)?By[A-Z]\w*)$/;
const RENDERS = /^render|Render/;
/** The locators of Vitest's browser mode have the names of queries, and throw nothing. */
const HAS_LOCATORS = /^(vitest-browser-|@?vitest\/browser)/;

export const testingLibrary: Library = {
  recognizeCall: (call, frame) => {
    observeExpectOfPromise(call, frame);
    return recognizeQuery(call, frame) ?? recognizeUserSetup(call, frame);
  },
};

function recognizeQuery({ callee, args, range }: Call, frame: Frame): Term | undefined {
  const [, variant, by] = QUERY.exec(callee.name) ?? [];
  if (!variant || callee.kind !== 'member' || frame.interpreter.isPython || isOfPage(callee)) return undefined;
  const given = args.map((arg) => summarize(arg, frame));
  const [owner] = callee.parts;
  const takesContainer = owner.kind === 'module' && owner.name.includes('testing-library');
  const scope = takesContainer ? createCall(createTerm('name', 'within'), given.splice(0, 1)) : findScope(owner, frame);
  if (!scope) return undefined;

  // After what to find and its options, `findBy…` is told how long to wait.
  const wanted = given.slice(0, 2).filter(({ kind, parts }) => kind !== 'object' || parts.length > 0);
  // The `$` keeps the query apart from a method of the same name in other code.
  const query = createCall(createMember(scope, `$${variant === 'query' ? 'query' : 'get'}${by}`), wanted, range);
  if (variant === 'query') return query;

  const mark = markAssertions(frame);
  addAssertions([claimFound(query)], frame, variant === 'find');
  for (const assertion of listAssertionsSince(mark, frame)) assertion.isIncidental = true;
  // A callback is known by what it does, so there the query stays a step too.
  return frame.isInCallback ? query : markConsumed(query);
}

/** Where the queries of an object look. Those of `screen` and of the result of `render` look in the whole page. */
function findScope(owner: Term, frame: Frame): Term | undefined {
  if (HAS_LOCATORS.test(findRoot(owner).name)) return undefined;
  if (getCalleeName(owner) === 'within') return createCall(createTerm('name', 'within'), owner.parts.slice(1));
  const screen = createTerm('name', 'screen');
  if (owner.name === 'screen') return screen;

  // A helper may return `{ user, ...render(ui) }`.
  const sources = owner.kind === 'object' ? [...collectTerms([owner])] : [owner];
  const rendering = sources.find((each) => RENDERS.test(getCalleeName(each) ?? ''));
  if (!rendering) return undefined;
  const isRecorded = [...frame.trace.steps, ...frame.trace.boundResults].some(({ term }) => term === rendering);
  // A callback has a trace of its own, which lacks what the test did before it.
  const isEarlier = frame.isInCallback && rendering.range && !isWithin(rendering.range, frame.statement);
  if (!isRecorded && !isEarlier) addStep(rendering, frame);
  return screen;
}

/** `expect` does not wait for the promise of a `findBy…` that it is handed. */
function observeExpectOfPromise({ callee, handedOn }: Call, frame: Frame): void {
  const queries = handedOn.filter(({ isIncidental }) => isIncidental);
  if (callee.name === 'expect') guardAll(queries, 'unawaited', frame.statement);
}

/** The result of `userEvent.setup()` has the methods of `userEvent`. Its options are a step. */
function recognizeUserSetup(call: Call, frame: Frame): Term | undefined {
  const [owner] = call.callee.parts;
  if (call.callee.name !== 'setup' || !/^(userEvent|@testing-library\/user-event)$/.test(owner?.name ?? '')) {
    return undefined;
  }
  if (call.args.length > 0) addStep(summarizeCall(call, frame), frame);
  return owner;
}
