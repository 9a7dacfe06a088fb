// These tests use Playwright's HTTP client, so they need no browser.
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { server } from './server.js';

const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;

test.beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => void server.close());

test('greets by name', async ({ request }) => {
  const response = await request.get(at('/hello/Ada'));
  expect(await response.json()).toEqual({ greeting: 'Hello, Ada' });
});

test('knows no other page', async ({ request }) => {
  const response = await request.get(at('/goodbye'));
  expect(response.status()).toBe(404);
});
