// The part of the page that says what ran: counts, commit, command, environment and signer, for each side.
import { type IntactReceipt, STATUSES } from '@test-receipt/receipt';
import type { Summary } from '@test-receipt/verify';
import { type Content, joinLines, markup, type Markup } from './html-markup.ts';
import { describeEnvironment, describeReceipt, describeSigner, type Fact } from './receipt-facts.ts';
import { formatCommit, STATUS_WORDS } from './summary.ts';

export interface Side {
  label: string;
  summary: Summary;
  receipts: IntactReceipt[];
  /** How many of base's tests this side no longer has. */
  removed?: number | undefined;
}

/** The bars share one scale. */
export function renderSides(sides: Side[]): Markup {
  const scale = Math.max(...sides.map(({ summary }) => summary.counts.collected));
  const renderSide = (side: Side): Markup =>
    markup`<div class="side">
      <h3>${side.label} <code>${formatCommit(side.summary)}</code></h3>
      ${renderCounts(side, scale)}${renderFacts(listSideFacts(side))}
    </div>`;
  return markup`<section id="runs"><h2>What ran</h2><div class="card">${sides.map(renderSide)}</div></section>`;
}

export function renderCounts({ summary: { counts }, removed = 0 }: Side, scale: number = counts.collected): Markup {
  const used = STATUSES.filter((status) => counts[status] > 0);
  const fewer = scale - counts.collected;
  const parts = used.map((status) => markup`<i class="${status}" style="flex-grow:${counts[status]}"></i>`);
  const words = used.map(
    (status) => markup`<li class="${status}"><b>${counts[status]}</b> ${STATUS_WORDS[status]}</li>`,
  );
  return markup`<div class="bar" aria-hidden="true">
      ${parts}${fewer > 0 && markup`<i class="lack" style="flex-grow:${fewer}"></i>`}
    </div>
    <ul class="legend">
      ${used.length > 0 ? words : markup`<li>no tests</li>`}
      ${fewer > 0 && markup`<li><i class="lack"></i> <b>${fewer}</b> fewer</li>`}
      ${removed > 0 && markup`<li class="removed"><b>${removed}</b> removed</li>`}
    </ul>`;
}

/** Shards repeat their environment and often their signer, so each distinct value stands once. */
function listSideFacts({ summary, receipts }: Side): Fact[] {
  return [
    ['command', ...summary.commands],
    ['environment', ...new Set(receipts.map(({ receipt }) => describeEnvironment(receipt)))],
    ['signer', ...new Set(receipts.map(describeSigner))],
  ];
}

function renderFacts(facts: Fact[]): Markup {
  return markup`<dl>${facts.map(([label, ...lines]) => markup`<dt>${label}</dt><dd>${joinLines(lines)}</dd>`)}</dl>`;
}

export function renderReceiptFacts(receipts: IntactReceipt[], isOpen: boolean): Content {
  if (receipts.length === 0) return undefined;
  const renderReceipt = (each: IntactReceipt): Markup =>
    markup`<details ${isOpen && 'open'}><summary>${each.file}</summary>${renderFacts(describeReceipt(each))}</details>`;
  return markup`<section><h2>Receipts</h2>${receipts.map(renderReceipt)}</section>`;
}
