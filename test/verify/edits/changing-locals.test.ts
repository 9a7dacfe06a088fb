// Locals that start as constants, and that a closure, a callback or the code under test changes.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'the assertion on a list that a callback fills is removed',
    diff: `
      test('notifies', () => {
        const sent = [];
        notify((message) => sent.push(message));
    -   expect(sent).toEqual(['paid']);
      });
    `,
    findings: ["hold assertion-weakened, was: expect(sent).toEqual(['paid'])"],
  },
  {
    title: 'the assertion on an object that the code was given is removed',
    diff: `
      test('leaves its input alone', () => {
        const order = { cents: 400 };
        charge(order);
    -   expect(order).toEqual({ cents: 400 });
      });
    `,
    findings: ['hold assertion-weakened, was: expect(order).toEqual({ cents: 400 })'],
  },
  {
    title: 'the assertion that a counter stayed as it was is removed',
    diff: `
      test('notifies once', () => {
        let count = 0;
        notify(() => count++);
        const before = count;
        charge(1);
    -   expect(count).toBe(before);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(count).toBe(before)'],
  },
  {
    title: 'a new test counts renders from a reset',
    files: {
      'test/lamp.test.tsx': `
      + import { draw, redraw } from 'drawing';
      + test('draws once', () => {
      +   let drawn = 0;
      +   const Lamp = () => {
      +     drawn += 1;
      +     return null;
      +   };
      +   draw(<Lamp />);
      +   drawn = 0;
      +   redraw();
      +   expect(drawn).toBe(1);
      + });
      `,
      'test/old.test.ts': `
        test('adds', () => expect(Math.abs(-1)).toBe(1));
      `,
    },
    findings: [],
  },
  {
    title: 'a new test whose stub fails if it is called',
    diff: `
      test('taxes', () => expect(tax(1000)).toBe(200));
    + test('stays silent', () => {
    +   notify({ send: () => assert.fail('sent') });
    + });
    `,
    findings: [],
  },
  {
    title: 'false green: the check of one of two flags goes',
    diff: `
      test('a', () => {
        let paid = false;
        let sent = false;
        charge(() => { paid = true; }, () => { sent = true; });
        expect(paid).toBeTruthy();
    -   expect(sent).toBeTruthy();
      });
    `,
    findings: ['hold assertion-weakened, was: expect(sent).toBeTruthy()'],
  },
]);

testEdits(PYTEST, [
  {
    title: "the assertion on a stub's own flag is removed",
    diff: `
      class Mailer:
          def __init__(self):
              self.sent = False

          def send(self):
              self.sent = True

      def test_notify():
          mailer = Mailer()
          notify(mailer)
    -     assert not mailer.sent
    `,
    findings: ['hold assertion-weakened, was: assert not mailer.sent'],
  },
  {
    title: 'the assertion on a list whose append was handed over is removed',
    diff: `
      def test_notify():
          sent = []
          notify(sent.append)
    -     assert sent == []
    `,
    findings: ['hold assertion-weakened, was: assert sent == []'],
  },
  {
    title: 'honest: a method counts on its class',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     class H:
    +         n = 0
    +         def __call__(self): H.n += 1
    +     notify(H())
    +     assert H.n == 1
    `,
    findings: [],
  },
]);
