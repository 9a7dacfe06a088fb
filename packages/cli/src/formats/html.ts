import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Judged } from '@test-receipt/core';
import type { OpenedReceipt } from '@test-receipt/receipt';
import {
  type ReceiptSet,
  createReceiptSet,
  listRuns,
  summarize,
  type Summary,
  type Verdict,
} from '@test-receipt/verify';
import { renderFindings, renderRequirements } from './html-findings.ts';
import { type Content, markup, Markup } from './html-markup.ts';
import { renderCounts, renderReceiptFacts, renderSides, type Side } from './html-runs.ts';
import { renderTests } from './html-tests.ts';
import type { RenderOptions } from './index.ts';
import { describeNextStep, formatAcceptCommand } from './next-step.ts';
import { formatRunLine, formatSummaryLine } from './summary.ts';

/** On a wide screen, what ran stands beside the findings. On a narrow one it follows them, and the header links to it. */
export function renderVerdict(judged: Judged, options: RenderOptions): string {
  const { verdict } = judged;
  const head = createReceiptSet(judged.head);
  const sides = listSides(judged);
  const hasFindings = verdict.findings.length > 0;
  return renderPage(`${verdict.verdict.toUpperCase()}: ${verdict.headline}`, [
    markup`<header class="verdict ${verdict.verdict}">
      <h1><span class="badge">${verdict.verdict}</span> ${verdict.headline}</h1>
      <p>${formatSummaryLine(verdict)} ${sides.length > 0 && hasFindings && markup`<a href="#runs">What ran</a>`}</p>
      ${renderNextStep(verdict, options)}
    </header>`,
    markup`<div class="${hasFindings && 'columns'}">
      ${renderFindings(verdict.findings)}${sides.length > 0 && renderSides(sides)}
    </div>`,
    renderRequirements(verdict.requirements),
    renderTests(head),
    renderReceiptFacts(head.intact, false),
  ]);
}

function listSides({ verdict, base = [], head }: Judged): Side[] {
  const describeSide = (
    label: string,
    summary: Summary | undefined,
    opened: OpenedReceipt[],
    removed?: number,
  ): Side[] =>
    summary ? [{ label, summary, receipts: opened.filter((each) => each.receipt !== undefined), removed }] : [];
  return [
    ...describeSide('base', verdict.base, base),
    ...describeSide('head', verdict.head, head, verdict.removedTests),
  ];
}

function renderNextStep(verdict: Verdict, options: RenderOptions): Content {
  const [step, accept] = [describeNextStep(verdict), formatAcceptCommand(verdict, options)];
  return step && markup`<div class="next"><b>${step}</b> ${accept && markup`Intended? <code>${accept}</code>`}</div>`;
}

export function renderReceipts(side: ReceiptSet): string {
  const summary = summarize(side)!;
  return renderPage('Test receipt', [
    markup`<header class="verdict"><h1>Test receipt</h1><p>${formatRunLine(summary)}</p></header>`,
    markup`<section class="card" aria-label="Counts">${renderCounts({ label: 'tests', summary, receipts: side.intact })}</section>`,
    renderReceiptFacts(side.intact, side.intact.length === 1 || listRuns(side).some(({ errors }) => errors.length > 0)),
    renderTests(side),
  ]);
}

/** page/ lies beside this file, and in dist/ beside its bundle. A browser hashes a script with LF for CRLF. */
function readAsset(name: string): Markup {
  return new Markup(readFileSync(path.join(import.meta.dirname, 'page', name), 'utf8').replaceAll('\r\n', '\n'));
}

/** The page's own policy lets it load nothing, and run nothing but its one script. */
function renderPage(title: string, body: Content): string {
  const script = readAsset('test-list.js');
  const digest = createHash('sha256').update(script.source).digest('base64');
  const { source } = markup`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${readAsset('page.css')}</style>
  </head><body><main>${body}</main><script type="module">${script}</script></body></html>`;
  return `${source}\n`;
}
