import type { Counts } from '@test-receipt/receipt';
import type { Summary } from '@test-receipt/verify';

const OTHERS = { failed: 'failed', skipped: 'skipped', todo: 'todo', xfail: 'xfail', notRun: 'not run' } as const;

/** `1367 → 1365 passed, 1 skipped` */
export function tallyOf(head: Counts, base?: Counts): string {
  const passed = base && base.passed !== head.passed ? `${base.passed} → ${head.passed}` : head.passed;
  const others = Object.entries(OTHERS).flatMap(([status, word]) => {
    const count = head[status as keyof typeof OTHERS];
    return count > 0 ? `${count} ${word}` : [];
  });
  return [`${passed} passed`, ...others].join(', ');
}

/** `jest · exit 0 · 1367 → 1365 passed, 1 skipped` */
export function runLineOf({ runners, exitCode, counts }: Summary, base?: Summary): string {
  return [runners.join(', '), `exit ${exitCode ?? 'unknown'}`, tallyOf(counts, base?.counts)]
    .filter(Boolean)
    .join(' · ');
}
