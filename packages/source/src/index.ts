export { isGateFile } from './config/config-files.ts';
export { DEFAULT_TIMEOUTS, findGate, type Gate, type GateKind, isUnread } from './config/gates.ts';
export {
  type CommandStep,
  type ConfigModel,
  type Limit,
  type Place,
  REACH,
  type Setting,
  type Task,
} from './config/model.ts';
export { isCheck, isCheckingProgram } from './config/programs.ts';
export { type ConfigFile, readConfig } from './config/read-config.ts';
export { CODE_KEY } from './config/script-config.ts';
export {
  type Allowance,
  type AllowanceKind,
  type AllowanceScope,
  listAllowanceScopes,
} from './config/test-allowances.ts';
export { type ConfigValue, formatValue, identifyValue, listItems } from './config/value.ts';
export { identifySubjects, type Pin } from './fitting/constants.ts';
export { isWellKnownPythonModule } from './fitting/python-modules.ts';
export { isBuiltFromOld } from './fitting/resemblance.ts';
export { listSigns, type Sign } from './fitting/signs.ts';
export {
  type FixedResult,
  listSourceFunctions,
  listTables,
  toSpecialCases,
  type SourceFunction,
  type SpecialCase,
} from './fitting/special-cases.ts';
export { findIdleChecks, type IdleCheck } from './idle-checks.ts';
export {
  createImporterFinder,
  createImportResolver,
  createSourceResolver,
  scanImportedNames,
  scanSpecifiers,
  toModuleName,
} from './imports.ts';
export { CONTEXT } from './interpreter/index.ts';
export { isJs, isPython } from './languages.ts';
export { findsAnyElement, respellElementClaim } from './libraries/claims/query-idioms.ts';
export { type Expectation, readWildcard } from './libraries/claims/wildcards.ts';
export { PLAIN_OBJECT } from './libraries/matchers/matcher.ts';
export { isSpy } from './libraries/spies.ts';
export {
  ANY_TEXT,
  type Assertion,
  canFail,
  type Claim,
  type Declaration,
  FIRST_PARAMETER,
  type Guard,
  MAY_BE_CAUGHT,
  type Mock,
  type Step,
  type TestFileModel,
} from './model.ts';
export type { Definition } from './outline/definitions.ts';
export type { Renaming } from './outline/follow-renames.ts';
export { createOutlineReader, listImportedFiles, type OutlineReader } from './outline/outline.ts';
export { readText } from './outline/definitions.ts';
export { listTokens } from './outline/tokens.ts';
export { loadJsParser } from './parsers/js.ts';
export { loadPythonParser } from './parsers/python.ts';
export { createTestReader, type TestReader } from './reader.ts';
export { findLine, formatExcerpt, isWithin, sliceText, type SourceRange, widenToLines } from './syntax/range.ts';
export {
  type Expression,
  listChildren,
  listAllSyntax,
  mentions,
  type Primitive,
  serializeSyntax,
  type Statement,
  type Syntax,
} from './syntax/tree.ts';
export {
  collectTerms,
  createLiteral,
  createMember,
  createOperator,
  findNamed,
  findRoot,
  getCalleeName,
  getDottedName,
  isConstant,
  isNamed,
  isOperator,
  readNumber,
  readString,
  replaceTerm,
  splitChain,
  type Term,
} from './term.ts';
export { definesNewHelper, findUnfollowedCode } from './unfollowed.ts';
export { UnparsableError } from './unparsable.ts';
