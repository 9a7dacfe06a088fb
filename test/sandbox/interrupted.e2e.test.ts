import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { killGroup } from '../support/processes.ts';
import { LACKS } from '../support/platform.ts';
import { rulesOf, temporaryFolder } from '../support/project.ts';
import { checked, listKeptCopies, scratchesOf, shop, skipOne, stateOf } from '../core/checked-project.ts';

/** Starts a check, and waits until base's first test, which waits once, is under way. */
async function checkStuckInBase() {
  const marker = path.join(temporaryFolder('marker'), 'pid');
  const waiting = `it('waits', function (done) {
  const fs = require('node:fs');
  if (!__dirname.includes('test-receipt-scratch') || fs.existsSync(${JSON.stringify(marker)})) return done();
  this.timeout(0);
  fs.writeFileSync(${JSON.stringify(marker)}, String(process.pid));
  setInterval(() => {}, 1000);
});
`;
  const project = skipOne(shop({ 'test/a.js': waiting }));
  const before = stateOf(project);
  const check = project.startGroup(['test-receipt', 'check', '--', 'mocha']);
  const ended = once(check, 'exit');
  await vi.waitUntil(() => fs.existsSync(marker) && fs.statSync(marker).size > 0, { timeout: 120_000 });
  return { project, before, ended, pid: check.pid!, runner: Number(fs.readFileSync(marker, 'utf8')) };
}

const WHOLE_BASE = { verdict: 'hold', base: { completed: true, counts: { passed: 3 } } };

describe('a check that is interrupted in base', () => {
  it.skipIf(LACKS.signals).for(['SIGINT', 'SIGTERM'])(
    'ends by %s, removes its scratch checkout and stores nothing',
    async (signal) => {
      const { project, before, ended, pid } = await checkStuckInBase();
      process.kill(pid, signal);
      expect(await ended).toEqual([null, signal]);
      expect([stateOf(project), scratchesOf(project)]).toEqual([before, []]);
      expect(listKeptCopies(project.env.TMPDIR!)).toHaveLength(1);
      expect(await checked(project)).toMatchObject(WHOLE_BASE);
    },
  );

  it('by a kill leaves the checkout as it was, and the next check sweeps up', async () => {
    const { project, before, ended, pid } = await checkStuckInBase();
    killGroup(pid);
    await ended;
    expect(stateOf(project)).toEqual(before);
    expect(scratchesOf(project)).toHaveLength(1);
    expect(listKeptCopies(project.env.TMPDIR!)).toEqual([]);
    const verdict = await checked(project);
    expect([verdict, rulesOf(verdict), scratchesOf(project)]).toMatchObject([WHOLE_BASE, ['newly-skipped'], []]);
  });

  it('by the death of its runner does not store that run', async () => {
    const { project, ended, runner } = await checkStuckInBase();
    process.kill(runner, 'SIGKILL');
    await ended;
    expect(await checked(project)).toMatchObject(WHOLE_BASE);
  });
});
