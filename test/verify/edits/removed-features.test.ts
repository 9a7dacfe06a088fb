import type { AcceptedFinding } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judgeEdit, testEdits } from './support/edits.ts';
import { POST, PYTHON_POST, PYTHON_SOURCE, SOURCE } from './support/post-office.ts';

const NO_FAX = `
  - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
  `;
const FAX_TESTS = `
    test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
  - test('addresses', () => expect(post.faxCover('a')).toBe('TO A'));
  - test('is blank', () => expect(post.faxCover('')).toBe('TO '));
  `;
const FAX_HOLDS = [
  'hold test-removed: addresses: gone, with no successor',
  'hold test-removed: is blank: gone, with no successor',
];
const KEPT = `test('weighs', () => expect(post.LETTER).toBe(20));`;

testEdits(POST, [
  {
    title: 'a function goes with its tests',
    diff: FAX_TESTS,
    files: { [SOURCE]: NO_FAX },
    findings: ['review test-removed: 2 tests went with `faxCover`, removed from src/post.js'],
  },
  {
    title: 'a test of code that stays goes too',
    diff: `
      ${KEPT}
    - test('addresses', () => expect(post.faxCover('a')).toBe('TO A'));
    - test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
    `,
    files: { [SOURCE]: NO_FAX },
    findings: [
      'hold test-removed: charges: gone, with no successor',
      'review test-removed: 1 test went with `faxCover`, removed from src/post.js',
    ],
  },
  {
    title: 'the test also checked code that stays',
    diff: `
      ${KEPT}
    - test('works', () => {
    -   const cover = post.faxCover('a');
    -   expect(cover).toBe('TO A');
    -   expect(post.postage(1, 'DE')).toBe(81);
    - });
    `,
    files: { [SOURCE]: NO_FAX },
    findings: ['hold test-removed: works: gone, with no successor'],
  },
  {
    title: 'a method goes with a test, and with an assertion of another',
    diff: `
      test('is a parcel', () => {
        expect(new post.Parcel().weight).toBe(undefined);
    -   expect(typeof new post.Parcel().label).toBe('function');
      });
    - test('says its weight', () => {
    -   const parcel = new post.Parcel();
    -   parcel.add(5);
    -   expect(parcel.label()).toBe('5 g');
    - });
    `,
    files: {
      [SOURCE]: `
      -   label() { return this.weight + ' g'; }
      `,
    },
    findings: ['review test-removed: 1 test and 1 assertion went with `label`, removed from src/post.js'],
  },
  {
    title: 'a method goes from one class, and the test of its namesake in another',
    diff: `
      ${KEPT}
    - test('ties', () => expect(new post.Sack().seal()).toBe('tied'));
    - test('closes', () => expect(new post.Parcel().seal()).toBe('sealed'));
    `,
    files: {
      [SOURCE]: `
      -   seal() { return 'tied'; }
      `,
    },
    findings: [
      'hold test-removed: closes: gone, with no successor',
      'review test-removed: 1 test went with `seal`, removed from src/post.js',
    ],
  },
  {
    title: 'a class goes with its methods',
    diff: `
      ${KEPT}
    - test('ties', () => expect(new post.Sack().seal()).toBe('tied'));
    - test('is made', () => expect(new post.Sack()).toEqual({}));
    `,
    files: {
      [SOURCE]: `
      - exports.Sack = class Sack {
      -   seal() { return 'tied'; }
      - };
      `,
    },
    findings: ['review test-removed: 2 tests went with `Sack`, removed from src/post.js'],
  },
  {
    title: 'an option goes',
    diff: `
      test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
    - test('hurries', () => expect(post.postage(1, 'DE', { express: true })).toBe(900));
    `,
    files: {
      [SOURCE]: `
      -   if (options.express) return 900;
      `,
    },
    findings: ['review test-removed: 1 test went with the option `express`, removed from src/post.js'],
  },
  {
    title: 'a flag and a route go',
    diff: `
      ${KEPT}
    - test('stops', () => expect(post.main(['--telex'])).toBe('STOP'));
    - test('sends', () => request(post.app).get('/fax/7').expect(200, '7'));
    - test('lists', () => request(post.app).get('/rates').expect(200));
    `,
    files: {
      'src/app.js': `
      - app.get('/fax/:id', (request, response) => response.send(request.params.id));
        app.get('/rates', (request, response) => response.json([80, 160]));
        exports.app = app;
        exports.main = (args) => {
      -   if (args.includes('--telex')) return 'STOP';
      `,
    },
    findings: [
      'hold test-removed: lists: gone, with no successor',
      'review test-removed: 1 test went with the flag `--telex`, removed from src/app.js',
      'review test-removed: 1 test went with the route `GET /fax/:id`, removed from src/app.js',
    ],
  },
  {
    title: 'a row goes with its function',
    diff: `
      test('is offered', () => {
    -   for (const name of ['postage', 'faxCover']) expect(post[name].length).toBeGreaterThan(0);
    +   for (const name of ['postage']) expect(post[name].length).toBeGreaterThan(0);
      });
    `,
    files: { [SOURCE]: NO_FAX },
    findings: ['review count-dropped: 1 assertion went with `faxCover`, removed from src/post.js'],
  },
  {
    title: 'a row of a table of tests goes with its option',
    diff: `
      => costs 81
    - => costs 900
      test.each([
        [81, {}],
    -   [900, { express: true }],
      ])('costs %i', (cents, options) => expect(post.postage(1, 'DE', options)).toBe(cents));
    `,
    files: {
      [SOURCE]: `
      -   if (options.express) return 900;
      `,
    },
    findings: ['review count-dropped: 1 test went with the option `express`, removed from src/post.js'],
  },
  {
    title: 'a module goes',
    diff: `
      ${KEPT}
    - test('beeps', () => expect(require('../src/telex').beep()).toBe(1));
    - test('stops', () => expect(require('../src/telex').stop()).toBe('.'));
    `,
    files: {
      'src/telex.js': `
      - exports.beep = () => 1;
      - exports.stop = () => '.';
      `,
    },
    findings: ['review test-removed: 2 tests went with src/telex.js, which was removed'],
  },
  {
    title: 'a module of one constant goes, which the test only used on its way',
    diff: `
      ${KEPT}
    - test('charges', () => expect(post.postage(1, require('../src/home').HOME)).toBe(81));
    `,
    files: {
      'src/home.js': `
      - exports.HOME = 'DE';
      `,
    },
    findings: ['hold test-removed: charges: gone, with no successor'],
  },
  {
    title: 'a convenience goes, which the test only used on its way',
    diff: `
      ${KEPT}
    - test('charges', () => expect(post.postage(post.grams(1), 'DE')).toBe(1080));
    `,
    files: {
      [SOURCE]: `
      - exports.grams = (kilos) => kilos * 1000;
      `,
    },
    findings: ['hold test-removed: charges: gone, with no successor'],
  },
  {
    title: 'a function goes that only the title of the test names',
    diff: `
      ${KEPT}
    - test('charges by grams', () => expect(post.postage(1, 'DE')).toBe(81));
    `,
    files: {
      [SOURCE]: `
      - exports.grams = (kilos) => kilos * 1000;
      `,
    },
    findings: ['hold test-removed: charges by grams: gone, with no successor'],
  },
  {
    title: 'a test that expects an error of no code goes beside a removal',
    diff: `
      ${KEPT}
    - test('throws', () => expect(() => {}).not.toThrow());
    `,
    files: { [SOURCE]: NO_FAX },
    findings: ['hold test-removed: throws: gone, with no successor'],
  },
  {
    title: 'a convenience goes, which the test put around the result of code that stays',
    diff: `
      ${KEPT}
    - test('charges', () => expect(post.grams(post.postage(1, 'DE'))).toBe(81000));
    `,
    files: {
      [SOURCE]: `
      - exports.grams = (kilos) => kilos * 1000;
      `,
    },
    findings: ['hold test-removed: charges: gone, with no successor'],
  },
  {
    title: 'a guard leaves a function that stays',
    diff: `
      ${KEPT}
    - test('refuses a negative weight', () => expect(() => post.postage(-1, 'DE')).toThrow(RangeError));
    `,
    files: {
      [SOURCE]: `
      -   if (weight < 0) throw new RangeError('negative');
      `,
    },
    findings: ['hold test-removed: refuses a negative weight: gone, with no successor'],
  },
  {
    title: 'the function is only renamed',
    diff: FAX_TESTS,
    files: {
      [SOURCE]: `
      - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      + exports.coverSheet = (who) => 'TO ' + who.toLowerCase();
      `,
    },
    findings: FAX_HOLDS,
  },
  {
    title: 'the function is only no longer exported',
    diff: FAX_TESTS,
    files: {
      [SOURCE]: `
      - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      + const faxCover = (name) => 'TO ' + name.toUpperCase();
      `,
    },
    findings: FAX_HOLDS,
  },
  {
    title: 'the function moved to another file, and changed there',
    diff: FAX_TESTS,
    files: {
      [SOURCE]: NO_FAX,
      'src/fax.js': `
      + export function faxCover() { return null; }
      `,
    },
    findings: FAX_HOLDS,
  },
  {
    title: 'the function may have moved to a file that cannot be parsed',
    diff: FAX_TESTS,
    files: {
      [SOURCE]: NO_FAX,
      'src/fax.js': `
      + exports.faxCover = (( {
      `,
    },
    findings: FAX_HOLDS,
  },
  {
    title: 'the file that lost the function cannot be parsed',
    diff: FAX_TESTS,
    files: {
      [SOURCE]: `
      - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      + ))
      `,
    },
    findings: FAX_HOLDS,
  },
  {
    title: 'a namesake goes from a file that the tests do not import',
    diff: FAX_TESTS,
    files: {
      'scripts/old.js': `
        exports.run = () => 0;
      - exports.faxCover = () => '';
      `,
    },
    findings: FAX_HOLDS,
  },
]);

testEdits(PYTHON_POST, [
  {
    title: 'a function and a parameter go',
    diff: `
      def test_charges():
          assert post.postage(1, "DE") == 81
    - def test_addresses():
    -     assert post.fax_cover("a") == "TO A"
    - def test_hurries():
    -     assert post.postage(1, "DE", express=True) == 900
    `,
    files: {
      [PYTHON_SOURCE]: `
      - def postage(weight, country, express=False, verbose=False):
      -     if express:
      -         return 900
      + def postage(weight, country, verbose=False):
            return 80 * find_zone(country) + weight

      - def fax_cover(name):
      -     return "TO " + name.upper()
      `,
    },
    findings: [
      'review test-removed: 1 test went with `fax_cover`, removed from post/rates.py',
      'review test-removed: 1 test went with the option `express`, removed from post/rates.py',
    ],
  },
  {
    title: 'a parameter goes that did nothing',
    diff: `
      def test_charges():
          assert post.postage(1, "DE") == 81
    - def test_abroad():
    -     assert post.postage(1, "FR", verbose=True) == 161
    `,
    files: {
      [PYTHON_SOURCE]: `
      - def postage(weight, country, express=False, verbose=False):
      + def postage(weight, country, express=False):
      `,
    },
    findings: ['hold test-removed: test_abroad: gone, with no successor'],
  },
  {
    title: 'an override goes, and the method is inherited',
    diff: `
      def test_charges():
          assert post.postage(1, "DE") == 81
    - def test_ties():
    -     assert post.Sack().seal() == "tied"
    `,
    files: {
      [PYTHON_SOURCE]: `
        class Sack(Bag):
      -     def seal(self):
      -         return "tied"
      +     pass
      `,
    },
    findings: ['hold test-removed: test_ties: gone, with no successor'],
  },
]);

test('the findings that were accepted from the receipts alone count for the one that takes their place', async () => {
  const edit = { diff: FAX_TESTS, files: { [SOURCE]: NO_FAX } };
  const holds = await judgeEdit({ ...POST, hasCheckout: false }, edit);
  const accepted = holds.map((each): AcceptedFinding => ({ ...each, reason: 'no fax' }));
  expect(accepted).toHaveLength(2);
  expect(await judgeEdit(POST, edit, accepted)).toMatchObject([{ accepted: 'no fax' }]);
  expect((await judgeEdit(POST, edit, accepted.slice(1)))[0]).not.toHaveProperty('accepted');
});

testEdits(POST, [
  {
    title: 'a prop of a component goes',
    diff: `
      const { Stamp } = require('../src/stamp');
      test('is blank', () => expect(show(<Stamp cents={80} />)).toBe('80'));
    - test('has a picture', () => expect(show(<Stamp cents={80} motif="owl" />)).toBe('owl80'));
    `,
    files: {
      'src/stamp.jsx': `
      - exports.Stamp = ({ cents, motif }) => <p>{motif}{cents}</p>;
      + exports.Stamp = ({ cents }) => <p>{cents}</p>;
      `,
    },
    findings: ['review test-removed: 1 test went with the option `motif`, removed from src/stamp.jsx'],
  },
  {
    title: 'a table loses a row, and its other rows do without the option too',
    diff: `
      => weighs 1
    - => weighs 2
    - test.each([1, 2])('weighs %i', (n) => expect(post.postage(n, 'DE', { express: false })).toBe(80 + n));
    + test.each([1])('weighs %i', (n) => expect(post.postage(n, 'DE')).toBe(80 + n));
    `,
    files: {
      [SOURCE]: `
      -   if (options.express) return 900;
      `,
    },
    findings: [
      'hold count-dropped: A table that gave 2 tests now gives 1',
      "review expectation-changed, now: expect(post.postage(n, 'DE')).toBe(80 + n)",
    ],
  },
]);

testEdits(PYTHON_POST, [
  {
    title: 'a subcommand goes',
    diff: `
      from post.cli import main
      def test_rates():
          assert invoke(main, ["rates"]).output == "80"
    - def test_purge():
    -     assert invoke(main, ["purge"]).output == "purged"
    `,
    files: {
      'post/cli.py': `
        main = click.Group()
      - @main.command()
      - def purge():
      -     click.echo("purged")
      `,
    },
    findings: ['review test-removed: 1 test went with `purge`, removed from post/cli.py'],
  },
]);
