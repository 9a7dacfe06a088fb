// Holds the settings, inputs and versions that the guides list to those of the product.
import { AGENT_SETTINGS } from '@test-receipt/integrations';
import { ADAPTERS } from '@test-receipt/launch';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { findInPage, listCodeBlocks, readPage } from './pages.ts';

// Codex takes the settings of Claude Code.
test.each(Object.entries(AGENT_SETTINGS).filter(([name]) => name !== 'codex'))(
  'agents.md has the settings that init writes for %s',
  (name, agent) => {
    const { file, version, isNamed } = agent;
    const block = listCodeBlocks('docs/agents.md').find(({ introduction }) => introduction.includes(`\`${file}\``));
    const hooks = Object.entries(agent.buildHooks(`npx --no test-receipt hook${isNamed ? ` --agent ${name}` : ''}`));
    expect(JSON.parse(block!.text)).toEqual({
      version,
      hooks: Object.fromEntries(hooks.map(([event, item]) => [event, [item]])),
    });
  },
);

test('ci.md has each input of the Action', () => {
  const rows = findInPage('docs/ci.md', /^\| Input \|.*\n.*\n((?:\|.*\n)+)/m).matchAll(/^\| `(.+?)`/gm);
  const { inputs } = parse(readPage('action.yml'));
  expect([...rows].map(([, name]) => name!).sort()).toEqual(Object.keys(inputs).sort());
});

test.each(ADAPTERS.filter(({ oldestVersion }) => oldestVersion))(
  'runners.md has the oldest version of $title',
  ({ title, oldestVersion }) => {
    const row = new RegExp(`^## Supported versions[^]*?^\\| ${title}.*\\| (.+) \\|$`, 'm');
    expect(findInPage('docs/runners.md', row)).toBe(oldestVersion);
  },
);

test('runners.md has the versions of Node that the package asks for', () => {
  const versions = JSON.parse(readPage('package.json')).engines.node.match(/\d+\.\d+/g);
  expect(findInPage('docs/runners.md', /commands need (.+)/).match(/\d+\.\d+/g)).toEqual(versions);
});
