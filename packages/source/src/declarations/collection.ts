import type { Frame, SummaryContents, Trace } from '../interpreter/index.ts';
import type { Assertion, Declaration, Step, TestFileModel } from '../model.ts';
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
    const row = declaration.titles.length;
    declaration.titles.push(found.title);
    declaration.isSkipped &&= found.isSkipped || [trace, ...around].some(({ alwaysSkips }) => alwaysSkips);
    declaration.focus ??= found.focus;

    promoteUnusedIncidentals(trace);
    const steps = [...trace.steps, ...listUnusedResults(trace)];
    const summaries = this.#enterSummaries({ assertions: trace.assertions, steps });
    for (const assertion of [...trace.assertions, ...listHandedAssertions(summaries, [trace, ...around])]) {
      declaration.assertions.push(Object.assign(assertion, { row }));
    }
    for (const step of steps) declaration.steps.push(Object.assign(step, { row }));
    for (const mock of trace.mocks) declaration.mocks.push(mock);
  }

  /** `outside` is what the file and all its groups did outside their tests. */
  buildModel(range: SourceRange, outside: Trace[]): TestFileModel {
    const { modules, entered, loadEffects } = this.#fileFrame.interpreter;
    const rest: Declaration = {
      titles: [],
      range,
      isSkipped: false,
      focus: undefined,
      assertions: [loadEffects, ...outside].flatMap(({ assertions }) => assertions),
      steps: outside.flatMap(({ steps }) => steps),
      mocks: outside.flatMap(({ mocks }) => mocks),
    };
    this.#enterSummaries({ assertions: rest.assertions, steps: [...rest.steps, ...loadEffects.steps] });
    const declarations = [...this.#declarations.values()];
    return { declarations, rest, loadedFiles: new Set(modules.keys()), enteredFunctions: entered };
  }

  /** A function counts as entered once its summary is a part of something that is compared. */
  #enterSummaries({ assertions, steps }: Pick<Trace, 'assertions' | 'steps'>): SummaryContents[] {
    const terms = collectTerms([
      ...assertions.flatMap(({ subject, expected }) => [subject, ...expected]),
      ...steps.map(({ term }) => term),
    ]);
    const summaries = [...terms].flatMap(({ contents }) => contents ?? []);
    for (const { entered } of summaries) for (const each of entered) this.#fileFrame.interpreter.entered.add(each);
    return summaries;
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

/**
 * The assertions in functions that the test only hands over, as to a spy or as the methods of a stub. They count for
 * the test if those are called.
 */
function listHandedAssertions(summaries: SummaryContents[], traces: Trace[]): Assertion[] {
  const known = new Set(traces.flatMap(({ assertions }) => assertions.map(({ range }) => range)));
  return summaries.flatMap(({ assertions }) => {
    const fresh = assertions.filter(({ range }) => !known.has(range));
    for (const { range } of fresh) known.add(range);
    return fresh.map((each): Assertion => {
      const guards = [...each.guards, { kind: 'conditional' as const, key: '', range: each.range }];
      return { ...each, guards };
    });
  });
}

/** A query whose result nothing uses is there for what it asserts. */
function promoteUnusedIncidentals({ assertions, steps }: Trace): void {
  const incidental = assertions.filter(({ isIncidental }) => isIncidental);
  if (incidental.length === 0) return;
  const used = collectTerms([
    ...assertions.flatMap(({ subject, expected, isIncidental }) => (isIncidental ? [] : [subject, ...expected])),
    ...steps.map(({ term }) => term),
  ]);
  const usedRanges = new Set([...used].map(({ range }) => range));
  for (const assertion of incidental) assertion.isIncidental = usedRanges.has(assertion.subject.range);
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
