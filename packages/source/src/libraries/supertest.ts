// `request(app).get('/').expect(200, body)`
import {
  addAssertions,
  addStep,
  type Call,
  type Frame,
  guardAll,
  invoke,
  isContext,
  isFunction,
  type Library,
  listAssertionsSince,
  settlePending,
  summarize,
} from '../interpreter/index.ts';
import type { Claim } from '../model.ts';
import { mentions } from '../syntax/tree.ts';
import { createMember, readNumber, readString, splitChain, type Term } from '../term.ts';
import { claimMatcher } from './claims/from-matcher.ts';

const HTTP_METHOD = /^(get|post|put|patch|del|delete|head|options)$/;

export const supertestLibrary: Library = { recognizeCall: recognizeSupertest };

/** `expect` and `end` give the request back, so each link of a chain is about the same response. */
function recognizeSupertest({ callee, args, mark }: Call, frame: Frame): Term | undefined {
  if (callee.kind !== 'member' || (callee.name !== 'expect' && callee.name !== 'end')) return undefined;
  const [response] = callee.parts;
  if (callee.name === 'end' ? !isRequest(response) : response.kind !== 'call') return undefined;

  const expected = args.filter((arg) => !isFunction(arg) && !isContext(arg)).map((arg) => summarize(arg, frame));
  addAssertions(claimResponse(response, expected), frame, !frame.hasDone);
  if (args.some(isContext)) frame.interpreter.doneCalls += 1;

  const callback = args.find(isFunction);
  if (!callback) return response;
  const ofChain = listAssertionsSince(mark, frame);
  // A function alone in `expect` checks the response. Any other ends the request, and is given an error first.
  const endsRequest = callee.name === 'end' || expected.length > 0;
  const callbackArgs = endsRequest ? [createMember(response, 'error'), response] : [response];
  addStep(invoke(callback, callbackArgs, { ...frame, isInCallback: true }), frame);
  if (endsRequest) {
    // The failures of the chain go to the callback's first parameter, and nowhere else.
    const { parts, body, range } = callback.closure.syntax;
    if (!parts[0] || !mentions(body, parts[0].name)) guardAll(ofChain, 'swallowed', range);
    settlePending(mark, frame);
  }
  return response;
}

function isRequest(value: Term): boolean {
  return splitChain(value).some(({ name, args }) => args && HTTP_METHOD.test(name));
}

/** `expect` takes a status with or without a body, a header with its value, or a body. */
function claimResponse(response: Term, [first, second]: Term[]): Claim[] {
  const claimEqual = (subject: Term, expected: Term): Claim[] => claimMatcher({ check: 'equal' }, subject, [expected]);
  const claimBody = (body: Term): Claim[] =>
    claimEqual(createMember(response, body.kind === 'object' || body.kind === 'array' ? 'body' : 'text'), body);

  if (!first) return [];
  if (readNumber(first) !== undefined) {
    return [...claimEqual(createMember(response, 'status'), first), ...(second ? claimBody(second) : [])];
  }
  if (!second) return claimBody(first);
  const header = readString(first)?.toLowerCase() ?? first.key;
  return claimEqual(createMember(createMember(response, 'headers'), header), second);
}
