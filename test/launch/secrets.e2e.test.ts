import { expect, test } from 'vitest';
import { inShell, withVariables } from '../support/platform.ts';
import { Project } from '../support/project.ts';
import { receiptOf, run } from './wrapped.ts';

const SECRET = 'fake12345678';
const FILES = {
  'test/a.js': "it('signs in', () => { throw new Error(`refused ${process.env.API_TOKEN}`); });\n",
  'test_a.py': 'import os\n\ndef test_signs_in():\n    raise Exception("refused " + os.environ["API_TOKEN"])\n',
  'with-token.js': `process.env.API_TOKEN = '${SECRET}';
    require('node:child_process').spawnSync(process.argv[2], { shell: true, stdio: 'inherit' });`,
  'print.js': 'console.log(`refused ${process.env.API_TOKEN}`);',
};

test.concurrent.for([
  [['cross-env', `API_TOKEN=${SECRET}`, 'mocha']],
  [inShell(withVariables({ API_TOKEN: SECRET }, 'node print.js'))],
  [['node', 'with-token.js', 'mocha']],
  [['node', 'with-token.js', 'pytest']],
])('a secret that only %j sets is masked', async ([argv]) => {
  const project = new Project(FILES, ['mocha-11', 'wrappers']);
  await run(project, argv!);
  const text = JSON.stringify(receiptOf(project));
  expect(text).toContain('refused ***');
  expect(text).not.toContain(SECRET);
});

test.concurrent("a secret that node:test's worker loads from .env is masked", async () => {
  const project = new Project({
    '.env': `API_TOKEN=${SECRET}\n`,
    'a.test.js': `process.loadEnvFile();\nconst it = require('node:test');\n${FILES['test/a.js']}`,
  });
  await run(project, ['node', '--test']);
  const text = JSON.stringify(receiptOf(project));
  expect(text).toContain('refused ***');
  expect(text).not.toContain(SECRET);
});

test.concurrent('the ends of a secret that pytest has shortened are masked', async () => {
  const project = new Project(
    {
      'test_a.py': 'import os\n\ndef test_a():\n    token = os.environ["DB_PW"]\n    assert token == "x"\n',
    },
    ['wrappers'],
  );
  await run(project, ['cross-env', 'CI=', 'DB_PW=madeUp7Kq2Lm9Xz4Vb1Nc8Rt5Yw3Pd6Hs0Jf4madeUp', 'pytest', '-q']);
  const text = JSON.stringify(receiptOf(project));
  expect(text).toContain("assert '***...***' == 'x'");
  expect(text).not.toContain('madeUp');
});
