// One project for each way to install. .ci/actionlint.sh lints their workflows too.
import type { CiProject, NodeSetup, PythonSetup } from '@test-receipt/integrations';

const AT_ROOT = { defaultBranch: 'main', folder: '.' };

const withNode = (manager: NodeSetup['manager']): CiProject => ({
  ...AT_ROOT,
  command: [manager.replace('-berry', ''), 'run', 'test'],
  node: { manager, folder: '.', hasLockfile: true },
});

const withPython = (manager: PythonSetup['manager']): CiProject => ({
  ...AT_ROOT,
  command: ['pytest'],
  python: { manager, folder: '.', version: '3.10', pipArguments: ['-e', '.[test]'] },
  tool: { folder: '.', spec: './tools/test-receipt.tgz' },
});

export const PROJECTS = {
  npm: withNode('npm'),
  pnpm: withNode('pnpm'),
  yarn: withNode('yarn'),
  berry: withNode('yarn-berry'),
  bun: withNode('bun'),
  pip: withPython('pip'),
  uv: withPython('uv'),
  poetry: withPython('poetry'),
  pipenv: withPython('pipenv'),
  nested: {
    defaultBranch: 'c++',
    folder: 'web/the shop',
    command: ['make', "it's: #1", '${{ secrets.KEY }}'],
    junit: ['**/TEST-*.xml'],
    node: { manager: 'npm', folder: 'web', hasLockfile: false, version: '22' },
    failOn: 'unaccepted',
  },
} satisfies Record<string, CiProject>;
