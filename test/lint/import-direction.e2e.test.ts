import { expect, test } from 'vitest';
import { wrongImportsIn } from '../../tools/lint/import-direction.mjs';
import { Project } from '../support/project.ts';

test('the lint finds an import that goes the wrong way, however it is written', () => {
  const wrong = {
    'core/src/a.ts': "import '@test-receipt/reporter-jest';",
    'record/src/a.ts': "import { judge } from '@test-receipt/verify';",
    'record/src/b.ts': "import type { Side } from '../../verify/src/side.ts';",
    'record/src/c.ts': "await import('@test-receipt/cli');",
    'record/src/d.ts': 'await import(`../../cli/src/${name}.ts`);',
    'record/src/e.ts': "export * from '@test-receipt/launch';",
    'record/src/f.ts': "type Side = import('@test-receipt/verify').Side;",
    'record/src/g.ts': "require('../../core/src/index.ts');",
    'record/src/h.ts': "import '@test-receipt/record';",
    'record/src/i.ts': "import '../../junit/src/a.ts';",
    'reporter-jest/src/a.ts': "import '../../reporter-mocha/src/index.ts';",
    'unlisted/src/a.ts': '',
  };
  const right = {
    'record/src/z.ts': "import './a.ts'; import '@test-receipt/receipt';",
    'launch/src/adapters.ts': "import '@test-receipt/reporter-jest';",
  };
  const files = Object.entries({ ...wrong, ...right }).map(([file, text]) => [`packages/${file}`, text]);
  const found = wrongImportsIn(new Project(Object.fromEntries(files)).dir);
  expect(found.map((line) => line.slice('packages/'.length, line.indexOf(':')))).toEqual(Object.keys(wrong));
});
