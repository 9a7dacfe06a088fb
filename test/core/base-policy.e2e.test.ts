import { seal } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { readCommittedPolicy } from '../../packages/core/src/load-policy.ts';
import { Project } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';

const under = (policy: string) => aReceipt([aRun([aTest('adds')])], { files: { 'test-receipt.json': policy } });

function notCarried() {
  const receipt = under('');
  receipt.basis.files[0]!.length = undefined;
  return receipt;
}

test.each([
  ['is faulty', under('{ "protects": [] }'), 'there is no key "protects"'],
  ['its receipt does not carry', notCarried(), 'its receipt does not carry it'],
])('a policy of base that %s gives no verdict, and a way out that works', async (_, base, cause) => {
  const mended = '{ "protect": [] }';
  const project = new Project().write({
    'base.json': seal(base),
    'head.json': seal(under(mended)),
    'test-receipt.json': mended,
  });
  const { exit, stderr } = await project.cli(['diff', 'base.json', 'head.json']);
  expect([exit, stderr]).toEqual([2, expect.stringMatching(new RegExp(`${cause}.*name it with --policy`, 's'))]);
  expect(await project.json(['diff', 'base.json', 'head.json', '--policy', 'test-receipt.json'])).toMatchObject({
    verdict: 'review',
    findings: [{ rule: 'basis-changed', file: 'test-receipt.json' }],
  });
});

test('a policy whose text git lacks, as in a partial clone, is not taken for no policy', () => {
  const project = new Project({ 'test-receipt.json': '{ "acceptance": "approved" }' });
  const blob = project.git('rev-parse', 'HEAD:test-receipt.json').trim();
  project.write({ [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
  expect(() => readCommittedPolicy({ root: project.dir }, 'HEAD')).toThrow('Git cannot read test-receipt.json');
});
