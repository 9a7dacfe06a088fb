import type { Checkout } from '@test-receipt/record';
import { afterEach, expect, test, vi } from 'vitest';
import { connectToGithub } from '../../packages/integrations/src/github/api.ts';
import { findBaseCommit, type GithubEvent } from '../../packages/integrations/src/github/event.ts';
import { StandIn, TOKEN } from './stand-in.ts';

const [FORK_POINT, BEFORE, TIP, NONE] = ['a'.repeat(40), 'b'.repeat(40), 'c'.repeat(40), '0'.repeat(40)];

afterEach(() => void vi.unstubAllEnvs());

const byHand = (branch: string) => ({ ref: `refs/heads/${branch}` });
const push = (branch: string, before = BEFORE) => ({ ...byHand(branch), before, after: TIP });

test.each<[string, GithubEvent, string | undefined]>([
  ['a push to main', push('main'), BEFORE],
  ['a push to a release branch', push('release/2'), BEFORE],
  ['the first push to a release branch', push('release/2', NONE), FORK_POINT],
  ['a push to a topic branch', push('topic'), FORK_POINT],
  ['a run started by hand on a topic branch', byHand('topic'), FORK_POINT],
  ['a run started by hand on main', byHand('main'), undefined],
  ['a run started by hand on a release branch', byHand('release/2'), undefined],
  ['a tag', { ...push(''), ref: 'refs/tags/v1' }, undefined],
  ['a schedule', {}, undefined],
])('the base on GitHub of %s', async (_, event, expected) => {
  const service = await StandIn.start();
  service.mergeBase = FORK_POINT;
  const variables = { GITHUB_API_URL: service.url, GITHUB_REPOSITORY: 'shop/shop', TEST_RECEIPT_GITHUB_TOKEN: TOKEN };
  for (const [name, value] of Object.entries({ ...variables, GITHUB_REF_PROTECTED: 'false', no_proxy: '*' }))
    vi.stubEnv(name, value);
  const checkout = { root: '.', git: { commit: TIP } } as Checkout;
  const payload = { ...event, repository: { default_branch: 'main' } };
  expect(await findBaseCommit(payload, checkout, connectToGithub())).toBe(expected);
});
