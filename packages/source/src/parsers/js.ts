import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type * as Oxc from 'oxc-parser';
import { createLimitError } from '../limits.ts';
import { UnparsableError } from '../unparsable.ts';

/** The tree is ESTree, without parentheses, and its offsets are those of the string. */
export type JsParser = (path: string, text: string) => Oxc.Program;

/** The parser's stack holds several times this many levels. */
const MAX_SAFE_DEPTH = 1000;

/** Some nestings make the parser backtrack for ever. */
const MAX_TRIAL_MS = 30_000;
const TRIAL_SCRIPT =
  "import(process.argv[1]).then((oxc) => oxc.parseSync('a', require('fs').readFileSync(0, 'utf8'), { lang: process.argv[2] }))";

export async function loadJsParser(): Promise<JsParser> {
  const { parseSync } = await importParser();
  return (path, text) => {
    // Plain .js files hold JSX in many projects, whereas in .ts an angle bracket may begin a cast.
    const lang = path.endsWith('.tsx') ? 'tsx' : /\.[cm]?ts$/.test(path) ? 'ts' : 'jsx';
    if (overflowsParser(text, lang)) throw createLimitError('levels of nesting');
    const parse = (sourceType: 'module' | 'commonjs') =>
      parseSync(path, text, { lang, sourceType, preserveParens: false });

    const asModule = parse('module');
    const [error] = asModule.errors;
    if (!error) return asModule.program;
    const asCommonJs = parse('commonjs');
    // The tree of a text with errors is not asked for: the parser may fail to hand it over.
    if (asCommonJs.errors.length === 0) return asCommonJs.program;
    throw new UnparsableError(error.message, text.slice(0, error.labels[0]?.start).split('\n').length);
  };
}

/** The bundler turns `import()` into `require()`, with which Yarn's Plug'n'Play cannot load an ES module from its cache. */
function importParser(): Promise<typeof Oxc> {
  if (!process.versions.pnp) return import('oxc-parser');
  // oxlint-disable-next-line no-implied-eval
  return (new Function("return import('oxc-parser')") as () => Promise<typeof Oxc>)();
}

/** The native parser takes its process down when it runs out of stack, so a doubtful text is tried in another first. */
function overflowsParser(text: string, lang: string): boolean {
  if (!mayNestDeeply(text)) return false;
  const parser = pathToFileURL(createRequire(import.meta.filename).resolve('oxc-parser')).href;
  const { status } = spawnSync(process.execPath, ['-e', TRIAL_SCRIPT, parser, lang], {
    input: text,
    stdio: ['pipe', 'ignore', 'ignore'],
    timeout: MAX_TRIAL_MS,
  });
  return status !== 0;
}

/** Takes an upper bound on the depth of the syntax: each token since the last comma or semicolon may open a level. */
function mayNestDeeply(text: string): boolean {
  const outer: number[] = [];
  let [depth, elses] = [0, 0];
  for (const [token] of text.matchAll(/\w+|\S/g)) {
    if ('([{'.includes(token)) outer.push(++depth);
    else if (')]}'.includes(token)) depth = outer.pop() ?? depth;
    else if (token === ',' || token === ';') depth = outer.at(-1) ?? 0;
    else if (token === 'else') elses += 1;
    else depth += 1;
    if (depth + elses > MAX_SAFE_DEPTH) return true;
  }
  return false;
}
