import { compileGlobs, decodeText, isCode } from '@test-receipt/receipt';
import { UnparsableError } from '@test-receipt/source';
import type { Policy, ReceiptSet, UnmutableFile } from '@test-receipt/verify';
import type { Files } from '@test-receipt/sandbox';
import { revertFiles, type ChangedFile, describesDependencies } from './changed-files.ts';
import { canMutate, readChange, type SourceChange } from '../mutators/read-change.ts';

/** Code that is not the product, or is made from it. Nobody expects tests to pin it. */
const NOT_THE_PRODUCT = [
  /^(docs?|examples?|bench(marks?)?|build|\.[^/]+)\/|(^|\/)(dist|vendor)\//,
  /\.(d\.[cm]?ts|pyi|(min|stories|bench)\.\w+)$/,
  /^((packages|apps)\/[^/]+\/)?([\w.-]+\.conf(ig)?\.\w+|\.\w+rc\.\w+|(setup|noxfile)\.py|(gulp|Grunt)file\.\w+)$/,
];
/** Languages besides those whose files a receipt lists. */
const MORE_CODE = /\.(sql|pyx|cxx|cu|mm?|lua|[rR]|jl|hs|ml|clj[sc]?|erl|elm|zig|nim|sol|res|wat|bash|ps1)$/;
const MAX_SOURCE_MIB = 1;

export interface ClassifiedChange {
  /** Written over head, this gives base's source under head's tests. */
  baseSource: Files;
  /** Written over head, this gives base's tests on head's source. */
  baseTests: Files;
  /** Whether the product's code changed in more than layout, comments and types. */
  changesSource: boolean;
  sources: SourceChange[];
  unmutable: UnmutableFile[];
  /** Changed code that is no part of the product. */
  spared: string[];
  isTestCode(path: string): boolean;
}

export async function classifyChange(
  files: ChangedFile[],
  base: ReceiptSet,
  head: ReceiptSet,
  policy: Policy,
): Promise<ClassifiedChange> {
  const findKind = (path: string): string => (head.basis.get(path) ?? base.basis.get(path))?.kind ?? 'source';
  const isSource = (path: string): boolean => /^(source|protected)$/.test(findKind(path));
  const isTestCode = (path: string): boolean => !isSource(path) && !/^(config|policy)$/.test(findKind(path));

  const isIgnored = compileGlobs(policy.ignore);
  const isSpared = (path: string): boolean => isIgnored(path) || NOT_THE_PRODUCT.some((kind) => kind.test(path));
  // What is installed stays head's.
  const source = files.filter(({ path }) => isSource(path) && !describesDependencies(path));
  const code = source.filter(({ path, head: content }) => (isCode(path) || MORE_CODE.test(path)) && content !== null);

  const sources: SourceChange[] = [];
  const unmutable: UnmutableFile[] = [];
  for (const file of code.filter(({ path }) => !isSpared(path))) {
    const read = await tryReadChange(file);
    if ('kind' in read) unmutable.push({ path: file.path, cause: read });
    else sources.push(read);
  }
  return {
    baseSource: revertFiles(source),
    baseTests: revertFiles(files.filter(({ path }) => isTestCode(path))),
    changesSource: unmutable.length > 0 || sources.some(({ changesCode }) => changesCode),
    sources,
    unmutable,
    spared: code.map(({ path }) => path).filter(isSpared),
    isTestCode,
  };
}

async function tryReadChange({ path, head, earlier }: ChangedFile): Promise<SourceChange | UnmutableFile['cause']> {
  if (!head || !canMutate(path)) return { kind: 'language' };
  if (head.length > MAX_SOURCE_MIB * 2 ** 20) return { kind: 'size', maxMib: MAX_SOURCE_MIB };
  try {
    return await readChange(path, earlier ? decodeText(earlier) : '', decodeText(head));
  } catch (error) {
    if (error instanceof UnparsableError) return { kind: 'syntax', line: error.line, message: error.message };
    throw error;
  }
}
