import type { Declaration, Outline } from '../outline.ts';
import type { Site } from '../syntax/site.ts';
import { type Term, termsIn } from '../term.ts';
import { type Frame, newTrace, type Trace } from '../trace/frame.ts';

export interface Found extends Pick<Declaration, 'site' | 'isSkipped' | 'focus'> {
  /** The same for the rows of one table. */
  place: string;
  title: string[];
}

/** The declarations of one file, as they are found. */
export class Collection {
  readonly #byPlace = new Map<string, Declaration>();

  /** Follows one row of a test, apart from all others. `around` is what the file and the test's groups did before it. */
  follow({ place, title, ...facts }: Found, file: Frame, around: Trace[], work: (frame: Frame) => void): void {
    const { machine } = file;
    const trace = newTrace();
    machine.spend('assertions and steps');
    machine.isolate(() => work({ ...machine.frame(file.scope, facts.site), trace }));

    let declaration = this.#byPlace.get(place);
    if (!declaration) {
      machine.spend('declarations of tests');
      const outer = [machine.loading, ...around];
      declaration = {
        ...facts,
        isSkipped: true,
        titles: [],
        assertions: [],
        steps: outer.flatMap(({ steps }) => steps),
        mocks: outer.flatMap(({ mocks }) => mocks),
      };
      machine.spend(
        'values',
        declaration.steps.reduce((sum, { term }) => sum + term.size, 0),
      );
      this.#byPlace.set(place, declaration);
    }
    declaration.titles.push(title);
    declaration.isSkipped &&= facts.isSkipped || [trace, ...around].some(({ alwaysSkips }) => alwaysSkips);
    declaration.focus ??= facts.focus;
    for (const assertion of trace.assertions) declaration.assertions.push(assertion);
    for (const step of [...trace.steps, ...unusedIn(trace)]) declaration.steps.push(step);
    for (const mock of trace.mocks) declaration.mocks.push(mock);
  }

  outline(site: Site, traces: Trace[]): Outline {
    const rest: Declaration = {
      titles: [],
      site,
      isSkipped: false,
      focus: undefined,
      assertions: traces.flatMap(({ assertions }) => assertions),
      steps: traces.flatMap(({ steps }) => steps),
      mocks: traces.flatMap(({ mocks }) => mocks),
    };
    return { declarations: [...this.#byPlace.values()], rest };
  }
}

/** `const result = act()` acts, whether or not anything reads `result`. */
function unusedIn({ assertions, steps, bound }: Trace): Trace['bound'] {
  if (bound.length === 0) return [];
  const roots: Term[] = [
    ...assertions.flatMap(({ subject, expected }) => [subject, ...expected]),
    ...steps.map(({ term }) => term),
    ...bound.flatMap(({ term }) => term.parts),
  ];
  const used = new Set([...termsIn(roots)].map(({ key }) => key));
  return bound.filter(({ term }) => !used.has(term.key));
}
