// All of the interpreter that libraries and the finders of tests may use. docs/interpreter.md explains it.
export { announceCall, summarizeCall } from './calls.ts';
export { runCallbacks } from './callbacks.ts';
export { createTestInstance } from './classes.ts';
export { evaluate } from './expressions.ts';
export { evaluateTruth, fold } from './folding.ts';
export { CONTEXT, type Frame, isContext, isReached, USE, withGuard } from './frame.ts';
export {
  bindMethod,
  type Closure,
  createFunction,
  type FunctionTerm,
  getParameterName,
  invoke,
  isFunction,
} from './functions.ts';
export { Interpreter, type ParsedFile, type ProjectFiles } from './interpreter.ts';
export type { Call, Libraries, Library, WithBlock } from './library.ts';
export { loadHelperModule, loadModule } from './modules.ts';
export { Scope } from './scope.ts';
export { execute, type Exit } from './statements.ts';
export {
  addBoundResult,
  addFailure,
  addStep,
  createStep,
  markAwaited,
  markCaught,
  markConsumed,
  watchSteps,
} from './steps.ts';
export { captureEffects, evaluateThrowing, sequenceEffects, summarize, type SummaryContents } from './summaries.ts';
export { forEachRow, listRows } from './tables.ts';
export { splitFormatCall } from './templates.ts';
export {
  abandonPending,
  addAssertions,
  createTrace,
  guardAll,
  guardAsMaybeCaught,
  listAssertionsSince,
  markAssertions,
  markPending,
  settlePending,
  type Trace,
} from './trace.ts';
export { alwaysFails, catchesAssertions, failsAtOnce, guardByHandler } from './try-catch.ts';
export {
  createHeapTerm,
  createThrownError,
  findField,
  type HeapObject,
  listEntries,
  listFields,
  listItems,
  markEscaped,
  readProperty,
} from './values.ts';
