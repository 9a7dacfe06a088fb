import { countTests, type IntactReceipt, STATUSES, type Test } from '@test-receipt/receipt';
import {
  formatLocation,
  type ReceiptSet,
  formatRunGroup,
  type Summary,
  listTests,
  formatTitle,
} from '@test-receipt/verify';
import { toPrintableJson } from '../terminal.ts';
import { STATUS_WORDS } from './summary.ts';
import { type Content, markup, Markup } from './html-markup.ts';
import { describeReceipt, selectRemarkable } from './receipt-facts.ts';

/** One bar for each side, on one scale. */
export function renderCounts(head: Summary | undefined, base?: Summary): Content {
  if (!head) return undefined;
  const scale = Math.max(head.counts.collected, base?.counts.collected ?? 0);
  const renderBar = (label: string, { counts, commit }: Summary): Markup => {
    const used = STATUSES.filter((status) => counts[status] > 0);
    const parts = used.map((status) => markup`<i class="${status}" style="flex-grow:${counts[status]}"></i>`);
    const words = used.map(
      (status) => markup`<li class="${status}"><b>${counts[status]}</b> ${STATUS_WORDS[status]}</li>`,
    );
    return markup`<div class="side">
      <span>${label} <code>${commit?.slice(0, 7)}</code></span>
      <div class="bar" aria-hidden="true">
        ${parts}${scale > counts.collected && markup`<i class="lack" style="flex-grow:${scale - counts.collected}"></i>`}
      </div>
      <ul>${used.length > 0 ? words : markup`<li>no tests</li>`}</ul>
    </div>`;
  };
  // A change that is not committed yet has base's commit.
  const changed = head.commit === base?.commit ? { ...head, commit: undefined } : head;
  return markup`<section class="counts" aria-label="Counts">
    ${base ? [renderBar('base', base), renderBar('head', changed)] : renderBar('tests', head)}
  </section>`;
}

/** The tests are embedded as data. page/test-list.js makes elements only of those in view, so that any number stays quick. */
export function renderTests(side: ReceiptSet): Content {
  const tests = listTests(side);
  if (tests.length === 0) return undefined;
  const counts = countTests(tests);
  const renderChoice = (value: string, label: string, count: number): Markup =>
    markup`<label><input type="radio" name="status" value="${value}" ${!value && 'checked'}> ${label} <span class="count">${count}</span></label>`;
  const used = STATUSES.filter((status) => counts[status] > 0);
  const data = toPrintableJson({ words: STATUS_WORDS, tests: buildRows(side, tests) }, 0).replaceAll('<', '\\u003c');
  return markup`<section><h2>Tests</h2>
    <form id="filter" role="search">
      <input type="search" name="words" aria-label="Search the tests" placeholder="Search titles and files">
      <div role="radiogroup" aria-label="Status">
        ${renderChoice('', 'all', tests.length)}${used.map((status) => renderChoice(status, STATUS_WORDS[status], counts[status]))}
      </div>
    </form>
    <noscript>The list of tests needs JavaScript.</noscript>
    <ul id="tests"></ul>
    <p class="pager"><span id="found" role="status"></span><button id="more" type="button" hidden>Show more</button></p>
    <script type="application/json" id="data">${new Markup(data)}</script>
  </section>`;
}

function buildRows({ runGroups }: ReceiptSet, tests: Test[]): string[][] {
  const runGroupNames = new Map<Test, string>();
  for (const runGroup of runGroups.length > 1 ? runGroups : []) {
    const name = formatRunGroup(runGroup);
    for (const test of runGroup.tests) runGroupNames.set(test, name);
  }
  return [...new Set([...selectRemarkable(tests), ...tests])].map((test) => {
    const { status, attempts, durationMs, failure, reason } = test;
    const about = [formatLocation(test), runGroupNames.get(test), attempts && `${attempts} attempts`];
    const time = durationMs === undefined ? '' : `${Math.round(durationMs)} ms`;
    return [status, formatTitle(test), about.filter(Boolean).join(' · '), time, failure ?? reason ?? ''];
  });
}

export function renderReceiptFacts(receipts: IntactReceipt[], isOpen: boolean): Content {
  if (receipts.length === 0) return undefined;
  const blocks = receipts.map(({ file, receipt }) => {
    const facts = describeReceipt(receipt).map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`);
    return markup`<details ${isOpen && 'open'}><summary>${file}</summary><dl>${facts}</dl></details>`;
  });
  return markup`<section><h2>Receipts</h2>${blocks}</section>`;
}
