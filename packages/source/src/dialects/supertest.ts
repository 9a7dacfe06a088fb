import { mentions } from '../syntax/tree.ts';
import { chainOf, member, numberIn, stringIn, type Term } from '../term.ts';
import { addAssertions, type Call, type Frame, guardAll, settle } from '../trace/frame.ts';
import { closures, invoke, summed } from '../trace/functions.ts';
import { addStep, CONTEXT } from '../trace/steps.ts';
import { claimsOf } from './claims.ts';

/** `request(app).get('/').expect(200, body)`. It gives the request back, so each link is about the same response. */
export function readSupertest({ callee, args, mark }: Call, frame: Frame): Term | undefined {
  if (callee.kind !== 'member' || (callee.name !== 'expect' && callee.name !== 'end')) return undefined;
  const response = callee.parts[0]!;
  const isRequest = chainOf(response).some(
    ({ name, args: given }) => given && /^(get|post|put|patch|del|delete|head|options)$/.test(name),
  );
  if (callee.name === 'end' ? !isRequest : response.kind !== 'call') return undefined;

  const isCallback = (arg: Term): boolean => closures.has(arg) || arg.key === CONTEXT;
  const [first, second] = args.filter((arg) => !isCallback(arg)).map((arg) => summed(arg, frame));
  const expect = (subject: Term, expected: Term): void =>
    addAssertions(claimsOf({ check: 'equal' }, subject, [expected]), frame, !frame.hasDone);
  const isStatus = numberIn(first) !== undefined;
  if (first && isStatus) expect(member(response, 'status'), first);
  if (first && !isStatus && second)
    expect(member(member(response, 'headers'), stringIn(first)?.toLowerCase() ?? first.key), second);
  const body = isStatus ? second : second ? undefined : first;
  if (body) expect(member(response, body.kind === 'object' || body.kind === 'array' ? 'body' : 'text'), body);

  const ofChain = frame.trace.assertions.slice(mark);
  if (args.some(({ key }) => key === CONTEXT)) frame.machine.signals += 1;
  const callback = args.find((arg) => closures.has(arg));
  const isLast = callee.name === 'end' || first !== undefined;
  if (callback)
    addStep(
      invoke(callback, isLast ? [member(response, 'error'), response] : [response], { ...frame, inCallback: true }),
      frame,
    );
  if (callback && isLast) {
    // The failures of the chain go to the callback's first parameter, and nowhere else.
    const { parts, body: statements } = closures.get(callback)!.syntax;
    if (!parts[0] || !mentions(statements, parts[0].name)) guardAll(ofChain, 'swallowed', callback.site!);
    settle(mark, frame);
  }
  return response;
}
