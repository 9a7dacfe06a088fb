import type { Judged } from '@test-receipt/core';
import { sha256 } from '@test-receipt/receipt';
import type { Finding, Level } from '@test-receipt/verify';
import { toPrintableJson } from '../terminal.ts';
import { listPlainLines } from './finding-body.ts';

const SEVERITIES: Record<Level, string> = { hold: 'blocker', review: 'major', note: 'info' };
const ROOM = { lines: 4, width: 200 };

/** GitLab demands a place. A finding about the run as a whole is put at the file that started it. */
const NO_FILE = '.gitlab-ci.yml';

/** A code quality report. */
export function renderVerdict({ verdict }: Judged): string {
  return `${toPrintableJson(verdict.findings.map(toViolation))}\n`;
}

function toViolation(finding: Finding): object {
  const { id, rule, level, message, file, line, lineInBase } = finding;
  return {
    description: `${rule} (${id}): ${listPlainLines(finding, ROOM).join(' ')}`,
    check_name: rule,
    fingerprint: sha256(JSON.stringify([id, rule, message, file])),
    severity: SEVERITIES[level],
    location: { path: file ?? NO_FILE, lines: { begin: lineInBase ? 1 : (line ?? 1) } },
  };
}
