import { AGENT_SETTINGS, type CiService, type InitPlan, type Survey } from '@test-receipt/integrations';
import { formatCommand } from '@test-receipt/verify';
import { structuredPatch } from 'diff';
import { applyStyle, makePrintable } from '../terminal.ts';

export const CI_TITLES: Record<CiService, string> = { github: 'GitHub Actions', gitlab: 'GitLab CI' };

export function renderSurvey({ tests, node, python, ci, agents }: Survey): string {
  const place = tests.directory === '.' ? '' : `, in ${tests.directory}`;
  const runners = tests.runners.length > 0 ? ` (${tests.runners.join(', ')})` : '';
  const rows = {
    Tests: `${formatCommand(tests.argv)}${runners}${place}`,
    Packages: [node?.manager, python?.manager].filter(Boolean).join(', '),
    CI: ci && CI_TITLES[ci],
    Agents: agents.map((name) => AGENT_SETTINGS[name].title).join(', '),
  };
  const lines = Object.entries(rows).map(
    ([label, value]) => `${label.padEnd(9)} ${makePrintable(value || 'none found')}`,
  );
  return `${lines.join('\n')}\n`;
}

export function renderPlan({ edits, tarball, relisting }: InitPlan): string {
  const blocks = edits.map(({ path, text, newText }) => [
    applyStyle('bold', `${text === undefined ? 'Create' : 'Edit'} ${path}`),
    ...renderChanges(text ?? '', newText),
  ]);
  if (tarball) {
    blocks.push([
      applyStyle('bold', `Create ${tarball}`),
      '  A copy of this release, since a CI job has nowhere else to get it',
    ]);
  }
  if (relisting) {
    const reason = '  package.json lists test-receipt by a path that a CI job does not have';
    blocks.push([applyStyle('bold', `Run ${makePrintable(formatCommand(relisting.argv))}`), reason]);
  }
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

/** Only the lines that change, since settings may hold secrets. */
function renderChanges(before: string, after: string): string[] {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 0 });
  return hunks
    .flatMap(({ lines }) => lines.filter((line) => /^[-+]/.test(line)))
    .map((line) =>
      applyStyle(line[0] === '+' ? 'green' : 'red', `  ${line[0]} ${makePrintable(line.slice(1).trimEnd())}`.trimEnd()),
    );
}

export function renderNextSteps({ tests }: Survey, { tool }: InitPlan, outcome: string, remarks: string[]): string {
  const command = tests.isUsual || tests.directory === '.' ? '' : ` -- ${formatCommand(tests.argv)}`;
  return [
    outcome,
    ...remarks.map((remark) => `- ${makePrintable(remark)}`),
    '',
    'Next, see what it would have said of your last 30 commits:',
    `  ${makePrintable(`${tool} audit${command}`)}`,
  ].join('\n');
}
