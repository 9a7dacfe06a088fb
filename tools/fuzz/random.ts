import { createHash } from 'node:crypto';

/** The choices behind one input. The same seed and number give the same choices. */
export class Random {
  #state: number;

  constructor(seed: number, input: number) {
    this.#state = createHash('sha256').update(`${seed} ${input}`).digest().readUInt32BE() || 1;
  }

  /** From 0, and less than `limit`. */
  below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  /** True one time in `count`. */
  roll(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** How often to repeat something: mostly a few times, and now and then past any sensible limit. */
  size(): number {
    return this.roll(50) ? this.pick([300, 2_000, 20_000]) : this.pick([2, 3, 10, 40]);
  }

  /** Applies `change` one to four times. */
  changed<Value>(value: Value, change: (value: Value) => Value): Value {
    for (let left = this.pick([1, 1, 2, 4]); left > 0; left--) value = change(value);
    return value;
  }
}
