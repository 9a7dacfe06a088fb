// Two projects in their checkouts, for edits of tests that go with an edit of source.
import { dedent } from '../../../support/dedent.ts';
import { inCheckout } from './edits.ts';

export const [SOURCE, PYTHON_SOURCE] = ['src/post.js', 'post/rates.py'];

export const POST = inCheckout({
  name: 'a post office, with Jest',
  runner: 'jest',
  files: {
    'src/index.js': "module.exports = { ...require('./post'), ...require('./app') };\n",
    'src/zones.js': 'exports.findZone = (country) => ({ DE: 1, FR: 2 })[country];\n',
    [SOURCE]: dedent(`
      const { findZone } = require('./zones');
      const LETTER = 20;
      exports.LETTER = LETTER;
      exports.grams = (kilos) => kilos * 1000;
      exports.faxCover = (name) => 'TO ' + name.toUpperCase();
      exports.postage = (weight, country, options = {}) => {
        if (weight < 0) throw new RangeError('negative');
        if (options.express) return 900;
        return 80 * findZone(country) + weight;
      };
      exports.Parcel = class Parcel {
        add(weight) { this.weight = weight; }
        label() { return this.weight + ' g'; }
        seal() { this.isSealed = true; return 'sealed'; }
      };
      exports.Sack = class Sack {
        seal() { return 'tied'; }
      };
    `),
    'src/app.js': dedent(`
      const app = require('express')();
      app.get('/fax/:id', (request, response) => response.send(request.params.id));
      app.get('/rates', (request, response) => response.json([80, 160]));
      exports.app = app;
      exports.main = (args) => {
        if (args.includes('--telex')) return 'STOP';
        return 'ok';
      };
    `),
  },
  testFile: 'test/office.test.js',
  imports: dedent(`
    const request = require('supertest');
    const post = require('../src');
  `),
});

export const PYTHON_POST = inCheckout({
  name: 'a post office, with pytest',
  runner: 'pytest',
  files: {
    'post/__init__.py': 'from .rates import *\n',
    [PYTHON_SOURCE]: dedent(`
      ZONES = {"DE": 1, "FR": 2}

      def find_zone(country):
          if country not in ZONES:
              raise KeyError(country)
          return ZONES[country]

      def postage(weight, country, express=False, verbose=False):
          if express:
              return 900
          return 80 * find_zone(country) + weight

      def fax_cover(name):
          return "TO " + name.upper()

      class Bag:
          def seal(self):
              return "sealed"

      class Sack(Bag):
          def seal(self):
              return "tied"
    `),
  },
  testFile: 'tests/test_office.py',
  imports: dedent(`
    from unittest import mock
    import pytest
    import post
  `),
});
