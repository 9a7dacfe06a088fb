// The project that the reporters' tests change: four tests of two functions, in any runner's dialect.
import fs from 'node:fs';
import path from 'node:path';
import { diff, openReceipt } from '../../packages/core/src/public.ts';
import { copyPackage, type Files, Project, rulesOf, temporaryFolder } from '../support/project.ts';
import type { Dialect, Settings } from './dialects.ts';

export const SOURCE = 'src/shapes.cjs';
export const AREA = 'test/area.test.js';
export const SCALE = 'test/scale.test.js';

const SOURCE_TEXT = 'exports.area = (a, b) => a * b;\nexports.scale = (a, by) => a * by;\n';
/** Fails 'area › of a square' alone. */
export const WRONG_AREA = { [SOURCE]: SOURCE_TEXT.replace('a * b', 'a && b && a + b') };

export function testFile({ name, header }: Dialect, body: string) {
  const source = name === 'vitest' ? `import shapes from '../${SOURCE}';` : `const shapes = require('../${SOURCE}');`;
  return `${header}\n${source}\n${body}\n`;
}

export function shapesFiles(dialect: Dialect): Record<string, string> {
  const { describe, test } = dialect;
  const line = (title: string, call: string, value: string) =>
    `${test}('${title}', () => { ${dialect.equal(`shapes.${call}`, value)} });`;
  const area = [
    `${describe}('area', () => {`,
    line('of a square', 'area(3, 3)', '9'),
    line('of a line', 'area(3, 0)', '0'),
    '});',
  ];
  return {
    [SOURCE]: SOURCE_TEXT,
    [AREA]: testFile(dialect, area.join('\n')),
    [SCALE]: testFile(dialect, [line('doubles', 'scale(4, 2)', '8'), line('halves', 'scale(4, 0.5)', '2')].join('\n')),
  };
}

export interface Change {
  files?: Files;
  /** In the file of the area tests. */
  edit?: [from: string, to: string];
  settings?: Settings;
  args?: string[];
  env?: Record<string, string>;
  input?: string;
}

/** One project for each version of a runner, so that base is recorded once and the runner's cache stays warm. */
export class Shapes {
  readonly project: Project;
  readonly #dialect: Dialect;
  #base?: Promise<string>;

  /** `version` is a folder of test/runners. */
  constructor(dialect: Dialect, version: string) {
    this.#dialect = dialect;
    // Vitest 5 needs a new Node, and Playwright starts much faster on one.
    const runners = ['vitest-5', 'playwright'].includes(version) ? [version, 'node-24'] : [version];
    this.project = new Project({ ...shapesFiles(dialect), ...dialect.config({}) }, runners);
    // As an install lays it out. Jest and Vitest would transform a linked package at every run.
    const installed = this.project.path('node_modules/test-receipt');
    fs.unlinkSync(installed);
    copyPackage(installed);
    // A linked Mocha looks for packages beside its real folder.
    Object.assign(this.project.env, {
      NO_COLOR: '1',
      NODE_PATH: this.project.path('node_modules'),
      TMPDIR: temporaryFolder('cache'),
    });
  }

  /** Runs the tests after one change to base. */
  async run({ files = {}, edit, settings = {}, args = [], env, input }: Change = {}) {
    const { project } = this;
    project.git('checkout', '--quiet', '.');
    project.git('clean', '--quiet', '--force', '-dx', '--exclude=node_modules');
    project.write({ ...this.#dialect.config(settings), ...files });
    if (edit) project.edit(AREA, ...edit);
    const result = await project.run([...this.#dialect.command, ...args], { env, input });
    const receipts = await receiptsIn(project.path('test-receipts'));
    const [run] = receipts.flatMap(({ runs }) => runs);
    return { ...result, receipts, receipt: receipts[0]!, run: run! };
  }

  /** `run`, and the verdict on it against base. */
  async judge(change: Change) {
    this.#base ??= this.run().then(() => this.#keepReceipts());
    const base = await this.#base;
    const result = await this.run(change);
    const verdict = await diff(base, this.#keepReceipts());
    return { ...result, verdict: verdict.verdict, rules: rulesOf(verdict) };
  }

  #keepReceipts() {
    const [from, to] = [this.project.path('test-receipts'), temporaryFolder('receipts')];
    if (fs.existsSync(from)) fs.cpSync(from, to, { recursive: true });
    return to;
  }
}

export function receiptsIn(folder: string) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return Promise.all(names.map((name) => openReceipt(path.join(folder, name))));
}

/** Each test of a run as `title: status (reason)`, sorted. */
export function outcomesOf({ tests }: { tests: { title: string[]; status: string; reason?: string }[] }) {
  return tests
    .map(({ title, status, reason }) => `${title.join(' › ')}: ${status}${reason ? ` (${reason})` : ''}`)
    .sort();
}
