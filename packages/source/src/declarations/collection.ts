import type { Frame, Trace } from '../interpreter/index.ts';
import type { Declaration, Step, TestFileModel } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import { collectTerms } from '../term.ts';

/** One row of a test, as far as it is known before its body is interpreted. */
export interface FoundTest extends Pick<Declaration, 'range' | 'isSkipped' | 'focus'> {
  /** The rows of one table have the same id. */
  declarationId: string;
  title: string[];
}

/** The declarations of one file, as they are found. */
export class Collection {
  readonly #fileFrame: Frame;
  readonly #declarations = new Map<string, Declaration>();

  constructor(fileFrame: Frame) {
    this.#fileFrame = fileFrame;
  }

  /**
   * Interprets one row of a test, apart from all others. `around` is what the file and the test's groups did
   * before it.
   */
  addRow(found: FoundTest, around: Trace[], interpretRow: (frame: Frame) => void): void {
    const { interpreter, scope } = this.#fileFrame;
    const frame = interpreter.createFrame(scope, found.range);
    const { trace } = frame;
    interpreter.spend('assertions and steps');
    interpreter.runWithRollback(() => interpretRow(frame));

    const declaration = this.#declarations.get(found.declarationId) ?? this.#declare(found, around);
    declaration.titles.push(found.title);
    declaration.isSkipped &&= found.isSkipped || [trace, ...around].some(({ alwaysSkips }) => alwaysSkips);
    declaration.focus ??= found.focus;
    for (const assertion of trace.assertions) declaration.assertions.push(assertion);
    for (const step of [...trace.steps, ...listUnusedResults(trace)]) declaration.steps.push(step);
    for (const mock of trace.mocks) declaration.mocks.push(mock);
  }

  /** `outside` is what the file and all its groups did outside their tests. */
  buildModel(range: SourceRange, outside: Trace[]): TestFileModel {
    const rest: Declaration = {
      titles: [],
      range,
      isSkipped: false,
      focus: undefined,
      assertions: outside.flatMap(({ assertions }) => assertions),
      steps: outside.flatMap(({ steps }) => steps),
      mocks: outside.flatMap(({ mocks }) => mocks),
    };
    return { declarations: [...this.#declarations.values()], rest };
  }

  #declare({ declarationId, range, focus }: FoundTest, around: Trace[]): Declaration {
    const { interpreter } = this.#fileFrame;
    const before = [interpreter.loadEffects, ...around];
    const steps = before.flatMap((each) => each.steps);
    const mocks = before.flatMap((each) => each.mocks);
    interpreter.spend('declarations of tests');
    for (const { term } of steps) interpreter.spend('values', term.size);

    // A declaration is skipped until one of its rows is not.
    const declaration: Declaration = { titles: [], range, isSkipped: true, focus, assertions: [], steps, mocks };
    this.#declarations.set(declarationId, declaration);
    return declaration;
  }
}

/** `const result = act()` acts, whether or not anything reads `result`. */
function listUnusedResults({ assertions, steps, boundResults }: Trace): Step[] {
  if (boundResults.length === 0) return [];
  const used = collectTerms([
    ...assertions.flatMap(({ subject, expected }) => [subject, ...expected]),
    ...steps.map(({ term }) => term),
    ...boundResults.flatMap(({ term }) => term.parts),
  ]);
  const usedKeys = new Set([...used].map(({ key }) => key));
  return boundResults.filter(({ term }) => !usedKeys.has(term.key));
}
