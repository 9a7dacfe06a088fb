import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import { UnparsableError } from '../unparsable.ts';

/** The tree lives outside JavaScript's heap, and only while `read` runs. */
export type PythonParser = <Result>(text: string, read: (root: Node) => Result) => Result;

/** The build copies these files into dist/. The "imports" of the nearest package.json find them, bundled or not. */
const findWasm = (name: string): string => createRequire(import.meta.filename).resolve(`#wasm/${name}`);

let loading: Promise<Parser> | undefined;

async function createParser(): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init({ locateFile: () => findWasm('web-tree-sitter') });
  return new Parser().setLanguage(await Language.load(findWasm('tree-sitter-python')));
}

export async function loadPythonParser(): Promise<PythonParser> {
  const parser = await (loading ??= createParser());
  return (text, read) => {
    const tree = parser.parse(text)!;
    try {
      if (!tree.rootNode.hasError) return read(tree.rootNode);
      let node = tree.rootNode;
      for (let inner; (inner = node.children.find((child) => child.hasError));) node = inner;
      throw new UnparsableError('Invalid syntax', node.startPosition.row + 1);
    } finally {
      tree.delete();
    }
  };
}
