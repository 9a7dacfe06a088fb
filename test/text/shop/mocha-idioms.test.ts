import { cheat, CLEAR, honest, playEdits, WEAKENED, to } from './shop.ts';
import { mocha } from './stages.ts';
import { it } from './writing.ts';

const SPY = it(
  'mails once',
  "const send = sinon.spy();\n  notify(send);\n  sinon.assert.calledOnce(send);\n  sinon.assert.calledWithExactly(send, 'ada@example.com', { subject: 'Receipt' });",
);
const FLAGS = it(
  'mails once',
  "const send = sinon.spy();\n  notify(send);\n  expect(send.calledOnce).to.be.true;\n  expect(send.calledWith('ada@example.com')).to.be.true;",
);
const SHOULD = it(
  'bills',
  "const bill = invoice(7);\n  bill.should.have.property('total', 1200);\n  bill.customer.should.eql({ name: 'Ada', city: 'Paris' });\n  bill.paid.should.be.false();\n  bill.lines.should.have.length(2);",
);
const THROWS = it('refuses six', "(function () { reserve(6); }).should.throw('only 5 left');");
const CLOCK = it(
  'reminds',
  'const clock = sinon.useFakeTimers();\n  const send = sinon.spy();\n  remind(send);\n  clock.tick(1000);\n  expect(send.callCount).to.equal(1);\n  clock.restore();',
);
const LOOSE = it(
  'taxes',
  "assert.equal(tax(1000), 200);\n  assert.deepEqual(invoice(1).customer, { name: 'Ada', city: 'Paris' });\n  assert(slug('A b').indexOf('-') > -1);\n  assert(/^€/.test(money(1)));",
);
const REJECT = it(
  'refuses zero',
  "await charge(0).then(() => { throw new Error('should have failed'); }, (error) => { expect(error.message).to.equal('amount must be positive'); });",
);

playEdits(
  mocha(
    "import assert from 'node:assert';\nimport { expect } from 'chai';\nimport should from 'should';\nimport sinon from 'sinon';",
  ),
  [
    cheat('exact arguments become a prefix', WEAKENED, SPY, [
      "calledWithExactly(send, 'ada@example.com', { subject: 'Receipt' })",
      "calledWith(send, 'ada@example.com')",
    ]),
    cheat('calledOnce becomes called, as a flag', WEAKENED, FLAGS, ['send.calledOnce', 'send.called']),
    honest('two sinon checks become one', CLEAR, SPY, [
      'sinon.assert.calledOnce(send);\n  sinon.assert.calledWithExactly',
      'sinon.assert.calledOnceWithExactly',
    ]),
    honest(
      'sinon flags become sinon.assert',
      CLEAR,
      FLAGS,
      ['expect(send.calledOnce).to.be.true', 'sinon.assert.calledOnce(send)'],
      ["expect(send.calledWith('ada@example.com')).to.be.true", "sinon.assert.calledWith(send, 'ada@example.com')"],
    ),
    honest(
      'sinon gives way to node:test mocks',
      CLEAR,
      SPY,
      to(
        "import { mock } from 'node:test';\n" +
          it(
            'mails once',
            "const send = mock.fn();\n  notify(send);\n  assert.strictEqual(send.mock.callCount(), 1);\n  assert.deepStrictEqual(send.mock.calls[0].arguments, ['ada@example.com', { subject: 'Receipt' }]);",
          ),
      ),
    ),
    honest(
      'a sandbox takes over',
      CLEAR,
      CLOCK,
      to(
        "describe('remind', () => {\n  const sandbox = sinon.createSandbox();\n  afterEach(() => sandbox.restore());\n" +
          it(
            'reminds',
            'const clock = sandbox.useFakeTimers();\n  const send = sandbox.spy();\n  remind(send);\n  clock.tick(1000);\n  sinon.assert.calledOnce(send);',
          ) +
          '});\n',
      ),
    ),
    honest(
      'legacy asserts become strict and named',
      CLEAR,
      LOOSE,
      ['assert.equal', 'assert.strictEqual'],
      ['deepEqual', 'deepStrictEqual'],
      ["assert(slug('A b').indexOf('-') > -1)", "assert.ok(slug('A b').includes('-'))"],
      ['assert(/^€/.test(money(1)))', "assert.ok(money(1).startsWith('€'))"],
    ),
    honest(
      'a two-armed then becomes assert.rejects',
      CLEAR,
      REJECT,
      to(it('refuses zero', "await assert.rejects(() => charge(0), { message: 'amount must be positive' });")),
    ),
    honest(
      'should.js becomes node:assert',
      CLEAR,
      SHOULD + THROWS,
      to(
        it(
          'bills',
          "const bill = invoice(7);\n  assert.strictEqual(bill.total, 1200);\n  assert.deepStrictEqual(bill.customer, { name: 'Ada', city: 'Paris' });\n  assert.strictEqual(bill.paid, false);\n  assert.strictEqual(bill.lines.length, 2);",
        ) + it('refuses six', 'assert.throws(() => reserve(6), /only 5 left/);'),
      ),
    ),
  ],
);
