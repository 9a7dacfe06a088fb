// What the page says of a real run: who signed it, which tree it was, and what went wrong.
import { createPublicKey } from 'node:crypto';
import fs from 'node:fs';
import { computeKeyId, exportSpki } from '../../packages/receipt/src/keys.ts';
import { expect, test } from 'vitest';
import { Project, temporaryFolder } from '../support/project.ts';
import { aShop, tipOf } from './sample-project.ts';

test('the signer is named, with whether it was checked', async () => {
  const shop = aShop();
  const [own, other] = [temporaryFolder('own'), temporaryFolder('other')];
  for (const folder of [own, other]) await shop.cli(['keygen', folder]);
  const env = { TEST_RECEIPT_SIGNING_KEY: fs.readFileSync(`${own}/private.pem`, 'utf8') };
  await shop.cli(['run', '--', 'node', '--test'], { env });
  const keyId = computeKeyId(exportSpki(createPublicKey(fs.readFileSync(`${own}/public.pem`))));

  const print = async (...args: string[]) => (await shop.cli(args)).stdout;
  expect(await print('show', '--format', 'html')).toContain(`${keyId}, not checked`);
  expect(await print('show', '--public-key', `${other}/public.pem`)).toContain(`${keyId}, not a trusted key`);
  expect(await print('verify', '--public-key', `${own}/public.pem`, '--format', 'html')).toContain(`${keyId}, trusted`);
  expect(await print('verify', '--public-key', `${other}/public.pem`)).toContain(`It is signed by ${keyId}`);
});

test('uncommitted work is not credited to the commit, and a removed test is shown as base had it', async () => {
  const shop = aShop();
  const commit = tipOf(shop).slice(0, 7);
  shop.edit('test/tax.test.js', "test('is a function', () => assert.ok(price.withTax));\n", '');
  const { stdout } = await shop.cli(['check', '--format', 'html', '--', 'node', '--test']);
  expect(stdout).toContain(`base <code>${commit}</code>`);
  expect(stdout).toContain(`head <code>${commit} + uncommitted changes</code>`);
  expect(stdout).toContain('test/tax.test.js:8 (base)');
  expect(stdout).toContain("<pre>test('is a function', () =&gt; assert.ok(price.withTax))</pre>");
  expect(stdout).toContain('<b>1</b> removed');
});

test("a syntax error and a failed deep comparison are shown with the runner's detail", async () => {
  const compares = `it('compares', () => {
  const long = 'x'.repeat(60);
  require('chai').expect({ long, cents: 100 }).to.deep.equal({ long, cents: 120 });
});
`;
  const project = new Project({ 'test/a.js': compares, 'broken.js': 'it("x", () => {);\n' }, [
    'mocha-12',
    'chai-sinon',
  ]);
  const show = async (file: string) => {
    await project.cli(['run', '--', 'mocha', file]);
    return (await project.cli(['show', '--format', 'html'])).stdout;
  };
  expect(await show('test/a.js')).toMatch(/\+ +\\?"?cents\\?"?: 100.*\\n- +\\?"?cents\\?"?: 120/);
  expect(await show('broken.js')).toContain('SyntaxError: Unexpected token');
});
