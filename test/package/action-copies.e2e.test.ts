// Where the Action gets its code: from the package, from a release's tarball, or from a build.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { aShop, skipATest } from '../cli/sample-project.ts';
import { pullRequest, runJob } from '../integrations/action-runner.ts';
import { serve, StandIn } from '../integrations/stand-in.ts';
import { packTarball } from '../support/pack.ts';
import { LACKS } from '../support/platform.ts';
import { copyRepository, installPackage, VERSION } from './distribution.ts';

const ATTACHMENT = `/shop/test-receipt/releases/download/v${VERSION}/test-receipt-${VERSION}.tgz`;
const BUILD = '> node tools/build/build.mjs';
const HELD = { passed: false, verdict: 'hold', summary: expect.stringContaining('adds tax: now skipped') };

/** What leads npm and pnpm to this machine's registry and caches. */
const REGISTRY_SETTINGS = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(HOME|NODE_EXTRA_CA_CERTS|npm_config_(registry|userconfig|globalconfig|cache)|https?_proxy|no_proxy)$/i.test(
      name,
    ),
  ),
);

/** Judges a pull request that skips a test, with the Action in `folder`. The release has `attached`, if that is given. */
async function judgeWith(folder: string, ref?: string, attached?: Buffer) {
  const requests: string[] = [];
  const server = await serve(({ url = '' }) => {
    requests.push(url);
    if (url === ATTACHMENT && attached) return [302, {}, { location: '/storage' }];
    return url === '/storage' ? [200, attached!] : [404, {}];
  });
  const env = { ...REGISTRY_SETTINGS, GITHUB_ACTION_PATH: folder, GITHUB_SERVER_URL: server };
  const pull = pullRequest(skipATest(aShop()), await StandIn.start());
  return { ...(await runJob(pull, 'test', { record: 'node --test' }, { env, ref })), requests };
}

describe.skipIf(LACKS.posixShell)('the Action', () => {
  let tarball: string;
  beforeAll(() => {
    tarball = packTarball();
  });

  test('in node_modules installs, downloads and builds nothing', async () => {
    const job = await judgeWith(path.join(await installPackage(tarball), 'test-receipt'));
    expect(job).toMatchObject({ ...HELD, requests: [] });
    expect(job.log.split('\n')[0]).toBe(VERSION);
  });

  test("at a release's tag takes the attached tarball, and installs no tool to build with", async () => {
    const folder = copyRepository();
    const job = await judgeWith(folder, `v${VERSION}`, fs.readFileSync(tarball));
    expect(job, job.log).toMatchObject({ ...HELD, requests: [ATTACHMENT, '/storage'] });
    expect(job.log).not.toContain(BUILD);
    expect(fs.existsSync(path.join(folder, 'node_modules/esbuild'))).toBe(false);
  });

  test('at a commit builds, and never asks for a tarball', async () => {
    const job = await judgeWith(copyRepository(), 'a'.repeat(40), fs.readFileSync(tarball));
    expect(job, job.log).toMatchObject({ ...HELD, requests: [], log: expect.stringContaining(BUILD) });
  });

  test('at a tag with no tarball says so, and builds', async () => {
    const job = await judgeWith(copyRepository(), `v${VERSION}`);
    expect(job, job.log).toMatchObject({ ...HELD, requests: [ATTACHMENT], log: expect.stringContaining(BUILD) });
    expect(job.log).toContain(`${ATTACHMENT} could not be downloaded`);
  });

  test('with a damaged tarball fails, and says why', async () => {
    const job = await judgeWith(copyRepository(), `v${VERSION}`, fs.readFileSync(tarball).subarray(0, 100_000));
    expect(job).toMatchObject({ passed: false, verdict: '', log: expect.stringContaining('could not be unpacked') });
  });
});
