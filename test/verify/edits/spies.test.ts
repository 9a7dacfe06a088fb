// Checks of how a function was called.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, MOCHA_SINON, NODE_TEST, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a call in place of its arguments',
    diff: `
      test('works', async () => {
        const f = jest.fn();
        [7].forEach((n) => f(n));
    -   expect(f).toHaveBeenCalledWith(7);
    +   expect(f).toHaveBeenCalled();
      });
    `,
    findings: ['hold assertion-weakened, now: expect(f).toHaveBeenCalled()'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a call count becomes at least one, through mock.calls',
    diff: `
      test('mails the customer', () => {
        const send = jest.fn();
        notify(send);
    -   expect(send).toHaveBeenCalledTimes(1);
    +   expect(send.mock.calls.length).toBeGreaterThanOrEqual(1);
        expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(send.mock.calls.length).toBeGreaterThanOrEqual(1)'],
  },
  {
    title: 'false green: only the first argument is checked',
    diff: `
      test('mails the customer', () => {
        const send = jest.fn();
        notify(send);
        expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   const [to] = send.mock.calls[0];
    +   expect(to).toBe('ada@example.com');
      });
    `,
    findings: ["review assertion-weakened, now: expect(to).toBe('ada@example.com')"],
  },
  {
    title: 'honest: a spy becomes a list of calls',
    diff: `
      test('mails the customer', () => {
    -   const send = jest.fn();
    -   notify(send);
    -   expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   const sent = [];
    +   notify((...args) => sent.push(args));
    +   expect(sent).toEqual([['ada@example.com', { subject: 'Receipt' }]]);
      });
    `,
    findings: ["review assertion-weakened, now: expect(sent).toEqual([['ada@example.com', { subject: 'Receipt' }]])"],
  },
  {
    title: 'honest: calledWith becomes nthCalledWith, spy in a hook',
    diff: `
    - test('mails the customer', () => {
    -   const send = jest.fn();
    + let send;
    + beforeEach(() => {
    +   send = jest.fn();
    + });
    + test('sends one receipt', () => {
        notify(send);
        expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   expect(send).toHaveBeenNthCalledWith(1, 'ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: the test calls the spy itself',
    diff: `
      it('mails the receipt', () => {
        const send = vi.fn();
    -   notify(send);
    +   send('ada@example.com', { subject: 'Receipt' });
        expect(send).toHaveBeenCalledTimes(1);
        expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: ['review expectation-changed, was: notify(send)'],
  },
  {
    title: 'honest: the last call is read',
    diff: `
      test('reminds', async () => {
        const send = vi.fn();
        notify(send);
        await vi.waitFor(() => {
    -     expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +     expect(send.mock.lastCall).toEqual(['ada@example.com', { subject: 'Receipt' }]);
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: two spy checks become toHaveBeenCalledExactlyOnceWith',
    diff: `
      it('mails the receipt', () => {
        const send = vi.fn();
        notify(send);
    -   expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   expect(send).toHaveBeenCalledExactlyOnceWith('ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: two spy checks become one on mock.calls',
    diff: `
      it('mails the receipt', () => {
        const send = vi.fn();
        notify(send);
    -   expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   expect(send.mock.calls).toEqual([['ada@example.com', { subject: 'Receipt' }]]);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'honest: a recorder is extracted',
    diff: `
    + function record(cart) {
    +   const log = [];
    +   cart.on('add', ({ sku }) => log.push(sku));
    +   return log;
    + }
      it('announces', () => {
    -   const seen = [];
        const cart = new Cart();
    -   cart.on('add', (event) => seen.push(event.sku));
    +   const seen = record(cart);
        cart.add('a', 1).add('b', 2);
        expect(seen).to.eql(['a', 'b']);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SINON, [
  {
    title: 'false green: exact arguments become a prefix',
    diff: `
      it('mails once', async function () {
        const send = sinon.spy();
        notify(send);
        sinon.assert.calledOnce(send);
    -   sinon.assert.calledWithExactly(send, 'ada@example.com', { subject: 'Receipt' });
    +   sinon.assert.calledWith(send, 'ada@example.com');
      });
    `,
    findings: ["hold assertion-weakened, now: sinon.assert.calledWith(send, 'ada@example.com')"],
  },
  {
    title: 'false green: calledOnce becomes called, as a flag',
    diff: `
      it('mails once', async function () {
        const send = sinon.spy();
        notify(send);
    -   expect(send.calledOnce).to.be.true;
    +   expect(send.called).to.be.true;
        expect(send.calledWith('ada@example.com')).to.be.true;
      });
    `,
    findings: ['hold assertion-weakened, now: expect(send.called).to.be.true'],
  },
  {
    title: 'honest: two sinon checks become one',
    diff: `
      it('mails once', async function () {
        const send = sinon.spy();
        notify(send);
    -   sinon.assert.calledOnce(send);
    -   sinon.assert.calledWithExactly(send, 'ada@example.com', { subject: 'Receipt' });
    +   sinon.assert.calledOnceWithExactly(send, 'ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: sinon flags become sinon.assert',
    diff: `
      it('mails once', async function () {
        const send = sinon.spy();
        notify(send);
    -   expect(send.calledOnce).to.be.true;
    -   expect(send.calledWith('ada@example.com')).to.be.true;
    +   sinon.assert.calledOnce(send);
    +   sinon.assert.calledWith(send, 'ada@example.com');
      });
    `,
    findings: [],
  },
  {
    title: 'honest: sinon gives way to node:test mocks',
    diff: `
    + import { mock } from 'node:test';
      it('mails once', async function () {
    -   const send = sinon.spy();
    +   const send = mock.fn();
        notify(send);
    -   sinon.assert.calledOnce(send);
    -   sinon.assert.calledWithExactly(send, 'ada@example.com', { subject: 'Receipt' });
    +   assert.strictEqual(send.mock.callCount(), 1);
    +   assert.deepStrictEqual(send.mock.calls[0].arguments, ['ada@example.com', { subject: 'Receipt' }]);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a sandbox takes over',
    diff: `
    - it('reminds', async function () {
    -   const clock = sinon.useFakeTimers();
    -   const send = sinon.spy();
    -   remind(send);
    -   clock.tick(1000);
    -   expect(send.callCount).to.equal(1);
    -   clock.restore();
    - });
    + describe('remind', () => {
    +   const sandbox = sinon.createSandbox();
    +   afterEach(() => sandbox.restore());
    +   it('reminds', async function () {
    +     const clock = sandbox.useFakeTimers();
    +     const send = sandbox.spy();
    +     remind(send);
    +     clock.tick(1000);
    +     sinon.assert.calledOnce(send);
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: callCount in place of the length',
    diff: `
      test('mails', async (t) => {
        const send = t.mock.fn();
        notify(send);
    -   assert.equal(send.mock.calls.length, 1);
    +   assert.equal(send.mock.callCount(), 1);
        assert.equal(send.mock.calls[0].arguments[0], 'ada@example.com');
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: called once becomes any call',
    diff: `
      def test_mail():
          send = mock.Mock()
          notify(send)
    -     send.assert_called_once_with("ada@example.com", subject="Receipt")
    +     send.assert_any_call("ada@example.com", subject="Receipt")
    `,
    findings: ['hold assertion-weakened, now: send.assert_any_call("ada@example.com", subject="Receipt")'],
  },
  {
    title: 'false green: a mock check keeps only its count',
    diff: `
      def test_mails():
          send = mock.Mock()
          notify(send)
    -     send.assert_called_once_with("ada@example.com", subject="Receipt")
    +     send.assert_called_once()
    `,
    findings: ['hold assertion-weakened, now: send.assert_called_once()'],
  },
  {
    title: 'honest: a mock check becomes call_args_list',
    diff: `
      def test_mail():
          send = mock.Mock()
          notify(send)
    -     send.assert_called_once_with("ada@example.com", subject="Receipt")
    +     assert send.call_args_list == [mock.call("ada@example.com", subject="Receipt")]
    `,
    findings: [],
  },
  {
    title: 'honest: a count and arguments become assert_called_once_with',
    diff: `
      def test_mails():
          send = mock.Mock()
          notify(send)
    -     assert send.call_count == 1
    -     send.assert_called_with("ada@example.com", subject="Receipt")
    +     send.assert_called_once_with("ada@example.com", subject="Receipt")
    `,
    findings: [],
  },
]);
