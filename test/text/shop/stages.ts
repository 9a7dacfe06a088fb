// The shop and its one test file, under each runner.
import type { Stage } from '../edits.ts';
import { COMMON_JS_SHOP, NAMES, PYTHON_SHOP, SHOP, SUPERTEST } from './sources.ts';

const ES_MODULES = { 'package.json': '{ "private": true, "type": "module" }\n' };
const recorded = (command: string) => ['test-receipt', 'run', '--', ...command.split(' ')];

export const JEST: Stage = {
  runners: ['jest-30'],
  command: recorded('jest --runInBand --ci'),
  root: { 'jest.config.js': "module.exports = { transform: {}, testMatch: ['**/*.test.js'] };\n" },
  shared: { 'src/shop.js': COMMON_JS_SHOP },
  testFile: '__tests__/shop.test.js',
  preamble: `const shop = require('../src/shop');\nconst { ${NAMES} } = shop;\n\n`,
};

export const VITEST: Stage = {
  runners: ['vitest-4'],
  command: recorded('vitest run --pool=threads --no-isolate --maxWorkers=1'),
  root: ES_MODULES,
  shared: { 'src/shop.ts': SHOP },
  testFile: 'test/shop.test.ts',
  preamble: `import { afterEach, assert, beforeEach, describe, expect, it, test, vi } from 'vitest';\nimport { ${NAMES} } from '../src/shop';\n\n`,
};

/** `imports` name the assertion libraries. */
export const mocha = (imports: string): Stage => ({
  runners: ['mocha-11', 'chai-sinon'],
  command: recorded('mocha e*/test/**/*.spec.js'),
  root: {
    ...ES_MODULES,
    'node_modules/supertest/package.json': '{ "type": "module", "main": "index.js" }',
    'node_modules/supertest/index.js': SUPERTEST,
  },
  shared: {
    'lib/shop.js': SHOP,
    'lib/app.js': `export const app = () => ({ status: 200, headers: { 'content-type': 'application/json' }, body: { ok: true } });\n`,
  },
  testFile: 'test/shop.spec.js',
  preamble: `${imports}\nimport { ${NAMES} } from '../lib/shop.js';\n\n`,
});

export const NODE_TEST: Stage = {
  runners: ['node-24'],
  command: recorded('node --test e*/test/*.test.js'),
  root: ES_MODULES,
  shared: { 'src/shop.js': SHOP },
  testFile: 'test/shop.test.js',
  preamble: `import assert from 'node:assert/strict';\nimport { describe, it, test } from 'node:test';\nimport { ${NAMES} } from '../src/shop.js';\n\n`,
};

export const PLAYWRIGHT: Stage = {
  runners: ['playwright'],
  command: recorded('playwright test --workers=1'),
  root: { 'playwright.config.ts': 'export default {};\n' },
  shared: { 'src/shop.ts': SHOP },
  testFile: 'e2e/checkout.spec.ts',
  preamble: `import { expect, test } from '@playwright/test';\nimport { Cart, charge, invoice, tax } from '../src/shop';\n\n`,
};

export const PYTEST: Stage = {
  runners: [],
  command: recorded('pytest --continue-on-collection-errors'),
  root: {},
  shared: { 'conftest.py': '', 'shop$N.py': PYTHON_SHOP },
  testFile: 'tests/test_shop$N.py',
  preamble: `import asyncio
import contextlib
import json
import math
import unittest
from unittest import mock

import pytest

import shop$N as shop
from shop$N import Cart, StockError, charge, invoice, main, notify, reserve, slug, tax


`,
};
