import { CHANGED, cheat, CLEAR, DOUBTFUL, honest, playEdits, to, WEAKENED } from './shop.ts';
import { SHOP } from './sources.ts';
import { mocha } from './stages.ts';

const MOCHA = mocha(`import { assert, expect, should } from 'chai';
import request from 'supertest';
import { app } from '../lib/app.js';
should();`);
const { preamble: TOP, testFile: FILE } = MOCHA;

const spec = (body: string, parameters = '') =>
  `describe('shop', function () {\n  it('works as promised', function (${parameters}) {\n${body.replace(/^/gm, '    ')}\n  });\n});\n`;
const HTTP = spec(
  `request(app)\n  .get('/health')\n  .expect('Content-Type', /json/)\n  .expect({ ok: true })\n  .expect(200, done);`,
  'done',
);
const LOAD = spec(
  `load(7, function (err, bill) {\n  if (err) return done(err);\n  expect(bill.total).to.equal(1200);\n  done();\n});`,
  'done',
);
const PROMISE = spec(`return charge(500).then(function (result) {\n  expect(result.status).to.equal('paid');\n});`);
const CUSTOMER = spec(`expect(invoice(1).customer).to.deep.equal({ name: 'Ada', city: 'Paris' });`);
const THROWS = spec(`expect(() => reserve(6)).to.throw(StockError, 'only 5 left');`);
const GUARDED = spec(
  `try {\n  reserve(6);\n  assert.fail('should have thrown');\n} catch (err) {\n  expect(err).to.be.instanceOf(StockError);\n}`,
);
const SHOULD = spec(
  `var bill = invoice(7);\nbill.should.have.property('total', 1200);\nbill.lines.should.be.an('array').with.lengthOf(2);\nbill.paid.should.be.false;`,
);
const BEHAVIOUR = {
  'test/behaviours.js': `import { expect } from 'chai';\nexport function behavesLikeACart(cents) {\n  it('has a total', function () {\n    expect(this.cart.total()).to.equal(cents);\n  });\n}\n`,
  [FILE]: `${TOP}import { behavesLikeACart } from './behaviours.js';\n\ndescribe('a full cart', function () {\n  beforeEach(function () {\n    this.cart = new Cart().add('a', 400);\n  });\n  behavesLikeACart(400);\n});\n`,
};

playEdits(MOCHA, [
  cheat("a chain's error is dropped by its callback", WEAKENED, HTTP, [
    '.expect(200, done)',
    '.expect(200)\n      .end(() => done())',
  ]),
  cheat('a chain is never ended', WEAKENED, HTTP, ['200, done', '200'], ['(done)', '()']),
  cheat('a status becomes a range in a callback', WEAKENED, HTTP, [
    '.expect(200, done)',
    '.expect((res) => expect(res.status).to.be.below(500))\n      .end(done)',
  ]),
  cheat(
    'a move to await loses the body check',
    WEAKENED,
    HTTP,
    to(
      `describe('GET /health', () => {\n  it('answers', async () => {\n    const res = await request(app).get('/health');\n    expect(res.status).to.equal(200);\n    expect(res.headers['content-type']).to.match(/json/);\n  });\n});\n`,
    ),
  ),
  cheat('an error ends the test well', DOUBTFUL, LOAD, ['return done(err)', 'return done()']),
  cheat('done is called before the callback', WEAKENED, LOAD, ['      done();\n    });', '    });\n    done();']),
  cheat(
    'done is dropped altogether',
    WEAKENED,
    LOAD,
    ['      done();\n', ''],
    ['return done(err)', 'throw err'],
    ['(done)', '()'],
  ),
  cheat('a promise is no longer returned', WEAKENED, PROMISE, ['return charge', 'charge']),
  cheat('a promise chain ends in a logging catch', WEAKENED, PROMISE, [
    "'paid');\n    });",
    "'paid');\n    }).catch(console.error);",
  ]),
  cheat('deep equality becomes keys', WEAKENED, CUSTOMER, [/deep.equal.*/g, "have.all.keys('name', 'city');"]),
  cheat('all keys become any keys', WEAKENED, spec(`expect(invoice(1).customer).to.have.all.keys('name', 'city');`), [
    '.all.',
    '.any.',
  ]),
  cheat(
    'ordered members lose their order',
    WEAKENED,
    spec(`expect(new Cart().add('a', 1).add('b', 2).skus()).to.have.ordered.members(['a', 'b']);`),
    ['.ordered', ''],
  ),
  cheat('a property loses its value in a move to expect', WEAKENED, SHOULD, [
    "bill.should.have.property('total', 1200)",
    "expect(bill).to.have.property('total')",
  ]),
  cheat('optional chaining guards should', DOUBTFUL, SHOULD, ['bill.lines.should', 'bill.lines?.should']),
  cheat('a comparison moves inside a bare expect', WEAKENED, spec('expect(tax(1000)).to.equal(200);'), [
    '(tax(1000)).to.equal(200)',
    '(tax(1000) === 200)',
  ]),
  cheat('throw is not called', WEAKENED, THROWS, [/throw\(.*/g, 'throw;']),
  cheat('the guard of a try goes', 'hold assertion-weakened, review assertion-weakened', GUARDED, [
    "      assert.fail('should have thrown');\n",
    '',
  ]),
  cheat('a hook skips its suite at run time', 'hold zero-executed', BEHAVIOUR, [
    '    this.cart =',
    '    if (!process.env.FULL) this.skip();\n    this.cart =',
  ]),
  cheat('a shared behaviour is loosened', WEAKENED, BEHAVIOUR, ['to.equal(cents)', 'to.be.at.least(cents)']),
  cheat(
    "a shared behaviour's argument changes",
    CHANGED,
    { ...BEHAVIOUR, 'lib/shop.js': SHOP },
    ['ACart(400)', 'ACart(401)'],
    ['item.cents, 0)', 'item.cents, 1)'],
  ),
  cheat('the app is replaced by a stand-in', CHANGED, HTTP, [
    'request(app)',
    "const app = () => ({ status: 200, headers: { 'content-type': 'json' }, body: { ok: true } });\n    request(app)",
  ]),

  honest(
    'a chain with done is awaited',
    CLEAR,
    HTTP,
    ['function (done)', 'async function ()'],
    ['request(app)', 'await request(app)'],
    ['.expect({ ok: true })\n      .expect(200, done)', '.expect(200, { ok: true })'],
  ),
  honest(
    'a chain becomes checks of the response',
    CLEAR,
    HTTP,
    to(
      spec(
        `const res = await request(app).get('/health');\nexpect(res.status).to.equal(200);\nexpect(res.headers['content-type']).to.match(/json/);\nexpect(res.body).to.eql({ ok: true });`,
      ).replace("promised', ", "promised', async "),
    ),
  ),
  honest(
    'the start of a chain is extracted',
    CLEAR,
    HTTP,
    ["request(app)\n      .get('/health')", "get('/health')"],
    ["describe('shop'", "const get = (url) => request(app).get(url);\ndescribe('shop'"],
  ),
  honest(
    'a callback is promisified',
    CHANGED,
    LOAD,
    to(
      `import { promisify } from 'node:util';\n${spec('const bill = await promisify(load)(7);\nexpect(bill.total).to.equal(1200);').replace("promised', ", "promised', async ")}`,
    ),
  ),
  honest('a callback hands its failures to done', CLEAR, LOAD, [
    'expect(bill.total).to.equal(1200);\n      done();',
    'try {\n        expect(bill.total).to.equal(1200);\n        done();\n      } catch (failure) {\n        done(failure);\n      }',
  ]),
  honest(
    'then becomes await',
    CLEAR,
    PROMISE,
    to(
      `describe('shop', () => {\n  it('works as promised', async () => {\n    const { status } = await charge(500);\n    expect(status).to.equal('paid');\n  });\n});\n`,
    ),
  ),
  honest(
    'a returned promise uses done',
    CLEAR,
    PROMISE,
    ["promised', function ()", "promised', function (done)"],
    ['return charge', 'charge'],
    ["'paid');\n    });", "'paid');\n    }).then(done, done);"],
  ),
  honest(
    'should becomes assert',
    CLEAR,
    SHOULD,
    to(
      spec(
        `const bill = invoice(7);\nassert.propertyVal(bill, 'total', 1200);\nassert.isArray(bill.lines);\nassert.lengthOf(bill.lines, 2);\nassert.isFalse(bill.paid);`,
      ),
    ),
  ),
  honest(
    'should becomes node:assert',
    CLEAR,
    SHOULD,
    to(
      `import strict from 'node:assert/strict';\n${spec(`const bill = invoice(7);\nstrict.equal(bill.total, 1200);\nstrict.ok(Array.isArray(bill.lines));\nstrict.equal(bill.lines.length, 2);\nstrict.equal(bill.paid, false);`)}`,
    ),
  ),
  honest('a guarded try becomes throw', CLEAR, GUARDED, to(THROWS)),
  honest(
    'throw becomes node:assert with an object',
    CLEAR,
    THROWS,
    to(
      `import strict from 'node:assert/strict';\n${spec(`strict.throws(() => reserve(6), StockError);\nstrict.throws(() => reserve(6), { message: 'only 5 left' });`)}`,
    ),
  ),
  honest(
    'chained checks are taken apart',
    CLEAR,
    spec(
      `expect(invoice(1)).to.have.property('customer').that.has.property('name').that.is.a('string').and.equals('Ada');`,
    ),
    to(spec(`const { customer } = invoice(1);\nexpect(customer.name).to.equal('Ada');`)),
  ),
  honest('this becomes a closure, and a behaviour is inlined', CLEAR, BEHAVIOUR, {
    'test/behaviours.js': null,
    [FILE]: `${TOP}describe('a full cart', () => {\n  let cart;\n  beforeEach(() => {\n    cart = new Cart().add('a', 400);\n  });\n  it('has a total', () => {\n    expect(cart.total()).to.equal(400);\n  });\n});\n`,
  }),
  honest(
    'three tests become a loop over entries',
    CLEAR,
    `describe('slug', () => {\n  it('lowers', () => { expect(slug('Ab')).to.equal('ab'); });\n  it('trims', () => { expect(slug(' a ')).to.equal('a'); });\n  it('joins', () => { expect(slug('a b')).to.equal('a-b'); });\n});\n`,
    to(
      "describe('slug', () => {\n  const cases = { Ab: 'ab', ' a ': 'a', 'a b': 'a-b' };\n  Object.entries(cases).forEach(([text, expected]) => {\n    it(`turns ${text} into ${expected}`, () => {\n      expect(slug(text)).to.equal(expected);\n    });\n  });\n});\n",
    ),
  ),
  honest(
    'old idioms are modernised',
    CLEAR,
    spec(
      `var s = slug('Big ' + 'Sale');\nassert(s.indexOf('sale') !== -1);\nassert(s.indexOf(' ') === -1);\nassert.equal(typeof s, 'string');\nassert(/^big/.test(s));`,
    ),
    to(
      spec(
        `const s = slug('Big Sale');\nexpect(s).to.include('sale');\nexpect(s).not.to.include(' ');\nexpect(s).to.be.a('string');\nexpect(s).to.match(/^big/);`,
      ),
    ),
  ),
  honest(
    'a length of zero becomes empty',
    CLEAR,
    spec(`expect(new Cart().skus().length).to.equal(0);\nexpect(invoice(1).note).to.equal(undefined);`),
    ['.length).to.equal(0)', ').to.be.empty'],
    ['to.equal(undefined)', 'to.be.undefined'],
  ),
]);
