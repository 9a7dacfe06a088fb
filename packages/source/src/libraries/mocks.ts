// Calls and assignments that put something else in the place of real code.
import { type Frame, isReached, type Library } from '../interpreter/index.ts';
import type { Mock } from '../model.ts';
import { sliceText } from '../syntax/range.ts';
import {
  collectTerms,
  findLastLink,
  findNamed,
  findRoot,
  getCalleeName,
  listPositional,
  readString,
  splitChain,
  type Term,
} from '../term.ts';

type MockedModule = Pick<Mock, 'module' | 'isOfProject'>;

const MOCKS_A_MODULE =
  /(^|\.)((jest|vi|vitest)\.(mock|doMock|setMock|unstable_mockModule)|mock\.module|td\.replace(Esm)?)$/;
const REPLACES_A_MEMBER = /(^|\.)(stub|replace|replaceProperty|setattr|patch|patch\.object|mock\.(method|getter))$/;
/** A spy replaces nothing until it is told what to do. */
const PROGRAMS_A_SPY =
  /^(mock(Implementation|ReturnValue|ResolvedValue|RejectedValue)(Once)?|mockReturnThis|returnValue|callFake)$/;
const MAKES_A_FUNCTION = /^(fn|stub|\w*Mock|mock\w+)$/;

export const mocksLibrary: Library = { observeCall: observeMockingCall, observeAssignment: observeMockingAssignment };

function observeMockingCall(call: Term, frame: Frame): void {
  const chain = splitChain(call);
  const path = chain.map(({ name }) => name).join('.');
  const { name, args = [] } = findLastLink(call);
  const [first, second] = listPositional(args);
  const [spiedObject, spiedName] = chain.find((link) => link.name === 'spyOn')?.args ?? [];

  if (MOCKS_A_MODULE.test(path) && first) {
    const onlySpies = findNamed(second?.parts ?? [], 'spy')?.value === true;
    if (!onlySpies) addMock(resolveSpecifier(first, frame), listReplacedMembers(second), frame);
  } else if (spiedObject && PROGRAMS_A_SPY.test(name)) {
    addMock(findOwningModule(spiedObject), [readString(spiedName) ?? ''], frame);
  } else if (name === 'route' && first && [...collectTerms(args)].some((each) => each.name === 'fulfill')) {
    addMock({ module: 'the server', isOfProject: true }, [first.key], frame);
  } else if (REPLACES_A_MEMBER.test(path) && first && !findNamed(args, 'wraps')) {
    const dotted = frame.interpreter.isPython ? readString(first) : undefined;
    const member = dotted?.split('.').at(-1) ?? readString(second);
    // `text.replace(…)` and `client.patch(…)` are no mocks.
    if (member === undefined || (/^(replace|patch)$/.test(name) && !/mock|sinon|sandbox/i.test(path))) return;
    addMock(dotted ? resolveDottedName(dotted, frame) : findOwningModule(first), [member], frame);
  }
}

/** `shop.discount = () => 0` */
function observeMockingAssignment(target: Term, value: Term, frame: Frame): void {
  if (target.kind !== 'member') return;
  // On an object that the test made, only a function takes the place of code, and a handler such as `onerror` does not.
  const isOnMadeObject = splitChain(target).some(({ args }) => args);
  const isCode = value.kind === 'function' || MAKES_A_FUNCTION.test(getCalleeName(value) ?? '');
  if (isOnMadeObject && (!isCode || target.name.startsWith('on'))) return;

  const module = findOwningModule(target);
  if (module?.isOfProject) addMock(module, [target.name], frame);
}

function addMock(module: MockedModule | undefined, members: string[] | undefined, frame: Frame): void {
  if (!module || !isReached(frame) || frame.isSummarizing) return;
  const isAtLoad = frame.recognizeDeclaration !== undefined;
  // The decorator of a test is evaluated as the file loads, but patches only while that test runs.
  if (isAtLoad && /^(async )?def test/.test(sliceText(frame.statement))) return;
  frame.trace.mocks.push({ ...module, members, isAtLoad, range: frame.statement });
}

function findOwningModule(value: Term): MockedModule | undefined {
  const { kind, name, path } = findRoot(value);
  return kind === 'module' ? { module: path ?? name, isOfProject: path !== undefined } : undefined;
}

/** A specifier is a string, or in Vitest also an `import(…)`. */
function resolveSpecifier(specifier: Term, frame: Frame): MockedModule | undefined {
  const text = readString(specifier);
  if (text === undefined) return findOwningModule(specifier);
  const path = frame.interpreter.files.resolve(text, frame.statement.file.path);
  return { module: path ?? text, isOfProject: path !== undefined || text.startsWith('.') };
}

/** Finds the longest beginning of `shop.Cart.total` that is a module of the project. */
function resolveDottedName(dotted: string, frame: Frame): MockedModule {
  const names = dotted.split('.');
  for (let count = names.length - 1; count > 0; count -= 1) {
    const path = frame.interpreter.files.resolve(names.slice(0, count).join('.'), frame.statement.file.path);
    if (path !== undefined) return { module: path, isOfProject: true };
  }
  return { module: names[0] ?? dotted, isOfProject: false };
}

/** A factory that spreads the real module replaces only the members that it names. */
function listReplacedMembers(factory: Term | undefined): string[] | undefined {
  const object = factory && [...collectTerms([factory])].find(({ kind }) => kind === 'object');
  return object?.parts.filter(({ kind }) => kind === 'named').map(({ name }) => name);
}
