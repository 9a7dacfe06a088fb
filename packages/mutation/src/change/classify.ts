import { compileGlobs, decodeText, isCode, memoizeWeakly } from '@test-receipt/receipt';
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
  { files, policy }: { files: ChangedFile[]; policy: Policy },
  base: ReceiptSet,
  head: ReceiptSet,
): Promise<ClassifiedChange> {
  const findKind = (path: string): string => (head.basis.get(path) ?? base.basis.get(path))?.kind ?? 'source';
  const isSource = (path: string): boolean => /^(source|protected)$/.test(findKind(path));
  const isTestCode = (path: string): boolean => !isSource(path) && !/^(config|policy)$/.test(findKind(path));

  // What is installed stays head's.
  const source = files.filter(({ path }) => isSource(path) && !describesDependencies(path));
  const read = await readSources(source, policy);
  return {
    ...read,
    baseSource: revertFiles(source),
    baseTests: revertFiles(files.filter(({ path }) => isTestCode(path))),
    changesSource: read.unmutable.length > 0 || read.sources.some(({ changesCode }) => changesCode),
    isTestCode,
  };
}

export async function readSources(
  files: ChangedFile[],
  policy: Policy,
): Promise<Pick<ClassifiedChange, 'sources' | 'unmutable' | 'spared'>> {
  const isSpared = matchSpared(policy);
  const code = files.filter(({ path, head }) => (isCode(path) || MORE_CODE.test(path)) && head !== null);
  const sources: SourceChange[] = [];
  const unmutable: UnmutableFile[] = [];
  for (const file of code.filter(({ path }) => !isSpared(path))) {
    const read = await readOnce(file);
    if ('kind' in read) unmutable.push({ path: file.path, cause: read });
    else sources.push(read);
  }
  return { sources, unmutable, spared: code.map(({ path }) => path).filter(isSpared) };
}

export function matchSpared({ ignore }: Policy): (path: string) => boolean {
  const isIgnored = compileGlobs(ignore);
  return (path) => isIgnored(path) || NOT_THE_PRODUCT.some((kind) => kind.test(path));
}

/** The switches that head's run was given stand for the very candidates that are chosen from afterwards. */
const readOnce = memoizeWeakly(tryReadChange);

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
