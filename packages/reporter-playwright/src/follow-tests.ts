// Tells a probe which test is running, and skips those that it does without. No reporter runs in a worker, so this
// reads the private messages that a worker sends, and takes the test from the module that holds it.
import type { TestInfo } from '@playwright/test';
import type { Probe } from '@test-receipt/record';
import { WORKER } from './attach.ts';

/** The worker sets it, so that a Playwright which its tests start is left alone. */
const FOLLOWED_VARIABLE = 'TEST_RECEIPT_FOLLOWED';
const GLOBALS = /[/\\]playwright[/\\]lib[/\\](common[/\\])?globals\.js$/;

interface Message {
  params?: { method?: string; params?: { stepId?: string; title?: string; category?: string } };
}

export function followTests(probe: Probe): void {
  const send = process.send?.bind(process);
  if (!send || !WORKER.test(process.argv[1] ?? '') || process.env[FOLLOWED_VARIABLE]) return;
  process.env[FOLLOWED_VARIABLE] = '1';
  const listen = createListener(probe);
  process.send = (message: Message, ...rest: never[]) => {
    listen(message?.params ?? {});
    return send(message, ...rest);
  };
}

function createListener(probe: Probe): (event: NonNullable<Message['params']>) => void {
  const sharedSteps = new Map<string | undefined, () => void>();
  let leaveTest: ((hasFailed?: boolean) => void) | undefined;
  let test: TestInfo | undefined;

  return ({ method, params: { stepId, title = '', category } = {} }) => {
    if (method === 'testBegin') {
      test = findCurrentTest();
      if (!test) return probe.reportBlindSpot();
      const scope = { file: test.file, title: test.titlePath.slice(1).filter(Boolean) };
      if (probe.skips(scope)) test.expectedStatus = 'skipped';
      else leaveTest = probe.enter(scope);
    } else if (method === 'testEnd') {
      leaveTest?.(test?.status !== test?.expectedStatus && test?.retry === test?.project.retries);
      leaveTest = undefined;
    } else if (method === 'stepBegin') {
      if (/^(fixture|pw:api)$/.test(category ?? '') && /browser|electron|chromium|firefox|webkit/i.test(title)) {
        probe.reportBlindSpot();
      }
      // Playwright runs these hooks as a part of a file's first or last test.
      if (category === 'hook' && !/^(Before|After) Hooks$|^(before|after)Each hook$/.test(title)) {
        sharedSteps.set(stepId, probe.enter({ file: test?.file }));
      }
    } else if (method === 'stepEnd') sharedSteps.get(stepId)?.();
  };
}

function findCurrentTest(): TestInfo | undefined {
  const file = Object.keys(require.cache).find((each) => GLOBALS.test(each)) ?? '';
  const globals = require.cache[file]?.exports as { currentTestInfo?(): TestInfo | null } | undefined;
  return globals?.currentTestInfo?.() ?? undefined;
}
