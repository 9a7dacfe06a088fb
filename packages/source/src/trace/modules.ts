import type { Site } from '../syntax/site.ts';
import type { Statement } from '../syntax/tree.ts';
import { stringIn, term, type Term } from '../term.ts';
import type { Call, Frame } from './frame.ts';
import type { Machine } from './machine.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { fieldOf, holderTerm } from './values.ts';

/** A helper module is followed, and gives its exports. Any other is known only by its name. */
export function moduleNamed(specifier: string, frame: Frame, site?: Site): Term {
  const { machine } = frame;
  const path = machine.files.resolve(specifier, (site ?? frame.statement).file.path);
  const helper = path === undefined ? undefined : helperModule(path, specifier, machine);
  if (helper) return helper;
  const value = term('module', machine.isPython || path === undefined ? specifier : path, [], site);
  value.path = path;
  return value;
}

export function helperModule(path: string, name: string, machine: Machine): Term | undefined {
  const syntax = machine.modules.has(path) ? undefined : machine.files.syntaxOf(path);
  if (syntax) {
    const frame = machine.frame(new Scope(), { file: syntax.file, start: 0, end: 0 });
    const summaries = machine.summaries.splice(0);
    machine.forGood(() => load(path, name, syntax.body, frame));
    machine.summaries.push(...summaries);
    machine.loading.steps.push(...frame.trace.steps);
    machine.loading.mocks.push(...frame.trace.mocks);
  }
  return machine.modules.get(path);
}

/** Follows a file's top level. Its exports are there from the start, so that files may import each other. */
export function load(path: string, name: string, body: Statement[], frame: Frame): void {
  const { machine, scope } = frame;
  const holder = (fields: Scope): Term =>
    Object.assign(holderTerm({ kind: 'module', fields, parents: [], decorators: [] }, name), { key: 'helper' });
  const exports = holder(machine.isPython ? scope : new Scope());
  machine.modules.set(path, exports);
  if (machine.isPython) {
    execute(body, frame);
    return;
  }
  const fields = new Scope();
  const module = holder(fields);
  fields.variables.set('exports', { value: exports, depth: 0 });
  scope.variables.set('exports', { value: exports, depth: 0 }).set('module', { value: module, depth: 0 });
  execute(body, frame);
  machine.modules.set(path, fieldOf(module, 'exports')!);
}

const LOADERS = new Set(['require', 'requireActual', 'importActual', 'importorskip']);

export function readRequire({ callee, args, site }: Call, frame: Frame): Term | undefined {
  if (callee.name === 'createRequire') return term('name', 'require');
  const specifier = LOADERS.has(callee.name) ? stringIn(args[0]) : undefined;
  return specifier === undefined ? undefined : moduleNamed(specifier, frame, site);
}
