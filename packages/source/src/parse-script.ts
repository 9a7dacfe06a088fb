import type { Program } from 'oxc-parser';
import { overflowsParser } from './nesting.ts';
import { UnparsableError } from './unparsable.ts';

/** Loads the parser. The trees are ESTree, without parentheses, and their offsets are those of the string. */
export async function scriptParser(): Promise<(path: string, text: string) => Program> {
  const { parseSync } = await import('oxc-parser');
  return (path, text) => {
    // Plain .js files hold JSX in many projects, whereas in .ts an angle bracket may begin a cast.
    const lang = path.endsWith('.tsx') ? 'tsx' : /\.[cm]?ts$/.test(path) ? 'ts' : 'jsx';
    if (overflowsParser(text, lang)) throw new UnparsableError('It is nested too deep', 0);
    const parse = (sourceType: 'module' | 'commonjs') =>
      parseSync(path, text, { lang, sourceType, preserveParens: false });
    const asModule = parse('module');
    const { program, errors } = asModule.errors.length > 0 ? parse('commonjs') : asModule;
    if (errors.length === 0) return program;
    const [error] = asModule.errors;
    throw new UnparsableError(error!.message, text.slice(0, error!.labels[0]?.start).split('\n').length);
  };
}
