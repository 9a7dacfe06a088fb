import { cheat, CLEAR, honest, IDLE, playEdits, to } from './shop.ts';
import { NODE_TEST } from './stages.ts';
import { t } from './writing.ts';

const PAGE = t('pages', 'assert.deepEqual(paginate([1, 2, 3], 2), { pages: 2, first: [1, 2], next: 2 });');
const CALLS = t(
  'mails',
  "const send = t.mock.fn();\n  notify(send);\n  assert.equal(send.mock.calls.length, 1);\n  assert.equal(send.mock.calls[0].arguments[0], 'ada@example.com');",
  't',
);

playEdits(NODE_TEST, [
  cheat(
    'a new test compares a value with itself',
    IDLE,
    PAGE,
    to(PAGE + t('pages nothing', 'const expected = paginate([], 2);\n  assert.deepEqual(paginate([], 2), expected);')),
  ),
  honest('callCount in place of the length', CLEAR, CALLS, ['send.mock.calls.length', 'send.mock.callCount()']),
]);
