// Runs the Jest example green in a temporary copy, makes it falsely green, and shows the verdict.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const root = path.join(import.meta.dirname, '..');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-demo-'));
const project = path.join(folder, 'bill');
const PROGRAMS = { jest: 'node_modules/jest/bin/jest.js', 'test-receipt': 'node_modules/test-receipt/dist/bin.cjs' };

function copyExample() {
  fs.cpSync(path.join(import.meta.dirname, 'jest'), project, {
    recursive: true,
    filter: (file) => !file.endsWith('node_modules'),
  });
  fs.mkdirSync(path.join(project, 'node_modules'));
  const packages = { jest: path.join(root, 'test/runners/jest-30/node_modules/jest'), 'test-receipt': root };
  for (const [name, target] of Object.entries(packages)) {
    fs.symlinkSync(fs.realpathSync(target), path.join(project, 'node_modules', name), 'junction');
  }
}

function run(expectedExit, program, ...args) {
  console.log(`\n$ ${[program, ...args].join(' ')}`);
  const { status } = spawnSync(process.execPath, [PROGRAMS[program], ...args], { cwd: project, stdio: 'inherit' });
  console.log(`(exit ${status})`);
  if (status !== expectedExit) throw new Error(`${program} should have exited ${expectedExit}.`);
}

function edit(file, from, to) {
  const text = fs.readFileSync(path.join(project, file), 'utf8');
  fs.writeFileSync(path.join(project, file), text.replace(from, to));
  console.log(`\n  ${file}\n  - ${from}\n  + ${to}`);
}

try {
  copyExample();
  console.log('1. The tests pass, and leave a receipt.');
  run(0, 'jest');
  run(0, 'test-receipt', 'verify');
  fs.renameSync(path.join(project, 'test-receipts'), path.join(folder, 'base'));

  console.log('\n2. A change loses the odd cents, and the tests that notice are made to keep quiet.');
  edit('bill.js', 'share + (n < cents % people ? 1 : 0)', 'share');
  edit('bill.test.js', 'toEqual([334, 333, 333])', 'toBeDefined()');
  edit('bill.test.js', "test('loses no cent'", "test.skip('loses no cent'");
  run(0, 'jest');

  console.log('\n3. Jest is green again. The receipts show that it proves less.');
  run(1, 'test-receipt', 'diff', '../base', 'test-receipts');
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
