// Adds to JSON that may have comments, and leaves every character that is there. jsonc-parser's own `modify` would lay
// out the neighbouring lines anew, and part a value from the comment behind it.
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { matchLineEnds, refuseFile } from './user-file.ts';

export interface JsonFile {
  /** For messages. */
  path: string;
  text: string;
}

export function readJsonValue(file: JsonFile, keys: string[]): unknown {
  const node = findNodeAtLocation(parseObject(file), keys);
  return node && getNodeValue(node);
}

/** Gives the text with this property, unless it has one of that name. Missing objects on the way are made. */
export function addProperty(file: JsonFile, keys: string[], value: unknown): string {
  const root = parseObject(file);
  if (findNodeAtLocation(root, keys)) return file.text;
  const [above, key] = [keys.slice(0, -1), keys.at(-1)!];
  const parent = findNodeAtLocation(root, above);
  if (!parent) return addProperty(file, above, { [key]: value });
  if (parent.type !== 'object') throw refuseFile(file.path, `has a "${above.join('.')}" that is no object`);
  return appendMember(file.text, parent, `${JSON.stringify(key)}: `, value);
}

/** Gives the text with one more item in this list, which is made if need be. */
export function addItem(file: JsonFile, keys: string[], item: unknown): string {
  const list = findNodeAtLocation(parseObject(file), keys);
  if (!list) return addProperty(file, keys, [item]);
  if (list.type !== 'array') throw refuseFile(file.path, `has a "${keys.join('.')}" that is no list`);
  return appendMember(file.text, list, '', item);
}

function parseObject({ path, text }: JsonFile): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw refuseFile(path, `is not JSON, at line ${text.slice(0, errors[0].offset).split('\n').length}`);
  if (root?.type !== 'object') throw refuseFile(path, 'holds no JSON object');
  // An agent takes the last of two keys, and the search here would find the first.
  for (const { children = [] } of [root, findNodeAtLocation(root, ['hooks'])].filter(
    (node) => node?.type === 'object',
  ) as Node[]) {
    const names = children.map((property) => String(property.children?.[0]?.value));
    const twice = names.find((name, n) => names.indexOf(name) < n && name !== '//');
    if (twice) throw refuseFile(path, `has the key "${twice}" twice`);
  }
  return root;
}

function appendMember(text: string, container: Node, label: string, value: unknown): string {
  const close = container.offset + container.length - 1;
  const last = container.children?.at(-1);
  const lastEnd = last ? last.offset + last.length : container.offset + 1;
  const isOneLine = !text.slice(container.offset, close).includes('\n');
  if (last && isOneLine) return `${text.slice(0, lastEnd)}, ${label}${JSON.stringify(value)}${text.slice(lastEnd)}`;

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = readIndent(text, container.offset);
  const indent = last ? readIndent(text, last.offset) : outer + step;
  const member = `\n${label}${JSON.stringify(value, null, step)}`.replaceAll('\n', `\n${indent}`);
  // What stands between the last member and the bracket is comments, and perhaps a comma.
  const rest = text.slice(lastEnd, close);
  const hasComma = rest.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').includes(',');
  const comments = rest.trimEnd();
  const addition = `${member}${hasComma ? ',' : ''}${isOneLine ? `\n${outer}` : ''}`;
  const before = `${text.slice(0, lastEnd)}${last && !hasComma ? ',' : ''}${comments}`;
  return `${before}${matchLineEnds(addition, text)}${text.slice(lastEnd + comments.length)}`;
}

function readIndent(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))![0];
}
