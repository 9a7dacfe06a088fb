import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

/** The parser's stack holds several times this many levels. */
const SAFE_DEPTH = 1000;

/** An upper bound on how deep the syntax nests: each token since the last comma or semicolon may open a level. */
function mayNestDeeply(text: string): boolean {
  const outer: number[] = [];
  let [depth, elses] = [0, 0];
  for (const [token] of text.matchAll(/\w+|\S/g)) {
    if ('([{'.includes(token)) outer.push(++depth);
    else if (')]}'.includes(token)) depth = outer.pop() ?? depth;
    else if (token === ',' || token === ';') depth = outer.at(-1) ?? 0;
    else if (token === 'else') elses += 1;
    else depth += 1;
    if (depth + elses > SAFE_DEPTH) return true;
  }
  return false;
}

/** Some nestings make the parser backtrack for ever. */
const TRIAL_MS = 30_000;
const TRIAL =
  "require(process.argv[1]).parseSync('a', require('fs').readFileSync(0, 'utf8'), { lang: process.argv[2] })";

/** The native parser takes the whole process down when it runs out of stack, so a doubtful text is tried in another first. */
export function overflowsParser(text: string, lang: string): boolean {
  if (!mayNestDeeply(text)) return false;
  const parser = createRequire(import.meta.filename).resolve('oxc-parser');
  const { status } = spawnSync(process.execPath, ['-e', TRIAL, parser, lang], {
    input: text,
    stdio: ['pipe', 'ignore', 'ignore'],
    timeout: TRIAL_MS,
  });
  return status !== 0;
}
