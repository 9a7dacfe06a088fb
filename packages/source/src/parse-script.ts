import type { Program } from 'oxc-parser';
import { pastLimit } from './limits.ts';
import { overflowsParser } from './nesting.ts';
import { UnparsableError } from './unparsable.ts';

/** Loads the parser. The trees are ESTree, without parentheses, and their offsets are those of the string. */
export async function scriptParser(): Promise<(path: string, text: string) => Program> {
  const { parseSync } = await import('oxc-parser');
  return (path, text) => {
    // Plain .js files hold JSX in many projects, whereas in .ts an angle bracket may begin a cast.
    const lang = path.endsWith('.tsx') ? 'tsx' : /\.[cm]?ts$/.test(path) ? 'ts' : 'jsx';
    if (overflowsParser(text, lang)) throw pastLimit('levels of nesting');
    const parse = (sourceType: 'module' | 'commonjs') =>
      parseSync(path, text, { lang, sourceType, preserveParens: false });
    const asModule = parse('module');
    const parsed = asModule.errors.length > 0 ? parse('commonjs') : asModule;
    // The tree of a text with errors is not asked for: the parser may fail to hand it over.
    if (parsed.errors.length === 0) return parsed.program;
    const [error] = asModule.errors;
    throw new UnparsableError(error!.message, text.slice(0, error!.labels[0]?.start).split('\n').length);
  };
}
