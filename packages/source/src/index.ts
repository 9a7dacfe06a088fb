export {
  ANY_TEXT,
  type Assertion,
  type Claim,
  type Declaration,
  FIRST_PARAMETER,
  type Guard,
  isInForce,
  type Mock,
  type Outline,
  type Step,
} from './outline.ts';
export { isSpy } from './dialects/spies.ts';
export { isPython, isScript } from './languages.ts';
export { pythonParser } from './parse-python.ts';
export { scriptParser } from './parse-script.ts';
export { type Reader, readerFor } from './reader.ts';
export { lineOf, linesAround, type Site, textOf, wholeTextOf } from './syntax/site.ts';
export { type Expression, mentions, shapeOf, type Statement } from './syntax/tree.ts';
export {
  calleeName,
  chainOf,
  isConstant,
  isOperator,
  literal,
  member,
  namedIn,
  numberIn,
  operator,
  replaced,
  rootOf,
  stringIn,
  type Term,
  termsIn,
} from './term.ts';
export { CONTEXT } from './trace/steps.ts';
export { UnparsableError } from './unparsable.ts';
