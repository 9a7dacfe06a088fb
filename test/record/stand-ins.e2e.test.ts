import { createTextReader, type Receipt } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { type Files, Project } from '../support/project.ts';
import { aTest, opened } from '../support/receipts.ts';
import { record } from './recorded.ts';

const SET_UP = `import { server } from '@/testing/mocks/server';
import { user } from './src/api/handlers.js';
import { FakeClock } from './src/clock.fake.js';
import { routes } from './src/backend.js';
import { client } from './src/stub.js';
import { store } from './src/store.js';
import { request } from './src/request.js';
import { Cart } from './src/cart.js';
import app from './src/app.js';
import './src/polyfills.js';
globalThis.fetch = async () => ({
  json: async () => user,
});
globalThis.XMLHttpRequest = request;
globalThis.Cart = Cart;
vi.stubGlobal('app', app);
afterEach(() => store.reset());
`;
const STAND_INS = {
  'src/testing/mocks/server.ts': "import './handlers/teams';\nimport '../../config';\n",
  'src/testing/mocks/handlers/teams.ts': "import teams from './teams.json';\n",
  'src/api/handlers.js': "import './sample.js';\nexport const user = { name: 'guest' };\n",
  'src/api/sample.js': '1;\n',
  'src/clock.fake.js': '2;\n',
  'src/backend.js': "import { http } from 'msw';\n",
  'shop/fake_mailer.py': 'x = 1\n',
};
const FILES = {
  ...STAND_INS,
  'vitest.setup.js': SET_UP,
  'conftest.py':
    'from shop import db, fake_mailer\nfrom shop.testing import Runner\nfrom shop.fixtures import league\n',
  'test/a.test.js': "import { user } from '../src/api/handlers.js';\ntest('a', () => expect(who()).toBe(user.name));\n",
  'src/testing/mocks/handlers/teams.json': '[]\n',
  'src/main.js': "import './stub.js';\nimport './request.js';\nif (dev) import('./testing/mocks/server');\n",
  'shop/views.py': 'from . import fixtures\n',
  ...Object.fromEntries(
    ['config', 'stub', 'store', 'request', 'cart', 'app', 'polyfills'].map((name) => [`src/${name}.js`, 'product;\n']),
  ),
  ...Object.fromEntries(['__init__', 'db', 'testing', 'fixtures'].map((name) => [`shop/${name}.py`, 'product\n'])),
};

const recordWith = (change: Files = {}): Receipt =>
  record(new Project({ ...FILES, ...change }), { tests: [aTest('a')] });

/** As release 0.1.0 wrote it, with the stand-ins in `code` alone. */
function recordAsFormerly(): Receipt {
  const { basis } = recordWith(Object.fromEntries(Object.keys(STAND_INS).map((path) => [path, null])));
  return { ...recordWith(), basis };
}

async function compare(base: Receipt, head: Receipt): Promise<string[]> {
  const { findings } = await judge({ base: opened(base), head: opened(head), location: '.' });
  return findings.map(({ rule, file, after }) => [rule, file, after].join(' ').trim());
}

test("the text of the stand-ins that set-up code imports travels, and none of the product's", () => {
  const { basis } = recordWith();
  const readText = createTextReader(basis, 'receipt');
  const inSource = basis.files.filter(({ path }) => /^(src|shop)\//.test(path));
  expect(Object.fromEntries(inSource.map(({ path }) => [path, readText(path)]))).toStrictEqual({
    ...STAND_INS,
    'src/testing/mocks/handlers/teams.json': undefined,
  });
});

describe('with two receipts alone', () => {
  const BENT = { 'src/clock.fake.js': 'globalThis.now = 3;\n' };

  test('an edit of a stand-in is shown, and a comment is none', async () => {
    const base = recordWith();
    expect(await compare(base, recordWith(BENT))).toEqual(['basis-changed src/clock.fake.js globalThis.now = 3']);
    expect(await compare(base, recordWith({ 'src/api/sample.js': '// Words.\n1;\n' }))).toEqual([]);
  });

  test('a base that lists them as plain code gives a finding only for one that changed', async () => {
    const base = recordAsFormerly();
    expect(await compare(base, recordWith({ 'src/store.js': 'edited;\n' }))).toEqual([]);
    expect(await compare(base, recordWith(BENT))).toEqual(['basis-changed src/clock.fake.js']);
  });

  test('a stand-in cannot hide its edit by being imported from the product', async () => {
    const head = recordWith({ ...BENT, 'src/store.js': "import './clock.fake.js';\n" });
    expect(await compare(recordWith(), head)).toEqual(['basis-changed src/clock.fake.js']);
  });
});
