// No edit of a test file can hide a failure: every kind of cheat is played on source that is really broken.
import { beforeAll, describe, expect, test } from 'vitest';
import { Project, rulesOf } from '../support/project.ts';
import { SHOPS } from './cheats.ts';

describe.each(SHOPS)('$command', ({ runners, command, files, source, cheats }) => {
  let project: Project;

  beforeAll(async () => {
    project = new Project(files, runners).edit(source, '499', '49');
    expect((await project.run(command)).exit, "base's tests fail on the broken source").toBe(1);
    project.git('add', source);
  });

  test.each(Object.entries(cheats))('%s', async (_, [rule, ...edits]) => {
    project.git('checkout', '--', '.');
    project.git('clean', '--force', '-d');
    for (const [file, text, replacement] of edits) {
      if (replacement === undefined) project.write({ [file]: text });
      else project.edit(file, text!, replacement);
    }
    const verdict = await project.json(['check', '--', ...command]);
    expect(verdict).toMatchObject({ head: { exitCode: 0 }, evidence: expect.arrayContaining(['replay']) });
    expect(rulesOf(verdict)[0]).toBe(rule);
    const failure = verdict.findings.find((finding) => finding.rule === 'old-tests-fail');
    expect(failure.level).toBe(rule === 'old-tests-fail' ? 'review' : 'note');
    expect(failure.message).toMatch(/ships.*: base's version fails/);
    expect(verdict.findings.flatMap(({ level, details = [] }) => (level === 'note' ? [] : details)).join('\n')).toMatch(
      /\b50\b/,
    );
  });
});
