import fs from 'node:fs';
import path from 'node:path';
import { createRunReport, type RunReport } from '@test-receipt/receipt';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMask, type MaskSources } from '../../packages/record/src/secrets/mask.ts';
import { normalizeRun } from '../../packages/record/src/assembly/normalize.ts';
import { judge } from '../support/judge.ts';
import { temporaryFolder } from '../support/project.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

const ROOT = '/srv/shop';
const TOKEN = 'made7Kq2Lm9Xz4Vb1Nc8Rt5Yw3Pd6Hs0Jf4up';

const maskWith = (sources: Partial<MaskSources>) =>
  createMask({ root: ROOT, directory: sources.root ?? ROOT, argv: [], env: {}, reports: [], ...sources });

describe('a variable', () => {
  test.each([
    'API_KEYS',
    'ACCESSKEY',
    'PRIVATEKEY',
    'AUTHORIZATION',
    'DB_PW',
    'MYSQL_PWD',
    'PGPASSWORD',
    'REDIS_AUTH',
    'SECRET_KEY_BASE',
    'STORAGE_CONNECTION_STRING',
    'npm_config__authToken',
    'dbPass',
  ])('named %s is a secret, even if its value is a word', (name) => {
    expect(maskWith({ env: { [name]: 'swordfish' } }).text('got swordfish.')).toBe('got ***.');
  });

  test.each([
    ['SLACK_WEBHOOK_URL', `https://hooks.invalid/services/T01/${TOKEN}`, 'https://hooks.invalid/services/T01/***'],
    ['REMOTE', `https://${TOKEN}@git.invalid/a`, 'https://***@git.invalid/a'],
    ['DB', 'postgres://shop:swordfish@db/shop', 'postgres://shop:***@db/shop'],
    ['DB', 'postgres://shop:abc@db/shop', 'postgres://shop:***@db/shop'],
    ['DB', 'jdbc:mysql://db/shop?password=swordfish&ssl=1', 'jdbc:mysql://db/shop?password=***&ssl=1'],
    ['DB', 'Server=db;Uid=shop;Pwd=swordfish;', 'Server=db;Uid=shop;Pwd=***;'],
    ['BLOBS', `AccountName=shop;AccountKey=${TOKEN}==;Port=1`, 'AccountName=shop;AccountKey=***;Port=1'],
    ['OPTIONS', '{"user":"shop","password":"hunter2!"}', '{"user":"shop","password":"***"}'],
    ['PYTEST_ADDOPTS', '-q --token hunter22', '-q --token ***'],
  ])('%s=%s loses its credential', (name, value, masked) => {
    expect(maskWith({ env: { [name]: value } }).text(value)).toBe(masked);
  });

  test.each([
    ['one of a list', { API_KEYS: 'a1b2c3,d4e5f6' }, 'd4e5f6', '***'],
    ['a password without its user', { BASIC_AUTH: 'shop:hunter22' }, 'hunter22', '***'],
    ['a password with a slash', { DB_PW: 'sword/fish' }, 'sword/fish', '***'],
    ['a token without its scheme', { AUTHORIZATION: 'Bearer hunter22' }, 'hunter22', '***'],
    ['a password in JSON', { DB_PW: 'pa"ss\\word' }, '["pa\\"ss\\\\word"]', '["***"]'],
    ["a password in Python's JSON", { DB_PW: 'pässwort' }, '["p\\u00e4sswort"]', '["***"]'],
    ['a password in a literal', { DB_PW: `it's "mine"` }, `'it\\'s "mine"'`, "'***'"],
    ['a password in a URL', { DB_PW: 'p@ss w/rd!' }, 'p%40ss%20w%2Frd! p%40ss+w%2Frd%21', '*** ***'],
    ['a password out of a URL', { DB: 'pg://shop:p%40ss%2Fword@db' }, 'p@ss/word', '***'],
    ['a password with a raw @', { DB: 'pg://shop:p@ssword@db' }, 'p@ssword', '***'],
    ['a word after an escape', { DB_PW: 'swordfish' }, 'a\\nswordfish', 'a\\n***'],
  ])('is known as %s', (_, env, text, masked) => {
    expect(maskWith({ env }).text(text)).toBe(masked);
  });

  test.each([
    [{ AUTH_HOST: 'localhost', DB_PASSWORD: 'localhost' }, 'connect to localhost'],
    [{ POSTGRES_PASSWORD: 'postgres', JWT_SECRET: 'secret' }, 'postgres has no secret'],
    [{ API_KEY: 'your-api-key-here', TOKEN: 'changeme' }, 'your-api-key-here or changeme'],
    [{ DB_USER: 'bookshop', DB_PASSWORD: 'bookshop' }, 'at bookshop/a.js'],
    [{ DB: 'pg://bookshop:bookshop@db' }, 'at bookshop/a.js'],
    [{ TOKEN_TTL: '3600000', MAX_TOKENS: '128000' }, 'expected 3600000 to be 128000'],
    [{ AUTH_PROVIDER: 'google', AUTH_FLOW: 'implicit', SORT_KEY: 'created_at' }, 'google implicit created_at'],
    [{ WEBHOOK_URL: 'http://localhost:3000/webhook' }, 'POST http://localhost:3000/webhook'],
    [{ GOOGLE_APPLICATION_CREDENTIALS: '/opt/a1b2c3d4/key.json' }, 'no /opt/a1b2c3d4/key.json'],
    [{ TOKENIZER: 'bert-base', PWD: 'workdir', PW_REPORTER: 'listing' }, 'bert-base workdir listing'],
    [{ REMOTE: 'ssh://deploy@git.invalid' }, 'cannot deploy'],
    [{ CI_COMMIT_MESSAGE: 'Fix --token parsing' }, 'parsing failed'],
    [{ DB_PASSWORD: 'import' }, 'important reimport'],
    [{ JWT_SECRET: 'password-for-development-1' }, 'Checking password... in development'],
    [{ TLS_KEY: `-----BEGIN PRIVATE KEY-----\n${TOKEN}` }, 'expected -----BEGIN PRIVATE KEY-----'],
  ])('%j leaves ordinary text alone', (env, text) => {
    expect(maskWith({ env }).text(text)).toBe(text);
  });
});

describe('a shortened secret', () => {
  const mask = maskWith({ env: { API_TOKEN: TOKEN, PASSPHRASE: 'correct horse battery staple and more' } });

  test.each([
    ["assert 'made7Kq2Lm9X...Yw3Pd6Hs0Jf4up' == 'x'", "assert '***...***' == 'x'"],
    ["assert 'made7Kq2Lm9X...Yw3Pd6...", "assert '***...***..."],
    ["expected 'made7K…' to be 'x'", "expected '***…' to be 'x'"],
    ['- 9Xz4Vb1Nc8', '- ***'],
    ["assert 'correct hors...aple and more' == 'x'", "assert '***...***' == 'x'"],
    ['- horse battery staple and', '-***'],
    ['the battery is correct', 'the battery is correct'],
  ])('%s', (text, masked) => {
    expect(mask.text(text)).toBe(masked);
  });

  test('leaves no more than five characters in a row, wherever it is cut', () => {
    const cuts = fc.tuple(fc.nat(TOKEN.length), fc.nat(TOKEN.length));
    const property = fc.property(cuts, ([head, tail]) => {
      expect(mask.text(`'${TOKEN.slice(0, head)}...${TOKEN.slice(tail)}'`)).not.toMatch(/\w{6}/);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a command line', () => {
  const FORMS = [
    ['mocha', '--token', '@'],
    ['mocha', '--password=@'],
    ['mocha', '--auth=@'],
    ['mocha', '--apiKey', '@', 'test/a.js'],
    ['mocha', '--db=postgres://shop:@@db.invalid/x'],
    ['mocha', '--url', 'https://api.invalid/?access_token=@&page=2'],
    ['mvn', '-Ddb.password=@'],
    ['env', 'API_TOKEN=@', 'mocha'],
    ['curl', '-H', 'Authorization: Bearer @', '-u', 'shop:@'],
    ['sh', '-c', 'API_TOKEN=@ mocha --token @; exit 1'],
    ['sh', '-c', `(mocha --password='@' --secret "@" --key @)&& lint`],
    ['sh', '-c', `curl -H 'X-Api-Key: @' -H "Cookie: @" -d '{"password":"@"}'`],
    ['sh', '-c', 'mysql -u shop -p@ && redis-cli -a @ && docker login -p @ && pytest -p xdist'],
  ];
  const fill = (form: string[], value: string) => form.map((word) => word.replace(/(?<!@)@/g, value));

  test.each(FORMS.map((form) => [form]))('%j loses its secret, there and in the output', (form) => {
    const argv = fill(form, 'hunter22');
    const mask = maskWith({ argv });
    expect(mask.commandLine(argv)).toEqual(fill(form, '***'));
    expect(mask.text('refused hunter22')).toBe('refused ***');
  });

  test.each([
    [['jest', '--passWithNoTests', 'e2e-tests', '--no-auth', 'integration']],
    [['mocha', '--auth', 'basic', '--key', 'test/a.js', '--token', '--bail']],
    [['mocha', '--grep', 'token: expires', '--grep', 'Bearer tokens', '--token-type=refresh']],
    [['mocha', '--credentials', './ci/account.json', '--url=http://localhost:80?to=a@b']],
    [['sh', '-c', 'mocha --token $API_TOKEN --password="$(cat pw)" --secret ${S}']],
    [['docker', 'run', '-u', '1000:1000', '-p', '8080:80', 'shop', '']],
    [[]],
  ])('%j stays', (argv) => {
    expect(maskWith({ argv }).commandLine(argv)).toEqual(argv);
  });

  test('a short password is masked where the command is echoed, and nowhere else', () => {
    const mask = maskWith({ argv: ['npm', 'test', '--', '--password=abc'] });
    expect(mask.text('> mocha --password=abc\nabc')).toBe('> mocha --password=***\nabc');
  });

  test("a runner's own arguments tell secrets too, which its filters and failures lose", () => {
    const report = createRunReport({
      runner: 'mocha',
      directory: ROOT,
      args: ['--token', 'hunter22', '--grep', 'as hunter22'],
      filters: ['--grep as hunter22'],
      tests: [{ title: ['as hunter22'], status: 'failed', failure: 'refused hunter22' }],
    });
    expect(normalizeRun(report, ROOT, maskWith({ argv: ['npm', 'test'], reports: [report] }))).toMatchObject({
      args: ['--token', '***', '--grep', 'as ***'],
      filters: ['--grep as ***'],
      tests: [{ title: ['as ***'], failure: 'refused ***' }],
    });
  });

  test.each([...FORMS.map((form) => [fill(form, TOKEN)]), [['mocha', '--passphrase', 'a b c d e f g']]])(
    "%j is still the policy's command, and is not with a further word",
    async (command) => {
      const judgeCommand = async (words: string[]) => {
        const argv = maskWith({ argv: words }).commandLine(words);
        const head = opened(aReceipt([aRun([aTest('adds')])], { command: { argv, witness: 'parent' } }));
        return (await judge({ head, location: 'here', policy: { command } })).findings.map(({ rule }) => rule);
      };
      expect(await judgeCommand(command)).toEqual([]);
      expect(await judgeCommand(command.with(-1, `${command.at(-1)} -gx`))).toEqual(['command-changed']);
    },
  );
});

describe('a value that only a message shows', () => {
  test.each([
    [`Authorization: Bearer ${TOKEN}`, 'Authorization: Bearer ***'],
    [`{ accessToken: '${TOKEN}', n: 1 }`, "{ accessToken: '***', n: 1 }"],
    [`GET https://shop:${TOKEN}@api.invalid`, 'GET https://shop:***@api.invalid'],
  ])('is masked in %s', (text, masked) => {
    expect(maskWith({}).text(text)).toBe(masked);
  });

  test.each([
    'unknown option --token given',
    "expected { token: 'abc123' }",
    'http://user:pass@host',
    "KeyError: 'a1b2c3d4e5'",
    'login({ password: process.env.DB_PW })',
  ])('stays in %s', (text) => {
    expect(maskWith({}).text(text)).toBe(text);
  });
});

test.each([
  ['correctHorse', 'as ***'],
  ['pass!word', 'as ***'],
  ['correct-horse-battery', 'as ***'],
  ['swordfish', 'as swordfish'],
  ['invalid-token', 'as invalid-token'],
])('with the password %s, a title is "%s"', (password, title) => {
  expect(maskWith({ env: { DB_PASSWORD: password } }).title(`as ${password}`)).toBe(title);
});

describe('.env files', () => {
  const LINE = 'API_TOKEN=hunter22\n';

  function isMasked(files: Record<string, string | Buffer>, run: Partial<RunReport> = {}, argv: string[] = []) {
    const root = temporaryFolder('env');
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
      fs.writeFileSync(path.join(root, file), content);
    }
    const reports = [createRunReport({ runner: 'jest', ...run, directory: path.join(root, run.directory ?? '') })];
    return maskWith({ root, directory: path.join(root, 'app'), argv, reports }).text('hunter22') === '***';
  }

  test.each([
    ['.env', true],
    ['.env.test.local', true],
    ['.envrc', true],
    ['ci.env', true],
    ['app/.env', true],
    ['packages/.env', true],
    ['packages/api/.env', true],
    ['packages/api/e2e/.env', true],
    ['elsewhere/.env', false],
    ['.env.example', false],
    ['.env/pyvenv.cfg', false],
  ])('%s is read: %s', (file, isRead) => {
    expect(isMasked({ [file]: LINE }, { directory: 'packages/api', files: ['e2e/deep/a.js'] })).toBe(isRead);
  });

  test.each([
    ['app/ci/vars', ['node', '--env-file=ci/vars', '--test']],
    ['app/ci/.env.ci', ['sh', '-c', '. ci/.env.ci; mocha']],
  ])('%s is read when %j names it', (file, argv) => {
    expect(isMasked({ [file]: LINE }, {}, argv)).toBe(true);
  });

  test.each([
    ['a byte order mark and CRLF', '\ufeffPASS=hunter22\r\nA=1\r\n'],
    ['UTF-16', Buffer.from(`\ufeff${LINE}`, 'utf16le')],
    ['export, quotes and a comment', 'export API_TOKEN="hunter22" # ours\n'],
    ['no last line break', 'API_TOKEN = hunter22'],
    ['lines that set nothing', `use nix\n \n  # note\nEMPTY=\nPASS=hunter22\n`],
    ['a URL', 'DATABASE_URL=postgres://shop:hunter22@db/shop\n'],
  ])('one with %s is understood', (_, content) => {
    expect(isMasked({ '.env': content })).toBe(true);
  });

  test.each([
    ['STRIPE_SK', `sk_live_${TOKEN}`, '***'],
    ['MAILER', '3f2b8c1e-9a4d-4e7b-b5c6-0d1e2f3a4b5c', '***'],
    ['RPC', `https://node.invalid/v3/${TOKEN}`, 'https://node.invalid/v3/***'],
    ['MODEL', 'text-embedding-3-small', 'text-embedding-3-small'],
    ['LANGUAGE', 'internationalization', 'internationalization'],
    ['STORE', `./data/${TOKEN}`, `./data/${TOKEN}`],
  ])('under a name that says nothing, %s=%s is shown as %s', (name, value, shown) => {
    const root = temporaryFolder('env');
    fs.writeFileSync(path.join(root, '.env'), `${name}=${value}\n`);
    expect(maskWith({ root }).text(value)).toBe(shown);
  });
});

// Each repeats what starts a match, on which a careless pattern would search the rest of the text again and again.
test.each([
  'a',
  'token=',
  'token="',
  '--key ',
  '://a:',
  'Bearer ',
  'mysql ',
  ' -u a:',
  'cookie: ',
  'token=(',
  'made7K ',
])('a quarter of a megabyte of %j is masked to its end', (piece) => {
  const text = piece.repeat(2 ** 18 / piece.length);
  const mask = maskWith({ env: { API_TOKEN: TOKEN, SECRET: `${'a'.repeat(50_000)}1` }, argv: [text] });
  expect(mask.text(`${text}\n${TOKEN}`)).not.toContain(TOKEN);
});
