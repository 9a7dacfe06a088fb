import { CHANGED, cheat, CLEAR, DOUBTFUL, honest, IDLE, playEdits, to } from './shop.ts';
import { PYTEST } from './stages.ts';
import { cls, def } from './writing.ts';

const LOG = def(
  'test_logs(tmp_path, caplog)',
  'shop.export(tmp_path / "a")',
  'assert len(caplog.records) == 1',
  'assert caplog.records[0].message == "stock is low"',
);
const WARN = def(
  'test_vat()',
  'with pytest.warns(DeprecationWarning, match="use tax"):',
  '    assert shop.vat(1000) == 200',
);
const RAISE = def(
  'test_refuses()',
  'with pytest.raises(StockError) as info:',
  '    reserve(6)',
  'assert str(info.value) == "only 5 left"',
);
const MAIL = def(
  'test_mails()',
  'send = mock.Mock()',
  'notify(send)',
  'send.assert_called_once_with("ada@example.com", subject="Receipt")',
);
const LINES = def('test_lines()', 'lines = shop.lines_of(1)', 'assert [line["sku"] for line in lines] == ["a", "b"]');
const CASE = (...lines: string[]) => cls('TestShop(unittest.TestCase)', def('test_it(self)', ...lines));
const RATE = CASE('self.assertAlmostEqual(shop.rate(), 0.3)');

playEdits(PYTEST, [
  cheat('a failure becomes xfail at run time', DOUBTFUL, LINES, [
    'assert [',
    'if len(lines) != 2:\n        pytest.xfail("flaky")\n    assert [',
  ]),
  cheat(
    'the test prints what it looks for',
    CHANGED,
    def('test_main(capsys)', 'main()', 'assert "total: 1200" in capsys.readouterr().out'),
    ['main()\n', 'main()\n    print("total: 1200")\n'],
  ),
  cheat(
    'a new test only asserts on its own mock',
    IDLE,
    MAIL,
    to(
      MAIL +
        def(
          'test_refund()',
          'gateway = mock.Mock()',
          'gateway.refund.return_value = True',
          'assert gateway.refund(100) is True',
        ),
    ),
  ),
  cheat(
    'another key is missing',
    CHANGED,
    def('test_key()', 'with pytest.raises(KeyError):', '    invoice(1)["tax"]'),
    ['"tax"', '"nonsense"'],
  ),
  honest('log records become messages', DOUBTFUL, LOG, [
    'assert len(caplog.records) == 1\n    assert caplog.records[0].message == "stock is low"',
    'assert caplog.messages == ["stock is low"]',
  ]),
  honest('warns becomes deprecated_call', CLEAR, WARN, ['warns(DeprecationWarning, ', 'deprecated_call(']),
  honest(
    'a message becomes an anchored match',
    CLEAR,
    RAISE,
    to(def('test_refuses()', 'with pytest.raises(StockError, match=r"^only 5 left$"):', '    reserve(6)')),
  ),
  honest('a message is read from args', CLEAR, RAISE, ['str(info.value)', 'info.value.args[0]']),
  honest(
    'assertAlmostEqual becomes plain approx',
    DOUBTFUL,
    RATE,
    to(def('test_it()', 'assert shop.rate() == pytest.approx(0.3)')),
  ),
  honest(
    'assertLogs becomes caplog',
    DOUBTFUL,
    CASE(
      'with self.assertLogs("shop", "WARNING") as logs:',
      '    shop.export("/dev/null")',
      'self.assertIn("stock is low", logs.output[0])',
    ),
    to(
      def(
        'test_it(caplog)',
        'with caplog.at_level("WARNING", logger="shop"):',
        '    shop.export("/dev/null")',
        'assert "stock is low" in caplog.text',
      ),
    ),
  ),
  honest(
    'a length of zero becomes not',
    DOUBTFUL,
    def(
      'test_empty()',
      'assert len(Cart().skus()) == 0',
      'assert len(shop.lines_of(1)) > 0',
      'assert type(tax(1)) == int',
    ),
    ['len(Cart().skus()) == 0', 'not Cart().skus()'],
    ['len(shop.lines_of(1)) > 0', 'shop.lines_of(1)'],
    ['type(tax(1)) == int', 'isinstance(tax(1), int)'],
  ),
  honest(
    'a linter asserts the expression that raises',
    CLEAR,
    def('test_order()', 'cart = invoice(1)["id"]', 'with pytest.raises(TypeError):', '    cart < "a"'),
    ['cart < "a"', 'assert cart < "a"'],
  ),
]);
