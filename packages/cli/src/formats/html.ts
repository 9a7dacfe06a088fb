import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Judged } from '@test-receipt/core';
import { type ReceiptSet, createReceiptSet, summarize } from '@test-receipt/verify';
import { formatAcceptCommand, formatRunLine, formatSummaryLine } from './summary.ts';
import { renderFindings, renderRequirements } from './html-findings.ts';
import { type Content, markup, Markup } from './html-markup.ts';
import { renderCounts, renderReceiptFacts, renderTests } from './html-tests.ts';

export function renderVerdict({ verdict, head }: Judged): string {
  const side = createReceiptSet(head);
  const accept = formatAcceptCommand(verdict.findings);
  return renderPage(`${verdict.verdict.toUpperCase()}: ${verdict.headline}`, [
    markup`<header class="verdict ${verdict.verdict}">
      <h1><span class="badge">${verdict.verdict}</span> ${verdict.headline}</h1><p>${formatSummaryLine(verdict)}</p>
    </header>`,
    renderCounts(verdict.head, verdict.base),
    renderFindings(verdict.findings),
    accept && markup`<p class="hint">Intended? <code>${accept}</code></p>`,
    renderRequirements(verdict.requirements),
    renderTests(side),
    renderReceiptFacts(side.intact, false),
  ]);
}

export function renderReceipts(side: ReceiptSet): string {
  const summary = summarize(side)!;
  return renderPage('Test receipt', [
    markup`<header class="verdict"><h1>Test receipt</h1><p>${formatRunLine(summary)}</p></header>`,
    renderCounts(summary),
    renderReceiptFacts(side.intact, side.intact.length === 1),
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
