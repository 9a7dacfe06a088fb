// One test that passes, for each runner.
export const JEST = { 'a.spec.js': "test('sums', () => expect(1 + 2).toBe(3));\n" };
export const VITEST = { 'a.spec.mjs': "import { test } from 'vitest';\ntest('sums', () => {});\n" };
export const MOCHA = { 'test/a.js': "it('sums', () => {});\n" };
export const PLAYWRIGHT = { 'a.spec.js': "require('@playwright/test').test('sums', () => {});\n" };
export const NODE_TEST = { 'a.test.js': "require('node:test')('sums', () => {});\n" };
export const PYTEST = { 'test_a.py': 'def test_sums():\n    assert 1 + 2 == 3\n' };
