import { cheat, CLEAR, DOUBTFUL, honest, playEdits, WEAKENED, to } from './shop.ts';
import { VITEST } from './stages.ts';
import { t } from './writing.ts';

const NONE = t('accepts a full form', "expect(faultsOf({ name: 'Ada', email: 'a@b' })).toEqual([]);");
const MONEY =
  "describe('money', () => {\n" +
  t('formats euros', "expect(money(1250)).toBe('€12.50');") +
  t('formats dollars', "expect(money(1250, { symbol: '$' })).toBe('$12.50');") +
  t('formats nothing', "expect(money(0)).toBe('€0.00');") +
  '});\n';
const WAIT = t(
  'reminds',
  "const send = vi.fn();\n  notify(send);\n  await vi.waitFor(() => {\n    expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });\n  });",
);
const FIND = t(
  'prices b',
  "const line = invoice(1).lines.find((each) => each.sku === 'b');\n  expect(line).toBeDefined();\n  expect(line!.cents).toBe(800);",
);

playEdits(VITEST, [
  cheat('a wait may time out', WEAKENED, WAIT, ['  });\n});', '  }).catch(() => undefined);\n});']),
  honest(
    'a found item becomes toContainEqual',
    DOUBTFUL,
    FIND,
    to(t('prices b', "expect(invoice(1).lines).toContainEqual({ sku: 'b', cents: 800 });")),
  ),
  honest(
    'tests become a table with optional options',
    CLEAR,
    MONEY,
    to(
      "describe('money', () => {\n  test.each([\n    { cents: 1250, want: '€12.50' },\n    { cents: 1250, options: { symbol: '$' }, want: '$12.50' },\n    { cents: 0, want: '€0.00' },\n  ])('formats $want', ({ cents, options, want }) => {\n    expect(money(cents, options)).toBe(want);\n  });\n});\n",
    ),
  ),
  honest(
    'a form comes from a builder with overrides',
    CLEAR,
    NONE + t('wants a name', "expect(faultsOf({ name: '', email: 'a@b' })).toHaveLength(1);"),
    ["{ name: 'Ada', email: 'a@b' }", 'aForm()'],
    ["{ name: '', email: 'a@b' }", "aForm({ name: '' })"],
    [
      "test('accepts",
      "const aForm = (overrides: object = {}) => Object.assign({ name: 'Ada', email: 'a@b' }, overrides);\ntest('accepts",
    ],
  ),
  honest('a needless wait goes', CLEAR, WAIT, ['await vi.waitFor(() => {\n    ', ''], [';\n  });\n});', ';\n});']),
  honest('the last call is read', CLEAR, WAIT, [
    "expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' })",
    "expect(send.mock.lastCall).toEqual(['ada@example.com', { subject: 'Receipt' }])",
  ]),
  honest(
    'the last item is read with at',
    CLEAR,
    t(
      'ends with b',
      "const { lines } = invoice(1);\n  expect(lines[lines.length - 1].sku).toBe('b');\n  expect(lines.map((l) => l.sku).indexOf('a') !== -1).toBe(true);",
    ),
    ['lines[lines.length - 1]', 'lines.at(-1)!'],
    [".indexOf('a') !== -1).toBe(true)", ").toContain('a')"],
  ),
]);
