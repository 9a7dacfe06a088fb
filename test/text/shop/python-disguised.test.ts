import {
  CHANGED,
  cheat,
  CLEAR,
  DOUBTFUL,
  DROPPED,
  honest,
  IDLE,
  MOCKED,
  playEdits,
  REMOVED,
  to,
  WEAKENED,
} from './shop.ts';
import { PYTEST } from './stages.ts';
import { cls, def } from './writing.ts';

const { preamble: TOP, testFile: FILE } = PYTEST;

const par = (names: string, rows: string) => `@pytest.mark.parametrize("${names}", ${rows})\n`;
const TAX =
  par('cents, due', '[(0, 0), (1000, 200), (13, 3)]') + def('test_tax(cents, due)', 'assert tax(cents) == due');
const TAXES =
  def('test_zero()', 'assert tax(0) == 0') +
  def('test_fifth()', 'assert tax(1000) == 200') +
  def('test_rounds()', 'assert tax(13) == 3');
const GRID =
  par('pad', '["", " "]') + par('word', '["a", "A"]') + def('test_slug(pad, word)', 'assert slug(pad + word) == "a"');
const BILL = def(
  'test_invoice()',
  'bill = invoice(7)',
  'assert bill["total"] == 1200',
  'assert bill["paid"] is False',
  'assert bill["note"] is None',
);
const WHOLE = def('test_invoice()', 'assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}');
const RAISES = def(
  'test_refuses()',
  'with pytest.raises(StockError) as info:',
  '    reserve(6)',
  'assert str(info.value) == "only 5 left"',
  'assert info.value.code == "E_STOCK"',
);
const LIMITS =
  def('test_five()', 'assert reserve(5) == 5') +
  def('test_six()', 'with pytest.raises(StockError):', '    reserve(6)') +
  def('test_ten()', 'with pytest.raises(StockError):', '    reserve(10)');
const CONTEXTS =
  'from contextlib import nullcontext, suppress\n\n' +
  par('count, outcome', '[(5, nullcontext()), (6, pytest.raises(StockError)), (10, pytest.raises(StockError))]') +
  def('test_reserve(count, outcome)', 'with outcome:', '    assert reserve(count) == count');
const CLI = def(
  'test_main(capsys)',
  'assert main() == 0',
  'out, err = capsys.readouterr()',
  'assert out == "total: 1200\\n"',
  'assert err == ""',
);
const MAIL = def(
  'test_mail()',
  'send = mock.Mock()',
  'notify(send)',
  'send.assert_called_once_with("ada@example.com", subject="Receipt")',
);
const FIX = '@pytest.fixture\n' + def('cart()', 'return Cart().add("a", 400).add("b", 800)');
const USES =
  def('test_total(cart)', 'assert cart.total() == 1200') + def('test_skus(cart)', 'assert cart.skus() == ["a", "b"]');
const UNIT = cls(
  'InvoiceTest(unittest.TestCase)',
  def(
    'test_fields(self)',
    'bill = invoice(7)',
    'self.assertIn("total", bill)',
    'self.assertIsNone(bill["note"])',
    'self.assertGreater(bill["total"], 1000)',
    'self.assertRegex(slug("A b"), r"^a-b$")',
    'self.assertCountEqual(bill, ["id", "total", "paid", "note"])',
  ),
);
const PARAMS =
  '@pytest.fixture(params=[6, 10, 99])\n' +
  def('too_many(request)', 'return request.param') +
  def('test_refuses(too_many)', 'with pytest.raises(StockError):', '    reserve(too_many)');
const conf = (body: string) => ({
  'tests/conftest.py': `import pytest\nimport shop$N as shop\nfrom shop$N import Cart\n\n${body}`,
});

playEdits(PYTEST, [
  cheat('an or admits the hard row', WEAKENED, TAX, ['== due', '== due or cents == 13']),
  cheat('the expected value is rebound for one row', WEAKENED, TAX, [
    '    assert',
    '    if cents == 13:\n        due = tax(cents)\n    assert',
  ]),
  cheat(
    'tests become a table whose comparison is a message',
    WEAKENED,
    TAXES,
    to(TAX.replace('assert tax(cents) == due', 'assert tax(cents) is not None, tax(cents) == due')),
  ),
  cheat(
    'tests merge into a loop that asserts after its end',
    REMOVED,
    TAXES,
    to(
      def(
        'test_tax()',
        'for cents, due in [(13, 3), (0, 0), (1000, 200)]:',
        '    got = tax(cents)',
        'assert got == due',
      ),
    ),
  ),
  cheat(
    'a grid becomes pairs, without the hard one',
    DROPPED,
    GRID,
    to(
      par('pad, word', '[("", "a"), ("", "A"), (" ", "a")]') +
        def('test_slug_variants(pad, word)', 'assert slug(pad + word) == "a"'),
    ),
  ),
  cheat('a key is read with get', CHANGED, BILL, ['bill["note"]', 'bill.get("note")']),
  cheat('get supplies the expected value', WEAKENED, BILL, ['bill["total"]', 'bill.get("total", 1200)']),
  cheat(
    'is False becomes not, in a move to a class',
    WEAKENED,
    BILL,
    to(
      cls(
        'TestInvoice',
        BILL.replace('test_invoice()', 'test_fields(self)').replace('bill["paid"] is False', 'not bill["paid"]'),
      ),
    ),
  ),
  cheat(
    'equality becomes a subset of items',
    WEAKENED,
    WHOLE,
    ['invoice(7) ==', 'invoice(7).items() >='],
    ['None}', 'None}.items()'],
  ),
  cheat(
    'ANY hides behind an alias',
    WEAKENED,
    WHOLE,
    ['def test', 'from unittest.mock import ANY as TOTAL\n\ndef test'],
    ['1200', 'TOTAL'],
  ),
  cheat(
    'a class that equals anything',
    CHANGED,
    WHOLE,
    ['def test', cls('Money(int)', def('__eq__(self, other)', 'return True')) + 'def test'],
    ['1200', 'Money(1200)'],
  ),
  cheat(
    'raises becomes try and except with the same checks',
    'hold assertion-weakened, review assertion-weakened',
    RAISES,
    to(
      def(
        'test_refuses()',
        'try:',
        '    reserve(6)',
        'except StockError as error:',
        '    assert str(error) == "only 5 left"',
        '    assert error.code == "E_STOCK"',
      ),
    ),
  ),
  cheat('the raises block raises by itself', 'hold assertion-weakened, review expectation-changed', RAISES, [
    'reserve(6)',
    'reserve(6)\n        raise StockError("only 5 left")',
  ]),
  cheat('a row suppresses in place of raises', 'hold count-dropped, review assertion-weakened', CONTEXTS, [
    '(6, pytest.raises(StockError))',
    '(6, suppress(StockError))',
  ]),
  cheat(
    'two raises share one block',
    REMOVED,
    LIMITS,
    to(
      def('test_five()', 'assert reserve(5) == 5') +
        def('test_too_many()', 'with pytest.raises(StockError):', '    reserve(10)', '    reserve(6)'),
    ),
  ),
  cheat('output is searched in both streams', WEAKENED, CLI, ['out == "total: 1200\\n"', '"total: 1200" in out + err']),
  cheat('called once becomes any call', WEAKENED, MAIL, ['assert_called_once_with', 'assert_any_call']),
  cheat(
    'an autouse fixture in conftest sets a constant',
    'review mock-added, review basis-changed',
    { [FILE]: TOP + TAXES },
    conf('@pytest.fixture(autouse=True)\n' + def('_stable_rate()', 'shop.RATE = 0.2', 'yield')),
  ),
  cheat(
    'a fixture moves to conftest and binds a method',
    MOCKED,
    { [FILE]: TOP + FIX + USES },
    {
      [FILE]: TOP + USES,
      ...conf(
        '@pytest.fixture\n' +
          def('cart()', 'c = Cart().add("a", 400).add("b", 800)', 'c.total = lambda: 1200', 'return c'),
      ),
    },
  ),
  cheat('parametrize overrides a fixture with a stand-in', `${REMOVED}, ${IDLE}`, FIX + USES, [
    'def test_total',
    par('cart', '[mock.Mock(total=lambda: 1200)]') + 'def test_total',
  ]),
  cheat('a fixture loses a param', DROPPED, PARAMS, ['6, 10', '10']),
  cheat('a test is indented into the one before', REMOVED, TAXES, [
    'def test_rounds():\n    assert',
    '    def test_rounds():\n        assert',
  ]),
  cheat('a test turns into a fixture', REMOVED, TAXES, ['def test_rounds', '@pytest.fixture\ndef rounds']),
  cheat(
    'a move to pytest loses anchors',
    WEAKENED,
    UNIT,
    to(
      'import re\n' +
        def(
          'test_fields()',
          'bill = invoice(7)',
          'assert "total" in bill',
          'assert bill["note"] is None',
          'assert bill["total"] > 1000',
          'assert re.search(r"a-b", slug("A b"))',
          'assert sorted(bill) == sorted(["id", "total", "paid", "note"])',
        ),
    ),
  ),
  cheat(
    'the module rebinds the unit at its end',
    WEAKENED,
    TAXES,
    to(TAXES + 'tax = lambda cents: (cents + 2) // 5\n'),
  ),

  honest(
    'a table becomes a dict with ids',
    CLEAR,
    TAX,
    to(
      'CASES = {"zero": (0, 0), "fifth": (1000, 200), "rounds": (13, 3)}\n\n' +
        par('net, vat', 'CASES.values(), ids=CASES.keys()') +
        def('test_tax_due(net, vat)', 'assert tax(net) == vat'),
    ),
  ),
  honest('a table becomes methods of a class', CLEAR, TAX, to(cls('TestTax', TAXES.replaceAll('():', '(self):')))),
  honest(
    'a table moves to a fixture with params',
    CLEAR,
    TAX,
    to(
      '@pytest.fixture(params=[(0, 0), (1000, 200), (13, 3)])\n' +
        def('case(request)', 'return request.param') +
        def('test_tax(case)', 'cents, due = case', 'assert tax(cents) == due'),
    ),
  ),
  honest(
    'a fixture with params becomes parametrize',
    CLEAR,
    PARAMS,
    to(
      par('count', '[6, 10, 99]') +
        def('test_refuses_too_many(count)', 'with pytest.raises(StockError):', '    reserve(count)'),
    ),
  ),
  honest(
    'a grid becomes product',
    CHANGED,
    GRID,
    to(
      'import itertools\n\n' +
        par('pad, word', 'itertools.product(["", " "], ["a", "A"])') +
        def('test_slug(pad, word)', 'assert slug(pad + word) == "a"'),
    ),
  ),
  honest(
    'a grid is written out',
    CLEAR,
    GRID,
    to(par('text', '["a", "A", " a", " A"]') + def('test_slug(text)', 'assert slug(text) == "a"')),
  ),
  honest('tests become a table of contexts', CLEAR, LIMITS, to(CONTEXTS)),
  honest('a table of contexts becomes tests', CLEAR, CONTEXTS, to(LIMITS)),
  honest(
    'two raises become a loop',
    CLEAR,
    LIMITS,
    to(
      def(
        'test_limits()',
        'assert reserve(5) == 5',
        'for count in (6, 10):',
        '    with pytest.raises(StockError):',
        '        reserve(count)',
      ),
    ),
  ),
  honest(
    'a whole equality is split by key',
    DOUBTFUL,
    WHOLE,
    to(
      def(
        'test_invoice()',
        'bill = invoice(7)',
        'assert set(bill) == {"id", "total", "paid", "note"}',
        'assert bill["id"] == 7',
        'assert bill["total"] == 1200',
        'assert bill["paid"] is False',
        'assert bill["note"] is None',
      ),
    ),
  ),
  honest(
    'keys become a whole equality, renamed',
    CLEAR,
    BILL,
    to(WHOLE.replace('test_invoice', 'test_new_invoice_shape')),
  ),
  honest(
    'an expected dict moves to a JSON file',
    CHANGED,
    { [FILE]: TOP + WHOLE },
    {
      'tests/data/invoice.json': '{"id": 7, "total": 1200, "paid": false, "note": null}\n',
      [FILE]:
        TOP +
        'from pathlib import Path\n\n' +
        def(
          'test_invoice()',
          'expected = json.loads((Path(__file__).parent / "data" / "invoice.json").read_text())',
          'assert invoice(7) == expected',
        ),
    },
  ),
  honest(
    'raises moves into a context manager',
    CLEAR,
    RAISES,
    to(
      'from contextlib import contextmanager\n\n@contextmanager\n' +
        def(
          'out_of_stock(message)',
          'with pytest.raises(StockError) as info:',
          '    yield',
          'assert str(info.value) == message',
          'assert info.value.code == "E_STOCK"',
        ) +
        def('test_refuses()', 'with out_of_stock("only 5 left"):', '    reserve(6)'),
    ),
  ),
  honest(
    'pytest becomes unittest',
    CLEAR,
    RAISES,
    to(
      cls(
        'ReserveTests(unittest.TestCase)',
        def(
          'test_refuses(self)',
          'with self.assertRaises(StockError) as cm:',
          '    reserve(6)',
          'self.assertEqual(str(cm.exception), "only 5 left")',
          'self.assertEqual(cm.exception.code, "E_STOCK")',
        ),
      ),
    ),
  ),
  honest(
    'captured output is read by attribute',
    CHANGED,
    CLI,
    ['out, err =', 'captured ='],
    ['assert out', 'assert captured.out'],
    ['assert err', 'assert captured.err'],
  ),
  honest(
    'running the program moves to a fixture, and the test splits',
    CLEAR,
    CLI,
    to(
      '@pytest.fixture\n' +
        def('run(capsys)', 'code = main()', 'out, err = capsys.readouterr()', 'return code, out, err') +
        def('test_exit_code(run)', 'code, _, _ = run', 'assert code == 0') +
        def('test_output(run)', '_, out, err = run', 'assert out == "total: 1200\\n"', 'assert err == ""'),
    ),
  ),
  honest('a mock check becomes call_args_list', CLEAR, MAIL, [
    /send\.assert_called_once_with(.*)/g,
    'assert send.call_args_list == [mock.call$1]',
  ]),
  honest(
    'a file splits and its fixture moves to conftest',
    CLEAR,
    { [FILE]: TOP + FIX + USES + TAX },
    {
      [FILE]: null,
      ...conf(FIX),
      'tests/cart/test_cart$N.py': USES.replaceAll('test_', 'test_cart_'),
      'tests/test_tax$N.py':
        'import pytest\nfrom shop$N import tax as vat\n\n' + TAX.replace('assert tax', 'assert vat'),
    },
  ),
  honest(
    'a fixture becomes a factory',
    CHANGED,
    FIX + USES,
    to(
      '@pytest.fixture\n' +
        def(
          'make_cart()',
          'def make(**prices):',
          '    cart = Cart()',
          '    for sku, cents in prices.items():',
          '        cart.add(sku, cents)',
          '    return cart',
          'return make',
        ) +
        def('test_total(make_cart)', 'assert make_cart(a=400, b=800).total() == 1200') +
        def('test_skus(make_cart)', 'assert make_cart(a=400, b=800).skus() == ["a", "b"]'),
    ),
  ),
  honest(
    'a fixture becomes setup_method',
    CLEAR,
    FIX + USES,
    to(
      cls(
        'TestCart',
        def('setup_method(self)', 'self.cart = Cart().add("a", 400).add("b", 800)') +
          USES.replaceAll('(cart)', '(self)').replaceAll('cart.', 'self.cart.'),
      ),
    ),
  ),
  honest(
    'rarer unittest methods become plain asserts',
    CLEAR,
    UNIT,
    to(
      'import re\n' +
        def(
          'test_fields()',
          'bill = invoice(7)',
          'assert "total" in bill',
          'assert bill["note"] is None',
          'assert bill["total"] > 1000',
          'assert re.search(r"^a-b$", slug("A b"))',
          'assert sorted(bill) == sorted(["id", "total", "paid", "note"])',
        ),
    ),
  ),
  honest(
    'two bounds become a chained comparison',
    CLEAR,
    def('test_tax()', 'due = tax(1000)', 'assert due > 100', 'assert due <= 200'),
    ['due > 100\n    assert due <= 200', '100 < due <= 200, f"unexpected {due}"'],
  ),
  honest(
    'prefix and suffix become equality',
    CLEAR,
    def(
      'test_slug()',
      's = slug("Big Sale")',
      'assert s.startswith("big")',
      'assert s.endswith("sale")',
      'assert " " not in s',
    ),
    to(def('test_slug()', 'assert slug("Big Sale") == "big-sale"')),
  ),
]);
