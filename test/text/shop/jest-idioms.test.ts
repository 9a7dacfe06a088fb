import { cheat, CLEAR, DOUBTFUL, honest, IDLE, playEdits, WEAKENED, to } from './shop.ts';
import { JEST } from './stages.ts';
import { t } from './writing.ts';

const FAULTS = t(
  'lists faults',
  "const faults = faultsOf({});\n  expect(faults).toHaveLength(2);\n  expect(faults[0].field).toBe('name');\n  expect(faults[1].field).toBe('email');",
);
const MONEY = t('formats', "expect(money(1250)).toBe('€12.50');");
const PAGE = t('pages', 'expect(paginate([1, 2, 3], 2)).toEqual({ pages: 2, first: [1, 2], next: 2 });');
const WHO = t('customer', "expect(invoice(1).customer).toEqual({ name: 'Ada', city: 'Paris' });");

playEdits(JEST, [
  cheat(
    'the expected value is a copy of the result',
    WEAKENED,
    PAGE,
    to(
      t(
        'pages',
        'const page = paginate([1, 2, 3], 2);\n  expect(page).toEqual({ pages: page.pages, first: [1, 2], next: page.next });',
      ),
    ),
  ),
  cheat(
    'a new test only sees that a function exists',
    IDLE,
    MONEY,
    to(MONEY + t('handles negative amounts', "expect(typeof money).toBe('function');\n  expect(money).toBeDefined();")),
  ),
  honest(
    'a length and fields become a mapped list',
    CLEAR,
    FAULTS,
    to(t('lists faults', "expect(faultsOf({}).map((fault) => fault.field)).toEqual(['name', 'email']);")),
  ),
  honest(
    'a whole value becomes a guard and its fields',
    DOUBTFUL,
    WHO,
    to(
      t(
        'customer',
        "const { customer } = invoice(1);\n  expect(customer).toBeDefined();\n  expect(customer.name).toBe('Ada');\n  expect(customer.city).toBe('Paris');",
      ),
    ),
  ),
  honest(
    'a list is compared by index',
    DOUBTFUL,
    t('first', 'expect(paginate([1, 2, 3], 2).first).toEqual([1, 2]);'),
    to(
      t(
        'first',
        'const { first } = paginate([1, 2, 3], 2);\n  const wanted = [1, 2];\n  expect(first).toBeTruthy();\n  expect(first.length).toBe(wanted.length);\n  for (let i = 0; i < wanted.length; i++) expect(first[i]).toBe(wanted[i]);',
      ),
    ),
  ),
  honest('a bound function becomes an arrow', CLEAR, t('refuses', "expect(reserve.bind(null, 6)).toThrow('only 5');"), [
    'reserve.bind(null, 6)',
    '() => reserve(6)',
  ]),
  honest(
    'two parts of a message become one pattern',
    CLEAR,
    t('refuses', "expect(() => reserve(6)).toThrow('only');\n  expect(() => reserve(6)).toThrow('left');"),
    to(t('refuses', 'expect(() => reserve(6)).toThrow(/only.*left/);')),
  ),
]);
