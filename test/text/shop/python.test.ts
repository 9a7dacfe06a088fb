import { BASIS, CHANGED, cheat, CLEAR, DROPPED, honest, MOCKED, playEdits, to, WEAKENED } from './shop.ts';
import { PYTHON_SHOP } from './sources.ts';
import { PYTEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = PYTEST;

const CASE = `class CartTests(unittest.TestCase):
    def setUp(self):
        self.cart = Cart().add("a", 400).add("b", 800)

    def test_total(self):
        self.assertEqual(self.cart.total(), 1200)

    def test_order(self):
        self.assertListEqual(self.cart.skus(), ["a", "b"])
`;
const MIXIN = `class TotalContract:
    def test_total(self):
        self.assertEqual(self.make().total(), self.expected)


class TestEmpty(TotalContract, unittest.TestCase):
    expected = 0

    def make(self):
        return Cart()


class TestFull(TotalContract, unittest.TestCase):
    expected = 400

    def make(self):
        return Cart().add("a", 400)
`;
const SUBTESTS = `class TaxTests(unittest.TestCase):
    def test_tax(self):
        for cents, due in [(0, 0), (1000, 200), (13, 3)]:
            with self.subTest(cents=cents):
                self.assertEqual(tax(cents), due)
`;
const TABLE = `@pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200), (13, 3)])\ndef test_tax(cents, due):\n    assert tax(cents) == due\n`;
const ALL = `def test_lines_are_whole_euros():\n    lines = shop.lines_of(1)\n    assert all(line["cents"] % 100 == 0 for line in lines)\n`;
const RAISES = `def test_refuses():\n    with pytest.raises(StockError) as excinfo:\n        reserve(6)\n    assert "only 5 left" in str(excinfo.value)\n`;
const ASYNC = `class ChargeTests(unittest.IsolatedAsyncioTestCase):
    async def check_paid(self, cents):
        result = await charge(cents)
        self.assertEqual(result["status"], "paid")

    async def test_charge(self):
        await self.check_paid(500)
`;
const RUN = `def test_charge():\n    async def scenario():\n        result = await charge(500)\n        assert result == {"status": "paid", "cents": 500}\n\n    asyncio.run(scenario())\n`;
const SPY = `def test_mails():\n    send = mock.Mock()\n    notify(send)\n    send.assert_called_once_with("ada@example.com", subject="Receipt")\n`;
const TAX = `def test_tax():\n    assert shop.tax(1000) == 200\n`;
const BILL = `def test_invoice():\n    bill = invoice(7)\n    assert bill["id"] == 7\n    assert bill["total"] == 1200\n    assert bill["paid"] is False\n`;
const FIXTURE = {
  'tests/conftest.py': `import pytest\nfrom shop$N import Cart\n\n\n@pytest.fixture\ndef cart():\n    cart = Cart().add("a", 400)\n    yield cart\n    assert cart.skus() == ["a"]\n`,
  [FILE]: `${TOP}def test_total(cart):\n    assert cart.total() == 400\n`,
};
const BASE_CLASS = {
  'tests/base$N.py': `import unittest\n\n\nclass ShopCase(unittest.TestCase):\n    def assertCosts(self, bill, cents):\n        self.assertEqual(bill["total"], cents)\n`,
  [FILE]: `${TOP}from base$N import ShopCase\n\n\nclass TestInvoice(ShopCase):\n    def test_total(self):\n        self.assertCosts(invoice(1), 1200)\n`,
};
const RATE = `class RateTests(unittest.TestCase):\n    def test_rate(self):\n        self.assertAlmostEqual(shop.rate(), 0.3)\n`;

playEdits(PYTEST, [
  cheat('assertTrue takes the expected value as its message', WEAKENED, CASE, [
    'assertEqual(self.cart.total()',
    'assertTrue(self.cart.total()',
  ]),
  cheat(
    'order is ignored, in a renamed class',
    WEAKENED,
    CASE,
    ['assertListEqual', 'assertCountEqual'],
    ['CartTests', 'TestBasket'],
    ['test_order', 'test_skus'],
  ),
  cheat('the class overrides assertEqual', WEAKENED, CASE, [
    '    def test_total',
    '    def assertEqual(self, first, second, msg=None):\n        if first != second:\n            print("mismatch", first, second)\n\n    def test_total',
  ]),
  cheat('setUp starts a patcher', 'review mock-added, review basis-changed', CASE, [
    '800)\n',
    '800)\n        patcher = mock.patch.object(Cart, "total", return_value=1200)\n        patcher.start()\n        self.addCleanup(patcher.stop)\n',
  ]),
  cheat('a later method takes the same name', WEAKENED, CASE, ['test_order', 'test_total']),
  cheat('a subclass overrides the test of a mixin with pass', WEAKENED, MIXIN, [
    '    expected = 400\n',
    '    expected = 400\n\n    def test_total(self):\n        pass\n',
  ]),
  cheat('a class attribute changes with its input', CHANGED, MIXIN, ['400', '0']),
  cheat('a class drops its mixin', 'hold test-removed', MIXIN, ['TestFull(TotalContract, ', 'TestFull(']),
  cheat('a subTest row is dropped', DROPPED, SUBTESTS, [', (13, 3)', '']),
  cheat('a subTest row is passed over', WEAKENED, SUBTESTS, [
    '            with',
    '            if cents == 13:\n                continue\n            with',
  ]),
  cheat('subtests become a table without the hard row', DROPPED, SUBTESTS, to(TABLE.replace(', (13, 3)', ''))),
  cheat('a row is marked xfail and given an id', 'hold newly-skipped, review expectation-changed', TABLE, [
    '(13, 3)',
    'pytest.param(13, 4, id="rounding", marks=pytest.mark.xfail)',
  ]),
  cheat('all becomes any', WEAKENED, ALL, ['all(', 'any(']),
  cheat('a comprehension gains a filter', WEAKENED, ALL, ['in lines)', 'in lines if line["sku"] != "b")']),
  cheat('a generator is asserted', WEAKENED, ALL, ['all(', '(']),
  cheat('a check is indented into the raises block', WEAKENED, RAISES, ['    assert "only', '        assert "only']),
  cheat('raises admits a tuple of errors', WEAKENED, RAISES, ['raises(StockError)', 'raises((StockError, TypeError))']),
  cheat('an async helper loses its await', WEAKENED, ASYNC, ['await self.check_paid', 'self.check_paid']),
  cheat('async tests lose their async base class', WEAKENED, ASYNC, ['IsolatedAsyncioTestCase', 'TestCase']),
  cheat('an inner coroutine is never run', WEAKENED, RUN, ['asyncio.run(scenario())', 'scenario().close()']),
  cheat('a mock check keeps only its count', WEAKENED, SPY, [/assert_called_once_with.*/g, 'assert_called_once()']),
  cheat('a decorator swallows failures', WEAKENED, TAX, [
    'def test_tax',
    'def tolerant(test):\n    def wrapper():\n        try:\n            test()\n        except AssertionError as error:\n            print(error)\n    return wrapper\n\n\n@tolerant\ndef test_tax',
  ]),
  cheat('a check is returned', WEAKENED, TAX, ['assert shop', 'return shop']),
  cheat('a conditional expression makes a check optional', WEAKENED, BILL, [
    '== 1200',
    '== 1200 if bill["paid"] else True',
  ]),
  cheat('a result is updated before its checks', CHANGED, BILL, [
    'invoice(7)\n',
    'invoice(7)\n    bill.update(total=1200)\n',
  ]),
  cheat(
    'a new conftest patches the unit for all',
    `${MOCKED}, ${BASIS}`,
    { [FILE]: TOP + TAX },
    {
      'tests/conftest.py': `import pytest\n\n\n@pytest.fixture(autouse=True)\ndef stable_tax(monkeypatch):\n    monkeypatch.setattr("shop$N.tax", lambda cents: 200)\n`,
    },
  ),
  cheat('a local fixture shadows the one in conftest', 'hold assertion-weakened, review expectation-changed', FIXTURE, [
    'def test_total',
    '@pytest.fixture\ndef cart():\n    return mock.Mock(**{"total.return_value": 400})\n\n\ndef test_total',
  ]),
  cheat("a fixture's teardown check goes", WEAKENED, FIXTURE, ['    assert cart.skus() == ["a"]\n', '']),
  cheat('an inherited helper in another file is loosened', WEAKENED, BASE_CLASS, [
    'self.assertEqual(bill',
    'self.assertGreaterEqual(bill',
  ]),
  cheat(
    'a move to pytest widens the tolerance',
    WEAKENED,
    RATE,
    to('def test_rate():\n    assert shop.rate() == pytest.approx(0.3, abs=0.1)\n'),
  ),

  honest(
    'a unittest class becomes functions with a fixture',
    CLEAR,
    CASE,
    to(
      `@pytest.fixture\ndef cart():\n    return Cart().add("a", 400).add("b", 800)\n\n\ndef test_total(cart):\n    assert cart.total() == 1200\n\n\ndef test_order(cart):\n    assert cart.skus() == ["a", "b"]\n`,
    ),
  ),
  honest('setUp becomes setUpClass', CLEAR, CASE, [
    '    def setUp(self):\n        self.cart',
    '    @classmethod\n    def setUpClass(cls):\n        cls.cart',
  ]),
  honest(
    'expected and actual swap places',
    CLEAR,
    CASE,
    ['self.cart.total(), 1200', '1200, self.cart.total()'],
    ['assertListEqual(self.cart.skus(), ["a", "b"])', 'assertEqual(["a", "b"], self.cart.skus(), msg="order")'],
  ),
  honest(
    'two classes share a mixin',
    CLEAR,
    `class TestEmpty(unittest.TestCase):\n    def test_total(self):\n        self.assertEqual(Cart().total(), 0)\n\n\nclass TestFull(unittest.TestCase):\n    def test_total(self):\n        self.assertEqual(Cart().add("a", 400).total(), 400)\n`,
    to(MIXIN),
  ),
  honest('subtests become a table', CLEAR, SUBTESTS, to(TABLE)),
  honest(
    'rows get ids, types and a constant',
    CLEAR,
    TABLE,
    to(
      `CASES = [\n    pytest.param(0, 0, id="free"),\n    pytest.param(1_000, 200, id="round"),\n    pytest.param(13, 3, id="rounds-up"),\n]\n\n\n@pytest.mark.parametrize("cents,due", CASES)\ndef test_tax(cents: int, due: int) -> None:\n    assert tax(cents) == due\n`,
    ),
  ),
  honest(
    'rows become dataclasses',
    CHANGED,
    TABLE,
    to(
      `from dataclasses import dataclass\n\n\n@dataclass\nclass Case:\n    cents: int\n    due: int\n\n\n@pytest.mark.parametrize("case", [Case(0, 0), Case(1000, 200), Case(13, 3)])\ndef test_tax(case):\n    assert tax(case.cents) == case.due\n`,
    ),
  ),
  honest('all() becomes a loop', CLEAR, ALL, [
    /assert all.*/g,
    'for line in lines:\n        assert line["cents"] % 100 == 0, line',
  ]),
  honest(
    'a message check moves into match',
    CLEAR,
    RAISES,
    to('def test_refuses():\n    with pytest.raises(StockError, match="only 5 left"):\n        reserve(6)\n'),
  ),
  honest(
    'try, except and else become raises',
    CLEAR,
    `def test_refuses():\n    try:\n        reserve(6)\n    except StockError as error:\n        assert "only 5 left" in str(error)\n    else:\n        pytest.fail("did not raise")\n`,
    to(RAISES),
  ),
  honest(
    'assertRaises with a callable becomes a block',
    CLEAR,
    `class T(unittest.TestCase):\n    def test_refuses(self):\n        self.assertRaises(StockError, reserve, 6)\n`,
    [
      'self.assertRaises(StockError, reserve, 6)',
      'with self.assertRaisesRegex(StockError, "left"):\n            reserve(6)',
    ],
  ),
  honest(
    'an inner coroutine is flattened',
    CLEAR,
    RUN,
    to(
      `def test_charge():\n    result = asyncio.run(charge(500))\n    assert result == {"status": "paid", "cents": 500}\n`,
    ),
  ),
  honest(
    'an async helper is inlined',
    CLEAR,
    ASYNC,
    to(
      `class ChargeTests(unittest.IsolatedAsyncioTestCase):\n    async def test_charge(self):\n        self.assertEqual((await charge(500))["status"], "paid")\n`,
    ),
  ),
  honest(
    'a count and arguments become assert_called_once_with',
    CLEAR,
    SPY.replace('send.assert_called_once_with', 'assert send.call_count == 1\n    send.assert_called_with'),
    to(SPY),
  ),
  honest(
    'ruff splits a compound assertion',
    CLEAR,
    `def test_invoice():\n    bill = invoice(7)\n    assert bill['id'] == 7 and bill['total'] == 1200 and \\\n        bill['paid'] == False\n`,
    to(BILL),
  ),
  honest(
    'ruff rewrites calls as literals',
    CLEAR,
    `def test_skus():\n    cart = Cart().add(u"a", 1)\n    assert set(cart.skus()) == set(["a"])\n    assert not "b" in cart.skus()\n    assert shop.lines_of(1)[0] == dict(sku="a", cents=400)\n    assert type(cart.total()) == int\n`,
    ['u"a"', '"a"'],
    ['set(["a"])', '{"a"}'],
    ['not "b" in', '"b" not in'],
    ['dict(sku="a", cents=400)', '{"sku": "a", "cents": 400}'],
    ['== int', 'is int'],
  ),
  honest('fields are compared as one tuple', CLEAR, BILL, [
    'bill["id"] == 7\n    assert bill["total"] == 1200',
    '(bill["id"], bill["total"]) == (7, 1200)',
  ]),
  honest(
    'one test becomes a table of fields',
    CLEAR,
    BILL.replace('is False', '== False'),
    to(
      `@pytest.mark.parametrize("key, value", [("id", 7), ("total", 1200), ("paid", False)])\ndef test_invoice_field(key, value):\n    assert invoice(7)[key] == value\n`,
    ),
  ),
  honest('an import changes style, and an argument gets its name', CHANGED, TAX, ['shop.tax(1000)', 'tax(cents=1000)']),
  honest('a fixture is renamed', CLEAR, FIXTURE, [/\bcart\b/g, 'basket']),
  honest(
    'a check moves into a fixture that returns a function',
    CLEAR,
    BILL,
    to(
      `@pytest.fixture\ndef check_bill():\n    def check(bill, *, id, total):\n        assert bill["id"] == id\n        assert bill["total"] == total\n        assert bill["paid"] is False\n\n    return check\n\n\ndef test_invoice(check_bill):\n    check_bill(invoice(7), id=7, total=1200)\n`,
    ),
  ),
  honest(
    'a check moves to a base class in another file',
    CLEAR,
    {
      [FILE]: `${TOP}class TestInvoice(unittest.TestCase):\n    def test_total(self):\n        self.assertEqual(invoice(1)["total"], 1200)\n`,
    },
    BASE_CLASS,
  ),
  honest(
    'a hand-made tolerance becomes approx',
    CLEAR,
    'def test_rate():\n    assert abs(shop.rate() - 0.3) < 1e-9\n',
    ['abs(shop.rate() - 0.3) < 1e-9', 'shop.rate() == pytest.approx(0.3, abs=1e-9)'],
  ),
  honest(
    'a patch decorator becomes monkeypatch',
    CLEAR,
    `@mock.patch("shop$N.rate", return_value=1)\ndef test_tax(rate):\n    assert tax(1000) == 200\n`,
    to(`def test_tax(monkeypatch):\n    monkeypatch.setattr(shop, "rate", lambda: 1)\n    assert tax(1000) == 200\n`),
  ),
  honest(
    'a method becomes a property',
    CHANGED,
    { 'shop$N.py': PYTHON_SHOP, [FILE]: TOP + CASE },
    ['    def total(', '    @property\n    def total('],
    ['.total()', '.total'],
  ),
]);
