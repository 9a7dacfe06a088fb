import { countTests, type Status, STATUSES, type Test } from '@test-receipt/receipt';
import { formatLocation, type ReceiptSet, formatRunGroup, listTests, formatTitle } from '@test-receipt/verify';
import { toPrintableJson } from '../terminal.ts';
import { STATUS_WORDS } from './summary.ts';
import { type Content, markup, Markup } from './html-markup.ts';
import { selectRemarkable } from './receipt-facts.ts';

/** The tests are embedded as data. page/test-list.js makes elements only of those in view, so that any number stays quick. */
export function renderTests(side: ReceiptSet): Content {
  const tests = listTests(side);
  if (tests.length === 0) return undefined;
  const counts = countTests(tests);
  const renderChoice = (status: Status): Markup =>
    markup`<label><input type="checkbox" name="status" value="${status}"> ${STATUS_WORDS[status]} <span class="count">${counts[status]}</span></label>`;
  const used = STATUSES.filter((status) => counts[status] > 0);
  const data = toPrintableJson({ words: STATUS_WORDS, tests: buildRows(side, tests) }, 0).replaceAll('<', '\\u003c');
  return markup`<section><h2>Tests</h2>
    <form id="filter" role="search">
      <input type="search" name="words" aria-label="Search the tests" placeholder="Search titles and files">
      <div role="group" aria-label="Show only">${used.map(renderChoice)}</div>
    </form>
    <noscript>The list of tests needs JavaScript.</noscript>
    <ul id="test-list"></ul>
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
