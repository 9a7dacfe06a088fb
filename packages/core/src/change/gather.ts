// Gathers the `change` evidence: the old and new text of the files in which base's and head's trees differ.
import { isCode, isSource, type OpenedReceipt, readPolicyPaths, type Receipt } from '@test-receipt/receipt';
import { type Checkout, type GitOptions, matchTreePaths, shortenDigest } from '@test-receipt/record';
import type { Change, ChangedFile, FileVersion, Policy, RestoredFile } from '@test-receipt/verify';
import { readImportedSource } from './imported-source.ts';
import { type Blob, findBlobs, findMoves, type ListedFile, readTexts, withScratchObjects } from './objects.ts';
import { type FileIds, findRecordedFiles } from './recorded-files.ts';
import { findTwins } from './twins.ts';

export interface ChangeRequest {
  checkout: Checkout;
  base: OpenedReceipt[];
  head: OpenedReceipt[];
  policy: Policy;
  restored: RestoredFile[];
  isHeadInSandbox?: boolean | undefined;
}

/** Undefined unless the checkout has the trees of both sides. */
export function gatherChange(request: ChangeRequest): Change | undefined {
  const { checkout, policy, restored } = request;
  if (!checkout.git) return undefined;
  const [base, head] = [listIntact(request.base), listIntact(request.head)];

  return withScratchObjects(checkout.root, checkout.git.objects, (git) => {
    const before = findRecordedFiles(base, checkout, git);
    const after = before && findRecordedFiles(head, checkout, git, restored);
    if (!after) return undefined;

    // A receipt does not vouch for the paths that a policy ignores.
    const collected = new Set([...base, ...head].flatMap(({ runs }) => runs.flatMap((run) => run.files)));
    const scopes = [policy, readPolicyPaths(checkout.root)].map((paths) =>
      matchTreePaths(paths, (file) => collected.has(file)),
    );
    const isInTree = ({ path }: ListedFile): boolean => scopes.every((belongs) => belongs(path));
    const [olds, news] = [subtract(before, after).filter(isInTree), subtract(after, before).filter(isInTree)];
    const blobs = findBlobs([...olds, ...news], checkout, git);

    // A partial clone has the trees, and not the old content.
    const isLost = (file: ListedFile): boolean =>
      !blobs.has(file) && isCode(file.path) && !Object.hasOwn(base[0]!.tree.untracked, file.path);
    if (olds.some(isLost)) return undefined;

    const files = readChangedFiles(olds, news, blobs, git);
    const readUnchanged = (paths: string[]): FileVersion[] => {
      const listed = paths.map((path) => ({ path, id: after.get(path) ?? '' })).filter(isInTree);
      const found = [...findBlobs(listed, checkout, git).values()];
      const texts = readTexts(found, git);
      return found.map(({ path, id }) => ({ path, text: texts.get(id) }));
    };
    const paths = new Set([...before.keys(), ...after.keys()]);
    const named = [...base, ...head].flatMap(({ basis }) => basis.packages ?? []);
    const packages = named.length > 0 ? new Set(named) : undefined;
    const root = request.isHeadInSandbox ? undefined : checkout.root;
    const twins = findTwins(files, { paths: after, readFromTree: readUnchanged, root });
    return { files, twins, imported: readImportedSource(files, { paths, packages, collected, readUnchanged }) };
  });
}

function listIntact(opened: OpenedReceipt[]): Receipt[] {
  return opened.flatMap(({ receipt }) => receipt ?? []);
}

/** The files that `other` lacks, or has with other content. */
function subtract(files: FileIds, other: FileIds): ListedFile[] {
  return [...files]
    .filter(([path, id]) => shortenDigest(id) !== shortenDigest(other.get(path) ?? ''))
    .map(([path, id]) => ({ path, id }));
}

function readChangedFiles(
  olds: ListedFile[],
  news: ListedFile[],
  blobs: Map<ListedFile, Blob>,
  git: GitOptions,
): ChangedFile[] {
  const codeFirst = [...blobs.values()].sort((a, b) => Number(isSource(b.path)) - Number(isSource(a.path)));
  const texts = readTexts(codeFirst, git);
  const readVersions = (files: ListedFile[]): Map<string, FileVersion> =>
    new Map(files.map((file) => [file.path, { path: file.path, text: texts.get(blobs.get(file)?.id ?? '') }]));
  const [before, after] = [readVersions(olds), readVersions(news)];

  const selectUnpaired = (files: ListedFile[], other: Map<string, FileVersion>): Blob[] =>
    files.flatMap((file) => (other.has(file.path) ? [] : (blobs.get(file) ?? [])));
  const moves = findMoves(selectUnpaired(olds, after), selectUnpaired(news, before), git);
  const edited = [...before].map(([path, base]) => ({ base, head: after.get(moves.get(path) ?? path) }));
  const paired = new Set(edited.map(({ head }) => head));
  const added = [...after.values()].filter((head) => !paired.has(head)).map((head) => ({ head }));
  return [...edited, ...added];
}
