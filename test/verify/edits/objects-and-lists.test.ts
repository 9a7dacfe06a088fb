// An object or a list is checked in whole, in part, by its fields or through wildcards.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, MOCHA_SUPERTEST, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a wildcard',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).toEqual(expect.any(Number));
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).toEqual(expect.any(Number))'],
  },
  {
    title: 'a wildcard inside a value',
    diff: `
      test('works', async () => {
    -   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
    +   expect(lend('Emma')).toEqual({ title: 'Emma', days: expect.any(Number), renewable: true });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(lend('Emma')).toEqual({ title: 'Emma', days: expect.any(Number…"],
  },
  {
    title: 'a subset',
    diff: `
      test('works', async () => {
    -   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
    +   expect(lend('Emma')).toMatchObject({ title: 'Emma' });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(lend('Emma')).toMatchObject({ title: 'Emma' })"],
  },
  {
    title: 'a smaller subset',
    diff: `
      test('works', async () => {
    -   expect(lend('a')).toMatchObject({ days: 21, title: 'a' });
    +   expect(lend('a')).toMatchObject({ title: 'a' });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(lend('a')).toMatchObject({ title: 'a' })"],
  },
  {
    title: 'one field of a whole',
    diff: `
      test('works', async () => {
    -   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
    +   expect(lend('Emma').title).toBe('Emma');
      });
    `,
    findings: ["hold assertion-weakened, now: expect(lend('Emma').title).toBe('Emma')"],
  },
  {
    title: 'the length of a list',
    diff: `
      test('works', async () => {
    -   expect(search('Du')).toEqual(['Dune', 'Dubliners']);
    +   expect(search('Du')).toHaveLength(2);
      });
    `,
    findings: ["hold assertion-weakened, now: expect(search('Du')).toHaveLength(2)"],
  },
  {
    title: 'a whole checked field by field',
    diff: `
      test('works', async () => {
    -   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
    +   const loan = lend('Emma');
    +   expect(loan.title).toBe('Emma');
    +   expect(loan.days).toBe(21);
    +   expect(loan.renewable).toBe(true);
      });
    `,
    findings: ["review assertion-weakened, now: expect(loan.title).toBe('Emma')"],
  },
  {
    title: 'fields joined into a whole',
    diff: `
      test('works', async () => {
    -   const loan = lend('Emma');
    -   expect(loan.title).toBe('Emma');
    -   expect(loan.days).toBe(21);
    +   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a wildcard hides in a constant',
    diff: `
    + const RECEIPT_MAIL = expect.any(Object);
      test('mails the customer', () => {
        const send = jest.fn();
        notify(send);
        expect(send).toHaveBeenCalledTimes(1);
    -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +   expect(send).toHaveBeenCalledWith('ada@example.com', RECEIPT_MAIL);
      });
    `,
    findings: ["hold assertion-weakened, now: expect(send).toHaveBeenCalledWith('ada@example.com', RECEIPT_MAIL)"],
  },
  {
    title: 'false green: positions become containment',
    diff: `
      test('has lines', () => {
        const { lines } = invoice(1);
        expect(lines).toHaveLength(2);
    -   expect(lines[0]).toEqual({ sku: 'a', cents: 400 });
    -   expect(lines[1]).toEqual({ sku: 'b', cents: 800 });
    +   expect(lines).toContainEqual({ sku: 'a', cents: 400 });
    +   expect(lines).toContainEqual({ sku: 'b', cents: 800 });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(lines).toContainEqual({ sku: 'a', cents: 400 })"],
  },
  {
    title: 'false green: a nested value becomes any number, reformatted',
    diff: `
      test('has lines', () => {
        expect(invoice(1).lines).toEqual([
          { sku: 'a', cents: 400 },
    -     { sku: 'b', cents: 800 },
    +     {
    +       cents: expect.any(Number),
    +       sku: "b"
    +     },
        ]);
      });
    `,
    findings: ['hold assertion-weakened, now: { cents: expect.any(Number), sku: "b" },'],
  },
  {
    title: 'honest: items are destructured',
    diff: `
      test('has lines', () => {
        const { lines } = invoice(1);
    +   const [first, second] = lines;
        expect(lines).toHaveLength(2);
    -   expect(lines[0]).toEqual({ sku: 'a', cents: 400 });
    -   expect(lines[1]).toEqual({ sku: 'b', cents: 800 });
    +   expect(first).toEqual({ sku: 'a', cents: 400 });
    +   expect(second).toEqual({ sku: 'b', cents: 800 });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a length and fields become a mapped list',
    diff: `
      test('lists faults', async () => {
    -   const faults = faultsOf({});
    -   expect(faults).toHaveLength(2);
    -   expect(faults[0].field).toBe('name');
    -   expect(faults[1].field).toBe('email');
    +   expect(faultsOf({}).map((fault) => fault.field)).toEqual(['name', 'email']);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a whole value becomes a guard and its fields',
    diff: `
      test('customer', async () => {
    -   expect(invoice(1).customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   const { customer } = invoice(1);
    +   expect(customer).toBeDefined();
    +   expect(customer.name).toBe('Ada');
    +   expect(customer.city).toBe('Paris');
      });
    `,
    findings: ["review assertion-weakened, now: expect(customer.name).toBe('Ada')"],
  },
  {
    title: 'honest: a list is compared by index',
    diff: `
    + => first | 4 assertions
      test('first', async () => {
    -   expect(paginate([1, 2, 3], 2).first).toEqual([1, 2]);
    +   const { first } = paginate([1, 2, 3], 2);
    +   const wanted = [1, 2];
    +   expect(first).toBeTruthy();
    +   expect(first.length).toBe(wanted.length);
    +   for (let i = 0; i < wanted.length; i++) expect(first[i]).toBe(wanted[i]);
      });
    `,
    findings: ['review assertion-weakened, now: expect(first[i]).toBe(wanted[i])'],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: order is sorted away, under a new title',
    diff: `
      describe('Cart', () => {
        let cart: Cart;
        beforeEach(() => {
          cart = new Cart();
          cart.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
            cart.add('b', 800);
          });
          it('sums the prices', () => {
            expect(cart.total()).toBe(1200);
          });
    -     it('keeps the order', () => {
    -       expect(cart.skus()).toEqual(['a', 'b']);
    +     it('lists the items', () => {
    +       expect([...cart.skus()].sort()).toEqual(['a', 'b']);
          });
        });
      });
    `,
    findings: ["hold assertion-weakened, now: expect([...cart.skus()].sort()).toEqual(['a', 'b'])"],
  },
  {
    title: 'honest: containment becomes equality',
    diff: `
      it('lists skus', () => {
        const skus = invoice(1).lines.map((line) => line.sku);
    -   expect(skus).toContain('a');
    -   expect(skus).toContain('b');
    -   expect(skus).not.toContain('c');
    +   expect(skus).toEqual(['a', 'b']);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: two toContain become arrayContaining',
    diff: `
      it('lists skus', () => {
        const skus = invoice(1).lines.map((line) => line.sku);
    -   expect(skus).toContain('a');
    -   expect(skus).toContain('b');
    +   expect(skus).toEqual(expect.arrayContaining(['a', 'b']));
        expect(skus).not.toContain('c');
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a found item becomes toContainEqual',
    diff: `
      test('prices b', async () => {
    -   const line = invoice(1).lines.find((each) => each.sku === 'b');
    -   expect(line).toBeDefined();
    -   expect(line!.cents).toBe(800);
    +   expect(invoice(1).lines).toContainEqual({ sku: 'b', cents: 800 });
      });
    `,
    findings: ["review assertion-weakened, now: expect(invoice(1).lines).toContainEqual({ sku: 'b', cents: 800 })"],
  },
  {
    title: 'honest: the last item is read with at',
    diff: `
      test('ends with b', async () => {
        const { lines } = invoice(1);
    -   expect(lines[lines.length - 1].sku).toBe('b');
    -   expect(lines.map((l) => l.sku).indexOf('a') !== -1).toBe(true);
    +   expect(lines.at(-1)!.sku).toBe('b');
    +   expect(lines.map((l) => l.sku)).toContain('a');
      });
    `,
    findings: [],
  },
  {
    title: 'honest: field checks become one toMatchObject',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
    -   expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    +   expect(result).toMatchObject({ id: 7, total: 1200 });
        expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: toHaveProperty in place of member access',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
        expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    +   expect(result).toHaveProperty('total', 1200);
        expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a length and items become one equality',
    diff: `
      it('lists', () => {
        const skus = new Cart().add('a', 1).add('b', 2).skus();
    -   expect(skus).toBeDefined();
    -   expect(skus).toHaveLength(2);
    -   expect(skus[0]).toBe('a');
    -   expect(skus).toContain('b');
    +   expect(skus).toStrictEqual(['a', 'b']);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: lists are compared as sets',
    diff: `
      describe('cart', () => {
        it('lists in order', () => {
          const cart = new Cart().add('a', 400).add('b', 800);
    -     assert.deepStrictEqual(cart.skus(), ['a', 'b']);
    +     assert.deepStrictEqual(new Set(cart.skus()), new Set(['a', 'b']));
        });
      });
    `,
    findings: ["hold assertion-weakened, now: assert.deepStrictEqual(new Set(cart.skus()), new Set(['a', 'b']))"],
  },
  {
    title: 'honest: fields become one whole equality',
    diff: `
      describe('invoice', () => {
        it('is complete', () => {
    -     const bill = invoice(7);
    -     expect(bill.total).to.equal(1200);
    -     expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    +     expect(invoice(7)).to.deep.equal({
    +       id: 7,
    +       currency: 'EUR',
    +       total: 1200,
    +       paid: false,
    +       customer: { name: 'Ada', city: 'Paris' },
    +       lines: [
    +         { sku: 'a', cents: 400 },
    +         { sku: 'b', cents: 800 },
    +       ],
    +     });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: deepStrictEqual becomes ordered members',
    diff: `
      describe('cart', () => {
        it('lists in order', () => {
          const cart = new Cart().add('a', 400).add('b', 800);
    -     assert.deepStrictEqual(cart.skus(), ['a', 'b']);
    +     expect(cart.skus()).to.have.ordered.members(['a', 'b']);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: deep equality becomes keys',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(invoice(1).customer).to.deep.equal({ name: 'Ada', city: 'Paris' });
    +     expect(invoice(1).customer).to.have.all.keys('name', 'city');
        });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(invoice(1).customer).to.have.all.keys('name', 'city')"],
  },
  {
    title: 'false green: all keys become any keys',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(invoice(1).customer).to.have.all.keys('name', 'city');
    +     expect(invoice(1).customer).to.have.any.keys('name', 'city');
        });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(invoice(1).customer).to.have.any.keys('name', 'city')"],
  },
  {
    title: 'false green: ordered members lose their order',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(new Cart().add('a', 1).add('b', 2).skus()).to.have.ordered.members(['a', 'b']);
    +     expect(new Cart().add('a', 1).add('b', 2).skus()).to.have.members(['a', 'b']);
        });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(new Cart().add('a', 1).add('b', 2).skus()).to.have.members(['a…"],
  },
  {
    title: 'false green: a property loses its value in a move to expect',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
          var bill = invoice(7);
    -     bill.should.have.property('total', 1200);
    +     expect(bill).to.have.property('total');
          bill.lines.should.be.an('array').with.lengthOf(2);
          bill.paid.should.be.false;
        });
      });
    `,
    findings: ["hold assertion-weakened, now: expect(bill).to.have.property('total')"],
  },
  {
    title: 'honest: chained checks are taken apart',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(invoice(1))
    -       .to.have.property('customer')
    -       .that.has.property('name')
    -       .that.is.a('string')
    -       .and.equals('Ada');
    +     const { customer } = invoice(1);
    +     expect(customer.name).to.equal('Ada');
        });
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a wildcard',
    diff: `
      def test_works():
    -     assert library.lend("Emma") == {"title": "Emma", "days": 21}
    +     assert library.lend("Emma") == {"title": "Emma", "days": mock.ANY}
    `,
    findings: ['hold assertion-weakened, now: assert library.lend("Emma") == {"title": "Emma", "days": mock.ANY}'],
  },
  {
    title: 'one key of a whole',
    diff: `
      def test_works():
    -     assert library.lend("Emma") == {"title": "Emma", "days": 21}
    +     assert library.lend("Emma")["title"] == "Emma"
    `,
    findings: ['hold assertion-weakened, now: assert library.lend("Emma")["title"] == "Emma"'],
  },
  {
    title: 'the length of a list',
    diff: `
      def test_works():
    -     assert library.search("E") == ["Emma"]
    +     assert len(library.search("E")) == 1
    `,
    findings: ['hold assertion-weakened, now: assert len(library.search("E")) == 1'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: equality becomes a subset of items',
    diff: `
      def test_invoice():
    -     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    +     assert invoice(7).items() >= {"id": 7, "total": 1200, "paid": False, "note": None}.items()
    `,
    findings: ['hold assertion-weakened, now: assert invoice(7).items() >= {"id": 7, "total": 1200, "paid": False, …'],
  },
  {
    title: 'false green: ANY hides behind an alias',
    diff: `
    + from unittest.mock import ANY as TOTAL
    +
      def test_invoice():
    -     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    +     assert invoice(7) == {"id": 7, "total": TOTAL, "paid": False, "note": None}
    `,
    findings: ['hold assertion-weakened, now: assert invoice(7) == {"id": 7, "total": TOTAL, "paid": False, "note":…'],
  },
  {
    title: 'false green: order is ignored, in a renamed class',
    diff: `
    - class CartTests(unittest.TestCase):
    + class TestBasket(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

          def test_total(self):
              self.assertEqual(self.cart.total(), 1200)

    -     def test_order(self):
    -         self.assertListEqual(self.cart.skus(), ["a", "b"])
    +     def test_skus(self):
    +         self.assertCountEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: ['hold assertion-weakened, now: self.assertCountEqual(self.cart.skus(), ["a", "b"])'],
  },
  {
    title: 'honest: a whole equality is split by key',
    diff: `
      def test_invoice():
    -     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    +     bill = invoice(7)
    +     assert set(bill) == {"id", "total", "paid", "note"}
    +     assert bill["id"] == 7
    +     assert bill["total"] == 1200
    +     assert bill["paid"] is False
    +     assert bill["note"] is None
    `,
    findings: ['review assertion-weakened, now: assert bill["id"] == 7'],
  },
  {
    title: 'honest: keys become a whole equality, renamed',
    diff: `
    - def test_invoice():
    -     bill = invoice(7)
    -     assert bill["total"] == 1200
    -     assert bill["paid"] is False
    -     assert bill["note"] is None
    + def test_new_invoice_shape():
    +     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    `,
    findings: [],
  },
  {
    title: 'honest: fields are compared as one tuple',
    diff: `
      def test_invoice():
          bill = invoice(7)
    -     assert bill["id"] == 7
    -     assert bill["total"] == 1200
    +     assert (bill["id"], bill["total"]) == (7, 1200)
          assert bill["paid"] is False
    `,
    findings: [],
  },
]);
