// A warm runner may fail for what an earlier run left in it, such as an open port or a stubbed function.
import { failedIn, type Outcome } from '../outcome.ts';

/** The trials whose failure in a warm runner does not count yet. */
export class Doubts<Trial> {
  private readonly failures = new Map<Trial, Outcome>();

  add(trial: Trial, outcome: Outcome): void {
    if (outcome.warm !== undefined && outcome.result !== 'passed') this.failures.set(trial, outcome);
  }

  /**
   * Those that count once head's tests pass in this process: the ones with a failed test. A compiler may remember an
   * earlier trial's types, and a crash or a hang may come of the process's age.
   */
  awaiting(warm: number | undefined): Trial[] {
    const waiting = [...this.failures].filter(([, outcome]) => outcome.warm === warm && failedIn(outcome).length > 0);
    return waiting.map(([trial]) => trial);
  }

  /** `outcome` is of head's tests. */
  clearBy({ result, warm }: Outcome): void {
    if (result === 'passed') for (const trial of this.awaiting(warm)) this.failures.delete(trial);
  }

  takeAll(): Trial[] {
    const trials = [...this.failures.keys()];
    this.failures.clear();
    return trials;
  }
}
