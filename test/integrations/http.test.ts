import http from 'node:http';
import net from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { get } from '../../packages/integrations/src/http.ts';
import { listen, StandIn, TOKEN } from './stand-in.ts';

let standIn: StandIn;
beforeEach(async () => {
  standIn = await StandIn.start();
  vi.stubEnv('no_proxy', '*');
});
afterEach(() => void vi.unstubAllEnvs());

function ask() {
  const headers = { authorization: `Bearer ${TOKEN}` };
  const service = { name: 'GitHub', url: standIn.url, headers, nextStep: 'Check the permissions.' };
  return get(service, `${standIn.url}/repos/shop/shop/actions/runs`);
}

const usedUp = (seconds: number) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
});

test.each([403, 429])('a rate limit that has just ended is tried again, after a %i', async (status) => {
  standIn.faults = [[/runs/, [status, { message: 'API rate limit exceeded' }, usedUp(-1)]]];
  expect(await ask()).toMatchObject({ status: 200 });
});

test.each([
  ['a rate limit with an hour to go', usedUp(3600), 'Its rate limit is used up. Run the job again later.'],
  ['a refusal', { 'x-ratelimit-remaining': '4999', 'x-ratelimit-reset': '1' }, 'Check the permissions.'],
])('%s is not, and gets its own advice', async (_, headers, nextStep) => {
  standIn.faults = [[/runs/, [403, { message: 'Forbidden' }, headers]]];
  await expect(ask()).rejects.toMatchObject({ message: "GitHub's API answered 403 (Forbidden).", nextStep });
});

test('a request goes through the proxy, unless no_proxy names its host', async () => {
  const target = new URL(standIn.url);
  const tunnels: string[] = [];
  const proxy = http.createServer().on('connect', ({ url }: http.IncomingMessage, client: net.Socket) => {
    tunnels.push(url!);
    const server = net.connect(Number(target.port), target.hostname);
    for (const socket of [client, server]) socket.on('error', () => socket.destroy());
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(server).pipe(client);
  });
  vi.stubEnv('http_proxy', await listen(proxy));

  vi.stubEnv('no_proxy', target.hostname);
  expect([(await ask()).status, tunnels]).toEqual([200, []]);
  vi.stubEnv('no_proxy', 'localhost');
  expect([(await ask()).status, tunnels]).toEqual([200, [target.host]]);
});
