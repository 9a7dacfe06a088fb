import { type Finding, formatLocation, type RequirementCoverage } from '@test-receipt/verify';
import { type Change, diffWordsWithSpace } from 'diff';
import { type Content, markup, Markup } from './html-markup.ts';

/** Marking the words that differ takes time in the square of the number of edits. */
const MAX_EDITS = 200;
const OPEN_FINDINGS = 50;
const OPEN_DETAILS = 12;

export function renderFindings(findings: Finding[]): Content {
  if (findings.length === 0) return undefined;
  const [first, rest] = [findings.slice(0, OPEN_FINDINGS), findings.slice(OPEN_FINDINGS)];
  return markup`<section><h2>Findings <span class="count">${findings.length}</span></h2>
    ${first.map(renderFinding)}
    ${rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${rest.map(renderFinding)}</details>`}
  </section>`;
}

function renderFinding(finding: Finding): Markup {
  const { id, rule, level, message, details = [], accepted } = finding;
  const block = markup`<pre>${renderText(details.join('\n'))}</pre>`;
  const folded = markup`<details><summary>${details.length} lines</summary>${block}</details>`;
  return markup`<article class="finding ${level}" id="${id}">
    <header>
      <span class="badge">${level}</span><b>${rule}</b><code>${formatLocation(finding)}</code><a href="#${id}">${id}</a>
    </header>
    <h3>${message}</h3>
    ${accepted !== undefined && markup`<p><b>Accepted:</b> ${accepted}</p>`}
    ${renderSideBySide(finding)}
    ${details.length > 0 && (details.length > OPEN_DETAILS ? folded : block)}
  </article>`;
}

function renderText(text: string): Content {
  return text.split(/\r?\n/).map((line, n) => [n > 0 && new Markup('<br>'), line]);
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
    if (text === undefined) return markup`<figure><figcaption>${label}</figcaption><pre><i>nothing</i></pre></figure>`;
    const content = changes ? renderWords(side, changes) : renderText(text);
    return markup`<figure class="${side}"><figcaption>${label}</figcaption><pre>${content}</pre></figure>`;
  };
  const [left, right] = rule === 'wrong-fix-survived' ? ['the fix', 'the wrong fix'] : ['base', 'head'];
  return markup`<div class="sides">${renderPane(left, 'removed', before)}${renderPane(right, 'added', after)}</div>`;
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
