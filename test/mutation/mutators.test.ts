import { describe, expect, test } from 'vitest';
import { chooseMutants } from '../../packages/mutation/src/mutators/choose.ts';
import { readChange } from '../../packages/mutation/src/mutators/read-change.ts';
import { dedent } from '../support/dedent.ts';

async function mutants(path: string, after: string, before = '', max = 100) {
  const made = chooseMutants([await readChange(path, before, after)], { max, reverts: before !== '' });
  return made.map((mutant) => ({ ...mutant, source: undefined }));
}

function inFunction(path: string, body: string) {
  const indented = body.trimEnd().replace(/^/gm, '    ');
  return path.endsWith('.py') ? `def f(a, b):\n${indented}\n` : `function f(a, b) {\n${indented}\n}\n`;
}

const wrongLines = async (path: string, body: string) =>
  (await mutants(path, inFunction(path, body))).map(({ after }) => after);

describe('of a changed line it makes', () => {
  test.each([
    ['a.js', 'if (a < b) go();', ['if (a <= b) go();', 'if (a >= b) go();', 'if (false) go();', 'if (a < b) {}']],
    ['a.js', 'use((a || b) && c);', ['use((a || b));', 'use(c);', 'use((a) && c);']],
    [
      'a.js',
      'return Math.floor(a * 1.5);',
      [
        'return Math.ceil(a * 1.5);',
        'return Math.floor(a / 1.5);',
        'return Math.floor(a * 2.5);',
        'return Math.floor(a * 1.5) + 1;',
      ],
    ],
    [
      'a.js',
      "use('é😀', a.trim(), true);",
      ["use('', a.trim(), true);", "use('é😀', a, true);", "use('é😀', a.trim(), false);"],
    ],
    ['a.js', String.raw`use(/^[+$]\d+/);`, [String.raw`use(/[+$]\d+/);`, String.raw`use(/^[+$]\d/);`]],
    [
      'a.js',
      'if (a in b) use({ low: 1, high: 2 });',
      ['if (!(a in b)) use({ low: 1, high: 2 });', 'if (a in b) use({ low: 1, high: 0 });'],
    ],
    ['a.ts', 'const g = (): string[] => split(a);', ['const g = (): string[] => [];']],
    ['a.py', 'return 0 < a <= b', ['return 0 <= a <= b', 'return 0 < a < b']],
    [
      'a.py',
      'use("é😀", a is not None and abs(b))',
      ['use("é😀", a is None and abs(b))', 'use("é😀", abs(b))', 'use("é😀", a is not None and b)', 'pass'],
    ],
    ['a.py', 'return [c for c in a if not c]', ['return []', 'return [c for c in a if c]']],
    ['a.py', 'return re.match(r"a+$", b)', ['return re.match(r"a$", b)', 'return re.match(r"a+", b)']],
  ])('%s: %s', async (path, body, expected) => {
    expect(await wrongLines(path, body)).toEqual(expect.arrayContaining(expected));
  });
});

describe('it leaves alone', () => {
  test.each([
    ['a.js', 'if (a > 1) console.warn("large", a + 1);'],
    ['a.js', 'const error = new TypeError("bad " + a), timeoutMs = 500, fs = require("fs");'],
    ['a.js', 'cache.set(a, b + 1);'],
    ['a.js', 'if (process.platform === "win32") go(1);'],
    ['a.ts', 'type Size = 1 | "large" | true;'],
    [
      'a.py',
      dedent(`
        """Adds 1."""
        logger.info("%s", a + 1)
        c: Literal[1] = a
      `),
    ],
    [
      'a.py',
      dedent(`
        if TYPE_CHECKING:
            c = 1
      `),
    ],
  ])('%s: %s', async (path, body) => {
    expect(await wrongLines(path, body)).toEqual([]);
  });

  test.each([
    ['a.js', 'if (a < 0) a = 0;'],
    ['a.js', 'return a > b ? a : b;'],
    ['a.js', 'return a > 2 ? a - 2 : 0;'],
    ['a.js', 'while (++a < LOOP_LIMIT) go();'],
    ['a.py', 'if a == 1:\n    one()\nelif a > 1:\n    many()'],
    [
      'a.py',
      dedent(`
        if a > b:
            return b
      `),
    ],
  ])('a boundary at which nothing changes, in %s: %s', async (path, body) => {
    const kinds = (await mutants(path, inFunction(path, body))).map(({ mutator }) => mutator);
    expect(kinds).toContain('comparison flipped');
    expect(kinds).not.toContain('boundary moved');
  });
});

test.each([
  [
    'a.js',
    dedent(`
      if (process.platform === "win32") go(1);
      else stop(5);
    `),
    ['else stop(6);', 'else {}'],
  ],
  [
    'a.py',
    dedent(`
      if sys.platform == "win32":
          go(1)
      else:
          stop(5)
    `),
    ['stop(6)', 'pass'],
  ],
  [
    'a.py',
    dedent(`
      if sys.platform != "win32":
          go(1)
      else:
          stop(5)
    `),
    [],
  ],
])('beside code for Windows only the usual branch is varied, in %s: %j', async (path, body, expected) => {
  expect(await wrongLines(path, body)).toEqual(expected);
});

test.each([
  ['a.js', 'use("//", 1);\n', 'use("//", 2);\n', true],
  ['a.js', "use(a + 1, 'x')\n", 'use(\r\n  a + 1, // one more\r\n  "x",\r\n);\r\n', false],
  ['a.js', 'var c = a;\n', 'let c = a;\n', false],
  ['a.ts', 'use(a[key]);\n', 'use((a as Table)[key]);\n', false],
  ['a.ts', 'let a = 1 + b;\n', 'let a: number = 1 + b! as number;\n', false],
  [
    'a.py',
    dedent(`
      def f(a):
          return a + 1
    `),
    dedent(`
      def f(a: int) -> int:
          """Adds."""
          return a + 1  # one
    `),
    false,
  ],
  [
    'a.py',
    dedent(`
      if a:
          go()
      stop()
    `),
    dedent(`
      if a:
          go()
          stop()
    `),
    true,
  ],
])('whether code changed in %s, from %j to %j, is %s', async (path, before, after, expected) => {
  expect((await readChange(path, before, after)).changesCode).toBe(expected);
});

test('only changed lines are varied, and the changed words first', async () => {
  const file = (last: number) =>
    dedent(`
      one(1);
      two(a < b, ${last});
    `);
  const made = await mutants('a.js', file(7), file(5));
  expect(made[0]).toMatchObject({
    line: 2,
    before: 'two(a < b, 7);',
    after: 'two(a < b, 8);',
    text: file(8),
  });
  expect(new Set(made.map(({ line }) => line))).toEqual(new Set([2]));
});

test('mutants are spread over the functions, and a higher max adds to the same list', async () => {
  const source = ['f', 'g', 'h'].map((name) => `function ${name}(a) { return a < 1 && a + 2 > 3; }\n`).join('');
  const few = await mutants('a.js', source, '', 3);
  expect(few.map(({ line }) => line)).toEqual([1, 2, 3]);
  expect((await mutants('a.js', source, '', 9)).slice(0, 3)).toEqual(few);
});

test('a hunk is reverted if it is one of several, and more than a new name', async () => {
  const file = (first: string, second: string, name: string) =>
    dedent(`
      use(${first});
      keep();
      use(${second});
      keep();
      use((${name}) => ${name});
    `);
  const reverted = async (after: string) =>
    (await mutants('a.js', after, file('a', 'b', 'old')))
      .filter(({ mutator }) => mutator === 'hunk reverted')
      .map((each) => each.after)
      .sort();
  expect(await reverted(file('a.x', 'b.y', 'fresh'))).toEqual(['use(a);', 'use(b);']);
  expect(await reverted(file('a.x', 'b', 'old'))).toEqual([]);
});

describe('it undoes a part of the fix', () => {
  const afters = async (path: string, before: string, after: string, mutator: RegExp) =>
    (await mutants(path, inFunction(path, after), inFunction(path, before)))
      .filter((each) => mutator.test(each.mutator))
      .map((each) => each.after);

  test.each([
    ['a.js', 'use(a);', 'use(escape(a));', /left out/, ['use(a);']],
    ['a.py', 'return a', 'return a.copy()', /left out/, ['return a']],
    ['a.js', 'use(a);', 'use(escape(b));', /left out/, []],
    ['a.py', 'use(a)', 'use(a)\nuse(a.keys())', /left out/, []],
    ['a.js', 'use(a);', 'use(a, b);', /argument/, ['use(a);']],
    ['a.py', 'return g(a)', 'return g(a, key=b)', /argument/, ['return g(a)']],
    ['a.js', 'use(a, b);', 'use(a + 1, b);', /argument/, []],
    ['a.js', 'use(a);', 'if (b) use(a);', /always/, ['if (true) use(a);']],
    [
      'a.py',
      'use(a)',
      dedent(`
        if b:
            use(a)
      `),
      /always/,
      ['if True:'],
    ],
    ['a.js', 'if (a) use(a);', 'if (b) use(a);', /always/, []],
  ])('%s: from %j to %j, %s', async (path, before, after, mutator, expected) => {
    expect(await afters(path, before, after, mutator)).toEqual(expected);
  });
});

test.each([
  ['rearranged', ['use(f(a || 0));'], ['use(a ? f(a) : 0);']],
  ['declared', ['const c = a.c;', 'keep(c);'], ['keep(c);']],
  ['moved', ['one(a);', 'keep(a);', 'keep(b);'], ['keep(a);', 'keep(b);', 'one(a);']],
  ['rewritten', ['f(a);', 'f(b);', 'g(a);', 'g(b);'], ['f.x(a);', 'f.x(b);', 'g.x(a);', 'g.x(b);']],
])('code that was only %s is not put back', async (_, before, after) => {
  const file = (lines: string[], fix: string) => [...lines, 'stay(1);', fix, ''].join('\n');
  const made = await mutants('a.js', file(after, 'fix(a.x);'), file(before, 'fix(a);'));
  expect(made.filter(({ mutator }) => mutator === 'hunk reverted').map((each) => each.after)).toEqual(['fix(a);']);
});

test.each([
  ['a.js', 'if (!a.length) return [];', 'if (false) return [];'],
  ['a.js', 'use(a.b || [], 1 + b);', 'use(a.b, 1 + b);'],
  ['a.js', 'use(a != null && g(a));', 'use(g(a));'],
  [
    'a.py',
    dedent(`
      if not a:
          return a
    `),
    'if False:',
  ],
  ['a.js', 'if (!a && !b) return true;', 'if (false) return true;'],
  ['a.js', 'use(a.length > 0 && a.some(b));', 'use(a.some(b));'],
  ['a.py', 'use(len(a) > 0 and any(a))', 'use(len(a) >= 0 and any(a))'],
  ['a.js', 'this.last = null;\nuse(1);', ''],
  ['a.py', 'a.seek(b)\nuse(1)', 'pass'],
])('what often changes nothing is left out, in %s: %s', async (path, body, doubtful) => {
  const made = await mutants(path, inFunction(path, body));
  expect(made.length).toBeGreaterThan(0);
  expect(made.filter(({ line }) => line === 2).map(({ after }) => after)).not.toContain(doubtful);
});

test('it is made all the same where nothing else can be', async () => {
  expect(await wrongLines('a.js', 'this.last = null;')).toEqual(['']);
});
