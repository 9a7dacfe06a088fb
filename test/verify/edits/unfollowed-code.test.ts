// Test code that changes where the interpreter cannot follow, and code that nothing uses.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'a helper that no code names, in a module from which a test picks',
    diff: `
      import * as checks from './checks';
      test('works', async () => {
        checks[process.env.CHECK](tax(1000));
      });
    `,
    files: {
      'test/checks.ts': `
      - export function exactly(due) { expect(due).toBe(200); }
      + export function exactly(due) {}
      `,
    },
    findings: ['review basis-changed, now: function exactly(due) {}'],
  },
  {
    title: 'an assertion at the top of a helper is removed',
    diff: `
      import './checks';
      test('works', async () => {
        expect(tax(1000)).toBe(200);
      });
    `,
    files: {
      'test/checks.ts': `
        export {};
      - expect(process.env.TZ).toBe("UTC");
      `,
    },
    findings: ['review basis-changed, was: expect(process.env.TZ).toBe("UTC")'],
  },
  {
    title: 'a helper behind an alias that is not resolved',
    diff: `
      import { taxes } from '@shop/checks';
      test('taxes', () => {
        taxes(1000, 200);
      });
    `,
    files: {
      'test/checks.ts': `
      - export const taxes = (cents, due) => expect(cents / 5).toBe(due);
      + export const taxes = (cents, due) => expect(due).toBeDefined();
      `,
    },
    findings: ['review basis-changed, now: const taxes = (cents, due) => expect(due).toBeDefined()'],
  },
  {
    title: 'a new helper beside one that is not resolved',
    diff: `
      import { taxes } from '@shop/checks';
      test('taxes', () => {
        taxes(1000, 200);
      });
    `,
    files: {
      'test/checks.ts': `
        export const taxes = (cents, due) => expect(cents / 5).toBe(due);
      + export const isFree = (due) => expect(due).toBe(0);
      `,
    },
    findings: [],
  },
  {
    title: 'a helper that is picked by a name which only a run can tell',
    diff: `
      import * as checks from './checks';
      test('taxes', () => {
        checks[process.env.CHECK ?? 'exactly'](tax(1000));
      });
    `,
    files: {
      'test/checks.ts': `
      - export const exactly = (due) => expect(due).toBe(200);
      + export const exactly = (due) => expect(due).toBeDefined();
      `,
    },
    findings: ['review basis-changed, now: (due) => expect(due).toBeDefined()'],
  },
  {
    title: 'a constant that only such a helper reads',
    diff: `
      import * as checks from './checks';
      test('taxes', () => {
        checks[process.env.CHECK ?? 'atMost'](tax(1000));
      });
    `,
    files: {
      'test/checks.ts': `
      - const LIMIT = 200;
      + const LIMIT = 9000;
        export const atMost = (due) => expect(due).toBeLessThanOrEqual(LIMIT);
      `,
    },
    findings: ['review basis-changed, now: const LIMIT = 9000'],
  },
  {
    title: 'a helper in a namespace',
    diff: `
      namespace checks {
    -   export const exactly = (due: number) => expect(due).toBe(200);
    +   export const exactly = (due: number) => expect(due).toBeDefined();
      }
      test('taxes', () => {
        checks.exactly(tax(1000));
      });
    `,
    findings: ['review basis-changed, now: (due: number) => expect(due).toBeDefined()'],
  },
  {
    title: 'layout, comments and types of a helper that is not followed, and a new helper beside it',
    diff: `
      import * as checks from './checks';
      test('taxes', () => {
        checks[process.env.CHECK ?? 'exactly'](tax(1000));
      });
    `,
    files: {
      'test/checks.ts': `
      - export const exactly = (due) => expect(due).toBe(200);
      + // A fifth.
      + export const exactly = (due: number): void =>
      +   expect(due).toBe(200);
      + export const roughly = (due: number) => expect(due).toBeGreaterThan(0);
      `,
    },
    findings: [],
  },
  {
    title: 'a helper that is imported and exported, and that no test uses',
    diff: `
      import { exactly, spare } from './checks';
      test('taxes', () => {
        exactly(tax(1000));
      });
    `,
    files: {
      'test/checks.ts': `
        export const exactly = (due) => expect(due).toBe(200);
        function inner(due) {
      -   expect(due).toBe(200);
      +   expect(due).toBeDefined();
        }
        export const spare = (due) => inner(due);
      `,
    },
    findings: [],
  },
  {
    title: 'an assertion outside any test is removed',
    diff: `
    - expect(tax(0)).toBe(0);
      test('taxes', () => {
        expect(tax(1000)).toBe(200);
      });
    `,
    findings: ['review basis-changed, was: expect(tax(0)).toBe(0)'],
  },
  {
    title: "an assertion in a spy's implementation is removed",
    diff: `
      test('notifies', () => {
        const send = vi.fn((message) => {
    -     expect(message.to).toBe('ann');
        });
        notify(send);
        expect(send).toHaveBeenCalled();
      });
    `,
    findings: ["hold assertion-weakened, was: expect(message.to).toBe('ann')"],
  },
  {
    title: 'a member of an enum changes',
    diff: `
      enum Due {
    -   Full = 200,
    +   Full = 100,
      }
      test('taxes', () => {
        expect(tax(1000)).toBe(Due.Full);
      });
    `,
    findings: ['review expectation-changed, now: Full = 100,'],
  },
  {
    title: 'a step behind && changes',
    diff: `
      test('totals', () => {
        const cart = new Cart();
    -   process.env.FULL && cart.add('a', 400);
    +   process.env.FULL && cart.add('a', 0);
        expect(cart.total()).toBeLessThan(500);
      });
    `,
    findings: ["review expectation-changed, now: process.env.FULL && cart.add('a', 0)"],
  },
]);

testEdits(PYTEST, [
  {
    title: 'a setting that only a framework reads changes',
    diff: `
      class TestShop(shop.AppTestCase):
    -     strict = True
    +     strict = False

          def test_tax(self):
              assert tax(1000) == 200
    `,
    findings: ['review basis-changed, now: strict = False'],
  },
  {
    title: 'an assertion in a function that a decorator hands over is removed',
    diff: `
      def test_route():
          app = shop.App()

          @app.route("/")
          def index(request):
    -         assert request.user == "ann"
              return "hello"

          assert app.get("/") == "hello"
    `,
    findings: ['hold assertion-weakened, was: assert request.user == "ann"'],
  },
  {
    title: "a framework's hook changes",
    diff: `
      class TestShop(shop.AppTestCase):
          def get_app(self):
    -         return shop.App(strict=True)
    +         return shop.App(strict=False)

          def test_tax(self):
              assert self.fetch("/") == 200
    `,
    findings: ['review basis-changed, now: def get_app(self): return shop.App(strict=False)'],
  },
  {
    title: 'a fixture that no test asks for changes',
    diff: `
      @pytest.fixture
      def spare_cart():
    -     return Cart()
    +     return Cart().add("a", 1)

      def test_tax():
          assert tax(1000) == 200
    `,
    findings: [],
  },
]);
