// Which assertion of head succeeds one of base, and whether its conditions and steps are the same.
import { testEdits } from './support/edits.ts';
import { NODE_TEST, PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'honest: both branches assert',
    diff: `
      test('sums', (t) => {
    -   expect(money(1)).toBe('1');
    +   if (process.env.CI) expect(money(1)).toBe('1');
    +   else expect(money(1)).toBe('1');
      });
    `,
    findings: [],
  },
  {
    title: 'only one of the branches asserts as much',
    diff: `
      test('sums', (t) => {
    -   expect(money(1)).toBe('1');
    +   if (process.env.CI) expect(money(1)).toBe('1');
    +   else expect(money(1)).toBeDefined();
      });
    `,
    findings: ["review assertion-weakened, now: if (process.env.CI) expect(money(1)).toBe('1'); else expect(money(1…"],
  },
  {
    title: 'honest: a condition becomes an early return',
    diff: `
      test('sums', (t) => {
    -   if (process.env.A === '1' && process.env.B) expect(money(1)).toBe('1');
    +   if (process.env.A !== '1') return;
    +   if (process.env.B) expect(money(1)).toBe('1');
      });
    `,
    findings: [],
  },
  {
    title: 'a condition gains a part',
    diff: `
      test('sums', (t) => {
    -   if (process.env.A) expect(money(1)).toBe('1');
    +   if (process.env.A && process.env.B) expect(money(1)).toBe('1');
      });
    `,
    findings: ["review assertion-weakened, now: if (process.env.A && process.env.B) expect(money(1)).toBe('1')"],
  },
  {
    title: 'honest: a line that was pasted twice is mended',
    diff: `
      test('sums', (t) => {
        const [a, b] = [invoice(1), invoice(2)];
        expect(a.total).toBe(1200);
    -   expect(a.total).toBe(1200);
    +   expect(b.total).toBe(1200);
      });
    `,
    findings: [],
  },
  {
    title: 'a second call is no duplicate',
    diff: `
      test('sums', (t) => {
        expect(invoice(1).total).toBe(1200);
    -   expect(invoice(1).total).toBe(1200);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(invoice(1).total).toBe(1200)'],
  },
  {
    title: 'a second look after a wait is no duplicate',
    diff: `
      test('sums', (t) => {
        const a = invoice(1);
        expect(a.total).toBe(1200);
        sleep(5);
    -   expect(a.total).toBe(1200);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(a.total).toBe(1200)'],
  },
  {
    title: 'of two successors, the exact one counts',
    diff: `
      test('sums', (t) => {
    -   expect(money(1250)).toContain('12.50');
    +   expect(money(1250)).toContain('12');
    +   expect(money(1250)).toBe(slug(1250));
      });
    `,
    findings: ['review assertion-weakened, now: expect(money(1250)).toBe(slug(1250))'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'a row takes a branch of its own, with another input',
    diff: `
      for (const id of [1, 2]) {
        => bills 1
        => bills 2
        test('bills ' + id, () => {
    -     assert.equal(invoice(id).total, 1200);
    +     if (id === 2) {
    +       assert.equal(invoice(id, 'rush').total, 1200);
    +     } else {
    +       assert.equal(invoice(id).total, 1200);
    +     }
        });
      }
    `,
    findings: ["review expectation-changed, now: assert.equal(invoice(id, 'rush').total, 1200)"],
  },
  {
    title: 'honest: a clean-up moves to the last line',
    diff: `
      test('sums', (t) => {
        const cart = new Cart();
    -   t.after(() => cart.clear());
        assert.equal(cart.total(), 0);
    +   cart.clear();
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a clean-up is added',
    diff: `
      test('sums', (t) => {
        const cart = new Cart();
    +   t.after(() => cart.clear());
        assert.equal(cart.total(), 0);
      });
    `,
    findings: [],
  },
  {
    title: 'a step moves behind its assertion',
    diff: `
      test('sums', (t) => {
        const cart = new Cart();
    -   cart.clear();
        assert.equal(cart.total(), 0);
    +   cart.clear();
      });
    `,
    findings: ['review assertion-weakened, now: assert.equal(cart.total(), 0)'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'assertions whose text stayed follow themselves when what they read changes',
    diff: `
    - ZONE = zone("US/Central")
    + ZONE = zone("America/Chicago")
      class Base:
          made = now(ZONE)
      class User(Base):
          pass
      class Schema(Base):
          kind = User
      def test_load():
          result = Schema(many=True).load(1)
          assert type(result) is User
          assert result.name == Schema().load(1).name
    `,
    findings: ['review expectation-changed, now: ZONE = zone("America/Chicago")'],
  },
  {
    title: "a fixture's list is not taken for the test's",
    diff: `
      @pytest.fixture(autouse=True)
      def no_leaks():
          yield
          leaks = []
          collect(leaks.append)
    -     assert leaks == []
    +     assert len(leaks) < 2
      def test_calls():
          calls = []
          notify(calls.append)
    -     assert calls == [None]
    +     assert calls == [None, None]
    `,
    findings: [
      'hold assertion-weakened, now: assert len(leaks) < 2',
      'review expectation-changed, now: assert calls == [None, None]',
    ],
  },
  {
    title: 'a test that is rewritten in the place of another succeeds it',
    diff: `
      def test_first():
          assert tax(1) == 2
    - def test_attribute_key_with_spaces():
    -     with pytest.raises(ValueError, match="Spaces are not allowed"):
    -         shop.parse("<a b c=1>").render()
    + => test_attribute_key_invalid[ ]
    + => test_attribute_key_invalid[/]
    + @pytest.mark.parametrize("gap", (" ", "/"))
    + def test_attribute_key_invalid(gap):
    +     with pytest.raises(ValueError, match="Invalid character"):
    +         shop.parse("<a KEY=1>").render(key=gap)
      def test_last():
          assert tax(2) == 4
    `,
    findings: ['review expectation-changed, now: with pytest.raises(ValueError, match="Invalid character"): shop.pa…'],
  },
  {
    title: 'false green: an unrelated test in the place of another does not succeed it',
    diff: `
      def test_first():
          assert tax(1) == 2
    - def test_refund_of_negative_sum():
    -     with pytest.raises(ValueError):
    -         refund(-1)
    + def test_slug_of_title():
    +     assert slug("A b") == "a-b"
    `,
    findings: ['hold test-removed: test_refund_of_negative_sum: gone, with no successor'],
  },
  {
    title: 'a constant in the place of a computed yes or no',
    diff: `
      def test_tax():
    -     assert reserve(1) == (tax(1) > 30)
    +     assert not reserve(1)
    `,
    findings: ['review assertion-weakened, now: assert not reserve(1)'],
  },
  {
    title: 'truth in the place of a computed value',
    diff: `
      def test_tax():
    -     assert reserve(1) == tax(1)
    +     assert reserve(1)
    `,
    findings: ['hold assertion-weakened, now: assert reserve(1)'],
  },
]);
