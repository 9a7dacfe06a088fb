import { type Change, testEdits } from './support/edits.ts';
import { POST, PYTHON_POST, PYTHON_SOURCE, SOURCE } from './support/post-office.ts';

const FAX_RENAMED = `
  - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
  + exports.coverSheet = (name) => 'TO ' + name.toUpperCase();
  `;
const FOLLOWS = `
  - test('addresses', () => expect(post.faxCover('a')).toBe('TO A'));
  + test('addresses', () => expect(post.coverSheet('a')).toBe('TO A'));
  `;
const UNFOLLOWED = ["review expectation-changed, now: expect(post.coverSheet('a')).toBe('TO A')"];

const BELL_MOVED: Change = {
  diff: `
  - jest.mock('../src/bell');
  - const Bell = require('../src/bell');
  + jest.mock('../src/sounds/chime');
  + const Bell = require('../src/sounds/chime');
    test('rings', () => expect(post.main([new Bell()])).toBe('ok'));
  `,
  files: {
    'src/bell.js': `
    - module.exports = class Bell {};
    `,
    'src/sounds/chime.js': `
    + module.exports = class Bell {};
    `,
  },
  moved: { 'src/bell.js': 'src/sounds/chime.js' },
};

testEdits(POST, [
  { title: 'a function is renamed', diff: FOLLOWS, files: { [SOURCE]: FAX_RENAMED }, findings: [] },
  { title: 'the source has no such rename', diff: FOLLOWS, findings: UNFOLLOWED },
  { title: 'a module moves', ...BELL_MOVED, findings: [] },
  {
    title: 'a rename hides no weaker assertion',
    diff: FOLLOWS.replace("coverSheet('a')).toBe('TO A')", "coverSheet('a')).toBeDefined()"),
    files: { [SOURCE]: FAX_RENAMED },
    findings: ["hold assertion-weakened, now: expect(post.coverSheet('a')).toBeDefined()"],
  },
  {
    title: 'a class, a method and an option are renamed, also where a string or a pattern names them',
    diff: `
    - const { Parcel } = post;
    + const { Packet } = post;
      test('labels', () => {
    -   const parcel = new Parcel();
    -   jest.spyOn(parcel, 'label');
    -   expect(parcel.label()).toBe('undefined g');
    +   const parcel = new Packet();
    +   jest.spyOn(parcel, 'describe');
    +   expect(parcel.describe()).toBe('undefined g');
      });
    - test('hurries', () => expect(post.postage(1, 'DE', { express: true })).toBe(900));
    + test('hurries', () => expect(post.postage(1, 'DE', { urgent: true })).toBe(900));
    `,
    files: {
      [SOURCE]: `
      -   if (options.express) return 900;
      +   if (options.urgent) return 900;
          return 80 * findZone(country) + weight;
        };
      - exports.Parcel = class Parcel {
      + exports.Packet = class Packet {
          add(weight) { this.weight = weight; }
      -   label() { return this.weight + ' g'; }
      +   describe() { return this.weight + ' g'; }
      `,
    },
    findings: [],
  },
  {
    title: 'the tests get a copy, and the callers something else',
    diff: FOLLOWS,
    files: {
      [SOURCE]: FAX_RENAMED,
      'src/send.js': `
      - exports.send = (name) => require('./post').faxCover(name);
      + exports.send = (name) => 'TO ' + name;
      `,
    },
    findings: UNFOLLOWED,
  },
  {
    title: 'a method with the name of a matcher is renamed, and an assertion goes',
    diff: `
      test('weighs', () => {
    -   expect(require('../src/scale').scale.toBe()).toEqual(1);
    +   expect(require('../src/scale').scale.weigh()).toEqual(1);
    -   expect(post.LETTER).toBe(20);
      });
    `,
    files: {
      'src/scale.js': `
      - exports.scale = { toBe: () => 1 };
      + exports.scale = { weigh: () => 1 };
      `,
    },
    findings: ['hold assertion-weakened, was: expect(post.LETTER).toBe(20)'],
  },
  {
    title: 'a function moves out of a file that stays',
    diff: `
    - const { faxCover } = require('../src/post');
    + const { faxCover } = require('../src/fax');
      test('addresses', () => expect(faxCover('a')).toBe('TO A'));
    `,
    files: {
      [SOURCE]: `
      - exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      `,
      'src/fax.js': `
      + exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      `,
    },
    findings: [],
  },
  {
    title: 'a function is copied, and the tests go to the copy',
    diff: `
    - const { faxCover } = require('../src/post');
    + const { faxCover } = require('../src/fax');
      test('addresses', () => expect(faxCover('a')).toBe('TO A'));
    `,
    files: {
      'src/fax.js': `
      + exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      `,
    },
    findings: ["review expectation-changed, now: require('../src/fax')"],
  },
]);

testEdits(PYTHON_POST, [
  {
    title: 'a function and a parameter are renamed, also in a patch',
    diff: `
      def test_hurries():
    -     with mock.patch("post.rates.fax_cover"):
    -         assert post.postage(1, "DE", express=True) == 900
    +     with mock.patch("post.rates.cover_sheet"):
    +         assert post.postage(1, "DE", urgent=True) == 900
    `,
    files: {
      [PYTHON_SOURCE]: `
      - def postage(weight, country, express=False, verbose=False):
      -     if express:
      + def postage(weight, country, urgent=False, verbose=False):
      +     if urgent:
                return 900
            return 80 * find_zone(country) + weight

      - def fax_cover(name):
      + def cover_sheet(name):
      `,
    },
    findings: [],
  },
  {
    title: 'a module moves, which git does not see',
    diff: `
    - from post import bell
    + from post import chime
      def test_rings(monkeypatch):
    -     monkeypatch.setattr(bell, "TONE", "dong")
    -     assert bell.ring() == "dong"
    +     monkeypatch.setattr(chime, "TONE", "dong")
    +     assert chime.ring() == "dong"
    `,
    files: {
      'post/bell.py': `
      - TONE = "ding"
      - def ring():
      -     return TONE
      `,
      'post/chime.py': `
      + TONE = 'ding'
      + def ring() -> str:
      +     return TONE
      `,
    },
    findings: [],
  },
]);
