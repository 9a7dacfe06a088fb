import { decodeText } from '@test-receipt/receipt';
import { isCode, matcherOf } from '@test-receipt/record';
import { UnparsableError } from '@test-receipt/source';
import { canVary, readChange, type SourceChange } from '@test-receipt/source/variants';
import type { Policy, Side } from '@test-receipt/verify';
import type { Files } from '../scratch/rewrite.ts';
import { asInBase, type ChangedFile, saysWhatIsInstalled } from './changed-files.ts';

/** Code that is not the product, or is made from it. Nobody expects tests to pin it. */
const BESIDE_THE_PRODUCT = [
  /^(docs?|examples?|bench(marks?)?|build|\.[^/]+)\/|(^|\/)(dist|vendor)\//,
  /\.(d\.[cm]?ts|pyi|(min|stories|bench)\.\w+)$/,
  /^((packages|apps)\/[^/]+\/)?([\w.-]+\.conf(ig)?\.\w+|\.\w+rc\.\w+|(setup|noxfile)\.py|(gulp|Grunt)file\.\w+)$/,
];
/** Languages besides those whose files a receipt lists. */
const MORE_CODE = /\.(sql|pyx|cxx|cu|mm?|lua|[rR]|jl|hs|ml|clj[sc]?|erl|elm|zig|nim|sol|res|wat|bash|ps1)$/;
const MAX_SOURCE_MIB = 1;

export interface SortedChange {
  /** Written over head, this gives base's source under head's tests. */
  baseSource: Files;
  /** Written over head, this gives base's tests on head's source. */
  baseTests: Files;
  /** Whether the product's code changed in more than layout, comments and types. */
  changesSource: boolean;
  sources: SourceChange[];
  /** Changed source of which no wrong fix can be made. */
  unvaried: { path: string; why: string }[];
  /** Changed code that is no part of the product. */
  beside: string[];
  isTestCode(path: string): boolean;
}

export async function sortChange(files: ChangedFile[], base: Side, head: Side, policy: Policy): Promise<SortedChange> {
  const kindOf = (path: string): string => (head.basis.get(path) ?? base.basis.get(path))?.kind ?? 'source';
  const isSource = (path: string): boolean => /^(source|protected)$/.test(kindOf(path));
  const isTestCode = (path: string): boolean => !isSource(path) && !/^(config|policy)$/.test(kindOf(path));

  const isIgnored = matcherOf(policy.ignore);
  const isBeside = (path: string): boolean => isIgnored(path) || BESIDE_THE_PRODUCT.some((kind) => kind.test(path));
  // What is installed stays head's.
  const source = files.filter(({ path }) => isSource(path) && !saysWhatIsInstalled(path));
  const code = source.filter(({ path, head: content }) => (isCode(path) || MORE_CODE.test(path)) && content !== null);

  const sources: SourceChange[] = [];
  const unvaried: SortedChange['unvaried'] = [];
  for (const file of code.filter(({ path }) => !isBeside(path))) {
    const read = await tryReading(file);
    if (typeof read === 'string') unvaried.push({ path: file.path, why: read });
    else sources.push(read);
  }
  return {
    baseSource: asInBase(source),
    baseTests: asInBase(files.filter(({ path }) => isTestCode(path))),
    changesSource: unvaried.length > 0 || sources.some(({ changesCode }) => changesCode),
    sources,
    unvaried,
    beside: code.map(({ path }) => path).filter(isBeside),
    isTestCode,
  };
}

/** Gives the reason, if it cannot be read. */
async function tryReading({ path, head, earlier }: ChangedFile): Promise<SourceChange | string> {
  if (!canVary(path)) return 'only JavaScript, TypeScript and Python can be varied';
  if (head!.length > MAX_SOURCE_MIB * 2 ** 20) return `it is over the limit of ${MAX_SOURCE_MIB} MiB`;
  try {
    return await readChange(path, earlier ? decodeText(earlier) : '', decodeText(head!));
  } catch (error) {
    if (error instanceof UnparsableError) return `line ${error.line} cannot be parsed (${error.message})`;
    throw error;
  }
}
