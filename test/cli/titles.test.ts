import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { RECEIPTS_FORMATS, VERDICT_FORMATS } from '../../packages/cli/src/formats/index.ts';
import { escapeControls, makePrintable } from '../../packages/cli/src/terminal.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { aFinding, aSummary, aVerdict, rendered, shown } from './verdicts.ts';

const PIECES = [
  ['\n', '\r', '\r\n', '\u2028', '\u0085', '\0', '\t', '    ', '\u001b[2J', '\u009b', '\u202e', '😀'],
  ['\ufffe', '\uffff', '\udc00'],
  ['::error::', '::stop-commands::a', '##[error]', '##vso[task.complete]', '%0A', '%', ',', ':'],
  ['`', '```', '|', '\\', '\\|', '*a*', '# ', '- ', '[a](b)', '![a](b)', 'https://example.com', '@someone'],
  ['<', '>', '"', "'", '&', '&amp;', '<img src=x>', '</script>', '<!--', '</code>', ']]>', '$&'],
].flat();

const anyTitle = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 5 })
  .map((pieces) => `${pieces.join('')}end`);

/** The title in every field that a user's text reaches. */
async function outputsOf(title: string): Promise<Record<string, string>> {
  const failed = aTest('', { title: [title], file: title, status: 'failed', failure: title, project: title });
  const errors = [{ kind: title, message: title, file: title }];
  const skipped = aTest('', { title: [title, title], status: 'skipped', reason: title });
  const runtime = { name: title, version: title };
  const ofRun = { runner: title, version: title, directory: title, config: title, runtime, errors };
  const run = aRun([failed, skipped], { ...ofRun, filters: [title], disabledChecks: [title] });
  const { counts, tree } = aReceipt([run]);
  const receipt = aReceipt([run], {
    name: title,
    command: { argv: [title], directory: title, signal: title, startedAt: title, output: title },
    environment: { hash: title, parts: { [title]: title } },
    tree: { ...tree, commit: title, gitTree: title },
    replaced: { startedAt: title, exitCode: 1, passed: false, counts, sameTree: true, fixed: [failed] },
  });
  const parts = { file: title, line: 1, before: title, after: `${title}!`, details: [title], accepted: title };
  const requirements = [{ id: title, text: title, assertions: [{ test: title, file: title, line: 1, text: title }] }];
  const head = aSummary([failed], { runners: [title], commands: [title], commit: title });
  const judged = aVerdict([aFinding('test-removed', title, parts)], { requirements, head, base: head }, [failed]);

  const outputs: Record<string, string> = {};
  for (const format of Object.keys(VERDICT_FORMATS) as (keyof typeof VERDICT_FORMATS)[]) {
    outputs[format] = await rendered(format, judged, { verbose: true });
  }
  for (const format of Object.keys(RECEIPTS_FORMATS) as (keyof typeof RECEIPTS_FORMATS)[]) {
    outputs[`show ${format}`] = await shown(format, receipt, { verbose: true });
  }
  return outputs;
}

const markdown = new MarkdownIt({ html: true, linkify: true });
const asHtml = (format: string, output: string) => (format.endsWith('markdown') ? markdown.render(output) : output);
const tagsOf = (html: string) => html.match(/<[^\s>]*/g)!.filter((tag) => !/^<\/?(br|mark)$/.test(tag));
const commandsOf = (output: string) => output.split(/[\r\n]/).flatMap((line) => /^\s*::\w*/.exec(line) ?? []);
const escaped = (text: string) => markdown.utils.escapeHtml(makePrintable(text).trim());
const inXml = (text: string) =>
  makePrintable(text)
    .replaceAll('\ufffe', '\\ufffe')
    .replaceAll('\uffff', '\\uffff')
    .replace(/\udc00/gu, '\\udc00');

function testNamesIn(xml: string) {
  const names: string[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => name === 'testcase' && names.push(attributes.name!));
  parser.write(xml).close();
  return names;
}

test('every format keeps any title, path and message as text', async () => {
  const plain = await outputsOf('plain');
  const keepsAsText = async (title: string) => {
    const outputs = await outputsOf(title);
    for (const [format, output] of Object.entries(outputs)) {
      expect(output.replaceAll('\n', ''), format).not.toMatch(/[\p{Cc}\u2028\u202e]|##(vso)?\[/u);
      expect(commandsOf(output), format).toEqual(commandsOf(plain[format]!));
      if (!/markdown|html/.test(format)) continue;
      expect(tagsOf(asHtml(format, output)), format).toEqual(tagsOf(asHtml(format, plain[format]!)));
      if (format.endsWith('markdown')) expect(asHtml(format, output), format).toContain(escaped(title));
    }
    expect(markdown.utils.unescapeAll(outputs.html!.replaceAll('\\', '\\\\'))).toContain(
      `<h3>${escapeControls(title)}</h3>`,
    );
    expect(outputs.text).toContain(makePrintable(title));
    expect(decodeURIComponent(outputs.github!.split('\n')[1]!)).toContain(`::${makePrintable(title)}\n`);
    expect(JSON.parse(outputs.gitlab!)[0].description).toContain(makePrintable(title));
    expect(testNamesIn(outputs.junit!)).toEqual(['verdict', `${inXml(title)} (3fa1c2)`]);
    expect(testNamesIn(outputs['show junit']!)[0]).toBe(inXml(title));
    expect(JSON.parse(outputs.gitlab!)[0].location.path).toBe(title);
    expect(decodeURIComponent(/,file=([^,:]*),line=1::/.exec(outputs.github!)![1]!)).toBe(makePrintable(title));
    expect(JSON.parse(outputs.json!).findings[0]).toMatchObject({ message: title, file: title, details: [title] });
    expect(JSON.parse(outputs['show json']!).receipts[0].runs[0].tests[0]).toMatchObject({
      title: [title],
      file: title,
      failure: title,
    });
    expect(JSON.parse(outputs['show ctrf']!).results.tests[0]).toMatchObject({
      name: title,
      filePath: title,
      trace: title,
    });
    expect(outputs['show text']).toContain(makePrintable(`[${title}] ${title}`));
    expect(JSON.parse(/id="data">([^<]*)</.exec(outputs['show html']!)![1]!).tests[0][4]).toBe(title);
  };
  const examples = PIECES.map((piece): [string] => [`${piece}end`]);
  await fc.assert(fc.asyncProperty(anyTitle, keepsAsText), { seed: 6, numRuns: 200, examples });
});
