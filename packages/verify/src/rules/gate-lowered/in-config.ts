// `gate-lowered` for config files, scripts, CI jobs and hooks.
import { compileGlobs, groupBy } from '@test-receipt/receipt';
import type { GateKind } from '@test-receipt/source';
import { locateKeyChange, type LoweredGate } from '../../config/key-change.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { recallConfigFinding, showKeyChanges } from '../reporting/config-keys.ts';

export const GATE_MESSAGES: Record<GateKind, string> = {
  threshold: 'A coverage threshold was lowered',
  measuring: 'Coverage is no longer measured, so its threshold is not checked',
  'coverage-scope': 'More code is left out of coverage',
  retries: 'A failing test gets more tries',
  timeout: 'A test gets more time',
  warnings: 'Fewer warnings are errors',
  verdict: "test-receipt's verdict stops less",
};

const FATES = {
  gone: 'no longer runs',
  'may-fail': 'may now fail unnoticed',
  'switched-off': 'is switched off',
  'not-on-pull-requests': 'no longer runs on every pull request',
};

export function* reportLoweredGates(comparison: Comparison): Iterable<RawFinding> {
  const { config, policy, reading } = comparison;
  const isProtected = compileGlobs(policy.protect);
  for (const [file, all] of groupBy(config.lowered, (each) => locateKeyChange(each).file)) {
    const formerly = recallConfigFinding(file, comparison);
    // The hold on a protected file shows these keys.
    const coveredBy = isProtected(file) && reading.changed.includes(file) ? 'basis-changed' : undefined;
    // One edit of a key may lower several gates, and is one finding.
    const byPlace = groupBy(all, locateKeyChange);
    const byMessage = groupBy(byPlace.values(), (gates) => [...new Set(gates.map(describeGate))].join('. '));
    for (const [message, gates] of byMessage)
      yield { file, message, ...showKeyChanges(gates.flat()), formerly, coveredBy };
  }
  for (const file of config.broken)
    yield { file, message: 'A file that ran checks is now broken', details: [config.faults.get(file)!] };
}

function describeGate(gate: LoweredGate): string {
  if (!('step' in gate)) return GATE_MESSAGES[gate.how];
  const subject = gate.step.kind === 'receipt' ? 'test-receipt' : 'A check';
  const isInScript = locateKeyChange(gate).key.startsWith('scripts.') || gate.arena === 'script';
  return `${subject} in ${isInScript ? 'a script' : gate.arena === 'ci' ? 'CI' : 'a hook'} ${FATES[gate.how]}`;
}
