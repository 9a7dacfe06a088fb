// Judges edits of test code in process, from receipts made as data.
import type { Run } from '@test-receipt/receipt';
import type { AcceptedFinding, Facts, Finding, Verdict } from '@test-receipt/verify';
import { describe, expect, test } from 'vitest';
import { judge } from '../../../support/judge.ts';
import { aReceiptOfCheckout, aRun, opened } from '../../../support/receipts.ts';
import { patchFile, readSide, type Side } from './diff.ts';
import type { SampleProject } from './projects.ts';
import { removeStatedReports, reportTests } from './reported-tests.ts';

/** Diffs are written as diff.ts says. Their `=>` lines state what the runner reports: see reported-tests.ts. */
export interface Change {
  /** The diff of the project's test file, below its imports. */
  diff?: string;
  /** Diffs of whole files, by path. Of a file that the project has, a part is enough. An empty side has no file. */
  files?: Record<string, string>;
  /** Files of `files` that git takes for moved: the path in head, by the path in base. */
  moved?: Record<string, string>;
  /** What the runner reports in head besides its tests. */
  headRun?: Partial<Run>;
}

export interface Edit extends Change {
  title: string;
  /** All findings, as `summarizeFindings` writes them. */
  findings: string[];
}

const COLLECTED_FILE = /\.(test|spec)\.[jt]sx?$|(^|\/)test_\w+\.py$/;
const MAX_SUMMARY_LENGTH = 100;

export function testEdits(project: SampleProject, edits: Edit[]): void {
  describe(project.name, () => {
    test.each(edits.map((edit) => [edit.title, edit] as const))('%s', async (_, edit) => {
      const findings = await judgeEdit(project, edit);
      expect(summarizeFindings(findings), JSON.stringify(findings, null, 1)).toEqual(edit.findings);
    });
  });
}

export async function judgeEdit(
  project: SampleProject,
  edit: Change,
  accepted?: AcceptedFinding[],
): Promise<Finding[]> {
  return (await judgeEditInFull(project, edit, accepted)).findings;
}

export function judgeEditInFull(project: SampleProject, edit: Change, accepted?: AcceptedFinding[]): Promise<Verdict> {
  const record = (side: Side) => {
    const { files, run } = buildSide(project, edit, side);
    return opened(aReceiptOfCheckout([run], files));
  };
  const change = project.hasCheckout ? buildChange(project, edit) : undefined;
  return judge({ base: record('base'), head: record('head'), location: '.', accepted, change });
}

/** The project as a command in its checkout judges it: with the text of all files that an edit changes. */
export function inCheckout(project: SampleProject): SampleProject {
  return { ...project, name: `${project.name}, in its checkout`, hasCheckout: true };
}

export function buildChange(project: SampleProject, edit: Change): NonNullable<Facts['change']> {
  const [base, head] = [buildSide(project, edit, 'base').files, buildSide(project, edit, 'head').files];
  const pick = (files: Record<string, string>, path: string) =>
    path in files ? { path, text: files[path] } : undefined;
  const moved = edit.moved ?? {};
  const paths = Object.keys({ ...base, ...head }).filter((path) => !Object.values(moved).includes(path));
  const files = paths
    .filter((path) => base[path] !== head[path])
    .map((path) => ({ base: pick(base, path), head: pick(head, moved[path] ?? path) }));
  const imported = paths.filter((path) => base[path] === head[path]).map((path) => ({ path, text: base[path] }));
  return { files, imported };
}

/** The files of one side, and the run that the project's runner would report on them. */
export function buildSide(project: SampleProject, edit: Change, side: Side) {
  const texts = new Map(Object.entries(project.files));
  if (edit.diff) texts.set(project.testFile, project.imports + readSide(edit.diff, side));
  for (const [path, diff] of Object.entries(edit.files ?? {})) {
    const given = project.files[path];
    const text = given ? patchFile(given, diff, side) : readSide(diff, side);
    if (text === '') texts.delete(path);
    else texts.set(path, text);
  }

  const collected = [...texts].filter(([path]) => COLLECTED_FILE.test(path));
  const tests = collected.flatMap(([path, text]) => reportTests(project.runner, path, text));
  return {
    files: Object.fromEntries([...texts].map(([path, text]) => [path, removeStatedReports(text)])),
    run: aRun(tests, { runner: project.runner, config: project.config, ...(side === 'head' && edit.headRun) }),
  };
}

/** Findings that read the same, as those on several rows of one table do, count once. */
export function summarizeFindings(findings: Finding[]): string[] {
  return [...new Set(findings.map(summarizeFinding))];
}

/** Level and rule, and then the code that the finding points at, or else its message, cut to fit a line. */
function summarizeFinding({ level, rule, message, before, after }: Finding): string {
  // Of a removed test, the message says more than the code.
  const old = rule === 'test-removed' ? undefined : before;
  const subject = after ? `, now: ${after}` : old ? `, was: ${old}` : `: ${message}`;
  const summary = `${level} ${rule}${subject}`.replace(/\s+/g, ' ').trim();
  return summary.length > MAX_SUMMARY_LENGTH ? `${summary.slice(0, MAX_SUMMARY_LENGTH - 1)}…` : summary;
}
