import type { Term } from '../term.ts';

/** The fixtures that one test can ask for by name, in pytest, Playwright and Vitest alike. */
export class FixtureSet<Fixture extends { name: string }> {
  readonly #fixtures: Fixture[];
  readonly #values = new Map<Fixture, Term>();

  /** A fixture overrides the earlier ones of its name. */
  constructor(fixtures: Fixture[]) {
    this.#fixtures = fixtures;
  }

  /** A fixture that asks for its own name gets the one that it overrides. */
  find(name: string, asker?: Fixture): Fixture | undefined {
    const visible = asker?.name === name ? this.#fixtures.slice(0, this.#fixtures.indexOf(asker)) : this.#fixtures;
    return visible.findLast((each) => each.name === name);
  }

  /**
   * Evaluates a fixture when it is first asked for. Fixtures that ask for it meanwhile, in a cycle, get
   * `placeholder`.
   */
  evaluateOnce(fixture: Fixture, placeholder: Term, evaluate: () => Term): Term {
    const known = this.#values.get(fixture);
    if (known) return known;
    this.#values.set(fixture, placeholder);
    const value = evaluate();
    this.#values.set(fixture, value);
    return value;
  }
}
