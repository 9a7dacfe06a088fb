import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Judged } from '@test-receipt/core';
import { type Side, sideOf, summaryOf } from '@test-receipt/verify';
import { acceptCommandOf, factsOf, runLineOf } from './gist.ts';
import { findingsSection, requirementsSection } from './html-findings.ts';
import { type Content, Markup, markup } from './html-markup.ts';
import { countsSection, receiptsSection, testsSection } from './html-tests.ts';

export function renderVerdict({ verdict, head }: Judged): string {
  const side = sideOf(head);
  const accept = acceptCommandOf(verdict.findings);
  return page(`${verdict.verdict.toUpperCase()}: ${verdict.headline}`, [
    markup`<header class="verdict ${verdict.verdict}">
      <h1><span class="badge">${verdict.verdict}</span> ${verdict.headline}</h1><p>${factsOf(verdict)}</p>
    </header>`,
    countsSection(verdict.head, verdict.base),
    findingsSection(verdict.findings),
    accept && markup`<p class="hint">Intended? <code>${accept}</code></p>`,
    requirementsSection(verdict.requirements),
    testsSection(side),
    receiptsSection(side.intact, false),
  ]);
}

export function renderReceipts(side: Side): string {
  const summary = summaryOf(side)!;
  return page('Test receipt', [
    markup`<header class="verdict"><h1>Test receipt</h1><p>${runLineOf(summary)}</p></header>`,
    countsSection(summary),
    receiptsSection(side.intact, side.intact.length === 1),
    testsSection(side),
  ]);
}

/** page/ lies beside this file, and in dist/ beside its bundle. A browser hashes a script with LF for CRLF. */
function asset(name: string): Markup {
  return new Markup(readFileSync(path.join(import.meta.dirname, 'page', name), 'utf8').replaceAll('\r\n', '\n'));
}

/** The page's own policy lets it load nothing, and run nothing but its one script. */
function page(title: string, body: Content): string {
  const script = asset('test-list.js');
  const digest = createHash('sha256').update(script.source).digest('base64');
  const { source } = markup`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${asset('page.css')}</style>
  </head><body><main>${body}</main><script type="module">${script}</script></body></html>`;
  return `${source}\n`;
}
