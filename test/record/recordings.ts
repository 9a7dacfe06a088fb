import fs from 'node:fs';
import path from 'node:path';
import { open } from '@test-receipt/receipt';
import { Project } from '../support/project.ts';

/** The two ways in which a receipt gets written: by `run`, and by a reporter in the runner's own process. */
export const RECORDINGS = {
  run: ['test-receipt', 'run', '--', 'mocha'],
  reporter: ['mocha', '--require', './node_modules/test-receipt/dist/mocha.js'],
};

export const TESTS = 200;

/** Its first test leaves the mark `began` in the home folder, and its last `ended`. */
export function markingProject() {
  const text = `const mark = (name) => require('node:fs').writeFileSync(process.env.HOME + '/' + name, '');
    it('begins', () => mark('began'));
    for (let n = 2; n < ${TESTS}; n++) it('goes on ' + n, () => {});
    it('ends', () => mark('ended'));`;
  return new Project({ 'test/marks.js': text, '.mocharc.json': '{ "timeout": 0, "reporter": "dot" }' }, ['mocha-11']);
}

/** Whether the mark was there. It is removed. */
export function takeMark(project: Project, name: 'began' | 'ended') {
  const file = path.join(project.env.HOME!, name);
  const isThere = fs.existsSync(file);
  fs.rmSync(file, { force: true });
  return isThere;
}

/** All that a reader would take for a receipt. It throws if one is torn. */
export function receiptsIn(folder: string) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
  return names.map((name) => {
    const { receipt } = open(fs.readFileSync(path.join(folder, name), 'utf8'), name);
    if (!receipt) throw new Error(`${name} is damaged`);
    return receipt;
  });
}
