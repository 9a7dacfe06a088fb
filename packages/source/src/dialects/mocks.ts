import { calleeName, chainOf, namedIn, positional, rootOf, stringIn, type Term, termsIn } from '../term.ts';
import { type Frame, isReached } from '../trace/frame.ts';

const MOCKS_A_MODULE =
  /(^|\.)((jest|vi|vitest)\.(mock|doMock|setMock|unstable_mockModule)|mock\.module|td\.replace(Esm)?)$/;
const REPLACES_A_MEMBER = /(^|\.)(stub|replace|replaceProperty|setattr|patch|patch\.object|mock\.(method|getter))$/;
/** A spy replaces nothing until it is told what to do. */
const PROGRAMS_A_SPY =
  /^(mock(Implementation|ReturnValue|ResolvedValue|RejectedValue)(Once)?|mockReturnThis|returnValue|callFake)$/;

/** Notes the mock that a call sets up, if it does. */
export function readMock(call: Term, frame: Frame): void {
  const chain = chainOf(call);
  const path = chain.map(({ name }) => name).join('.');
  const { name, args = [] } = chain.at(-1)!;
  const [first, second] = positional(args);
  const spy = chain.find((link) => link.name === 'spyOn')?.args;

  if (MOCKS_A_MODULE.test(path) && first) {
    if (namedIn(second?.parts ?? [], 'spy')?.value !== true) add(moduleIn(first, frame), membersGivenBy(second), frame);
  } else if (spy?.[0] && PROGRAMS_A_SPY.test(name)) {
    add(moduleOf(spy[0]), [stringIn(spy[1]) ?? ''], frame);
  } else if (name === 'route' && first && [...termsIn(args)].some((each) => each.name === 'fulfill')) {
    add({ module: 'the server', isOfProject: true }, [first.key], frame);
  } else if (REPLACES_A_MEMBER.test(path) && first && !namedIn(args, 'wraps')) {
    const dotted = frame.machine.isPython ? stringIn(first) : undefined;
    const member = dotted?.split('.').at(-1) ?? stringIn(second);
    // `text.replace(…)` and `client.patch(…)` are no mocks.
    if (member === undefined || (/^(replace|patch)$/.test(name) && !/mock|sinon|sandbox/i.test(path))) return;
    add(dotted ? pythonModuleIn(dotted, frame) : moduleOf(first), [member], frame);
  }
}

/** `shop.discount = () => 0` */
export function readAssignedMock(place: Term, value: Term, frame: Frame): void {
  // On an object that the test made, only a function takes the place of code, and a handler such as `onerror` does not.
  const isMethod =
    (value.kind === 'function' || /^(fn|stub|\w*Mock|mock\w+)$/.test(calleeName(value) ?? '')) &&
    !place.name.startsWith('on');
  const module = isMethod || !chainOf(place).some(({ args }) => args) ? moduleOf(place) : undefined;
  if (place.kind === 'member' && module?.isOfProject) add(module, [place.name], frame);
}

interface Target {
  module: string;
  isOfProject: boolean;
}

function add(target: Target | undefined, members: string[] | undefined, frame: Frame): void {
  if (target && isReached(frame) && !frame.isQuiet)
    frame.trace.mocks.push({ ...target, members, isAtLoad: frame.declare !== undefined, site: frame.statement });
}

function moduleOf(value: Term): Target | undefined {
  const module = rootOf(value);
  return module.kind === 'module'
    ? { module: module.path ?? module.name, isOfProject: module.path !== undefined }
    : undefined;
}

function moduleIn(specifier: Term, frame: Frame): Target | undefined {
  const text = stringIn(specifier);
  if (text === undefined) return moduleOf(specifier);
  const path = frame.machine.files.resolve(text, frame.statement.file.path);
  return { module: path ?? text, isOfProject: path !== undefined || text.startsWith('.') };
}

/** The longest beginning of `shop.Cart.total` that is a module of the project. */
function pythonModuleIn(dotted: string, frame: Frame): Target {
  const names = dotted.split('.');
  for (let count = names.length - 1; count > 0; count -= 1) {
    const path = frame.machine.files.resolve(names.slice(0, count).join('.'), frame.statement.file.path);
    if (path !== undefined) return { module: path, isOfProject: true };
  }
  return { module: names[0]!, isOfProject: false };
}

/** A factory that spreads the real module replaces only the members that it names. */
function membersGivenBy(factory: Term | undefined): string[] | undefined {
  const object = factory && [...termsIn([factory])].find(({ kind }) => kind === 'object');
  return object?.parts.filter(({ kind }) => kind === 'named').map(({ name }) => name);
}
