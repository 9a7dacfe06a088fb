import { type Finding, formatLocation, type RequirementCoverage, type RuleName } from '@test-receipt/verify';
import { type Change, diffWordsWithSpace } from 'diff';
import { type Content, joinLines, markup, type Markup } from './html-markup.ts';
import { formatPlace, interleaveRules } from './summary.ts';

/** Marking the words that differ takes time in the square of the number of edits. */
const MAX_EDITS = 200;
const OPEN_FINDINGS = 50;
const OPEN_DETAILS = 12;
/** Of longer details, this many lines stay in view. */
const FIRST_DETAILS = 8;

/** The rules whose `after` is a fault that we made, and not head's text. */
const MUTANT_LABELS: Partial<Record<RuleName, [string, string]>> = {
  'wrong-fix-survived': ['the fix', 'the wrong fix'],
  'protection-lost': ['the source', 'the fault'],
};

export function renderFindings(findings: Finding[]): Content {
  if (findings.length === 0) return undefined;
  const inTurn = interleaveRules(findings);
  const [first, rest] = [inTurn.slice(0, OPEN_FINDINGS), inTurn.slice(OPEN_FINDINGS)];
  return markup`<section><h2>Findings <span class="count">${findings.length}</span></h2>
    ${first.map(renderFinding)}
    ${rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${rest.map(renderFinding)}</details>`}
  </section>`;
}

function renderFinding(finding: Finding): Markup {
  const { id, rule, level, message, details = [], advice, accepted } = finding;
  return markup`<article class="finding ${level}" id="${id}">
    <header>
      <span class="badge">${level}</span><b>${rule}</b><code>${formatPlace(finding)}</code><a href="#${id}">${id}</a>
    </header>
    <h3>${message}</h3>
    ${accepted !== undefined && markup`<p><b>Accepted:</b> ${accepted}</p>`}
    ${renderSideBySide(finding)}
    ${details.length > 0 && renderDetails(details)}
    ${advice && markup`<p class="advice">${advice}</p>`}
  </article>`;
}

function renderDetails(details: string[]): Markup {
  const renderBlock = (lines: string[]): Markup => markup`<pre>${renderText(lines.join('\n'))}</pre>`;
  if (details.length <= OPEN_DETAILS) return renderBlock(details);
  const rest = details.slice(FIRST_DETAILS);
  return markup`${renderBlock(details.slice(0, FIRST_DETAILS))}
    <details><summary>${rest.length} more lines</summary>${renderBlock(rest)}</details>`;
}

function renderText(text: string): Content {
  return joinLines(text.split(/\r?\n/));
}

function renderSideBySide({ rule, before, after }: Finding): Content {
  if (before === undefined && after === undefined) return undefined;
  const changes = before && after ? diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS }) : undefined;
  const renderWords = (side: 'removed' | 'added', words: Change[]): Content =>
    words.map((word) => {
      if (word[side]) return markup`<mark>${renderText(word.value)}</mark>`;
      return !word.added && !word.removed && renderText(word.value);
    });
  const renderPane = (label: string, side: 'removed' | 'added', text: string | undefined): Markup => {
    if (text === undefined)
      return markup`<figure class="empty"><figcaption>${label}</figcaption><pre><i>nothing</i></pre></figure>`;
    const content = changes ? renderWords(side, changes) : renderText(text);
    return markup`<figure class="${side}"><figcaption>${label}</figcaption><pre>${content}</pre></figure>`;
  };
  const mutantLabels = MUTANT_LABELS[rule];
  const [left, right] = mutantLabels ?? ['base', 'head'];
  return markup`<div class="sides ${mutantLabels && 'mutant'}">${renderPane(left, 'removed', before)}${renderPane(right, 'added', after)}</div>`;
}

export function renderRequirements(requirements: RequirementCoverage[] = []): Content {
  if (requirements.length === 0) return undefined;
  const rows = requirements.map(({ id, text, assertions }) => {
    const evidence = assertions.map(
      (each) =>
        markup`<p><code>${renderText(each.text)}</code><small>${formatLocation(each)} · ${each.test}</small></p>`,
    );
    const isCovered = assertions.length > 0;
    return markup`<tr class="${isCovered ? 'clear' : 'hold'}">
      <th scope="row"><span class="badge">${isCovered ? '✓' : '✗'} ${id}</span> ${text}</th>
      <td>${isCovered ? evidence : 'No passing test asserts it'}</td>
    </tr>`;
  });
  return markup`<section><h2>Requirements</h2><table>
    <thead><tr><th scope="col">Requirement</th><th scope="col">Asserted by</th></tr></thead>
    <tbody>${rows}</tbody>
  </table></section>`;
}
