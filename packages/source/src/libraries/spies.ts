// The spies of Jest, Vitest, Sinon, node:test and unittest.mock, all made as `fn(…)`. claims/spy-idioms.ts reads them.
import { type Call, type Frame, type Library, summarizeCall } from '../interpreter/index.ts';
import { createMember, createTerm, isNamed, listChainNames, type Term } from '../term.ts';

const SPY_FACTORY = /(^|\.)((jest|vi|mock)\.fn|sinon\.(spy|stub|fake)|(Magic)?Mock)$/;
const COMMON_NAME = 'fn';

export const spiesLibrary: Library = { recognizeCall: recognizeSpy };

export function isSpy({ kind, parts: [callee] }: Term): boolean {
  return kind === 'call' && isNamed(callee, COMMON_NAME);
}

function recognizeSpy(call: Call, frame: Frame): Term | undefined {
  const { callee, args, range } = call;
  const [receiver] = callee.parts;
  if (callee.name === 'createSandbox') return receiver;
  // node:test has `spy.mock.callCount()` for Sinon's `spy.callCount`.
  const counted = callee.name === 'callCount' && receiver?.name === 'mock' ? receiver.parts[0] : undefined;
  if (counted) return createMember(counted, 'callCount', range);

  if (!/^(fn|spy|stub|fake|(Magic)?Mock)$/.test(callee.name)) return undefined;
  // With an object and a name, Sinon replaces a method.
  const replacesMethod = !frame.interpreter.isPython && args.length >= 2;
  if (replacesMethod || !SPY_FACTORY.test(listChainNames(callee).join('.'))) return undefined;
  return summarizeCall({ ...call, callee: createTerm('name', COMMON_NAME) }, frame);
}
