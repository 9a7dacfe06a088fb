import {
  type BasisKind,
  classifyBasisFile,
  compileGlobs,
  isCode,
  type PolicyPaths,
  readPolicyPaths,
  type Receipt,
  type Run,
  type RunReport,
} from '@test-receipt/receipt';
import { completeBasis, readBasis } from '../basis/basis.ts';
import { type Checkout, isInProject } from '../git/checkout.ts';
import { describeEnvironment, readLockfiles } from '../environment/environment.ts';
import { listFiles } from '../tree/listing.ts';
import { describeTree, matchTreePaths, omitIgnored, shortenDigest } from '../tree/tree.ts';
import { listTreeChanges } from '../tree/changes.ts';
import { watchWrites } from '../tree/writes.ts';
import { toRepoPath } from '../system/paths.ts';

export type SourceFacts = Pick<Receipt, 'environment' | 'tree' | 'basis' | 'code'>;

/** The checkout as a command began. */
export interface CheckoutState {
  /** The facts for the receipt that stands while the command runs: no basis, no code and no lockfiles. */
  describeStart(reports: RunReport[]): SourceFacts;
  describeEnd(reports: RunReport[], runs: Run[], options: EndOptions): SourceFacts;
}

interface EndOptions {
  sources: boolean;
  /** Files that the command is known to have written, if it ended before the checkout was read. */
  written: string[];
  /** What the receipts before this one name as their outputs. */
  earlierOutputs: string[];
}

/** `judged` holds the paths of a policy other than the checkout's, under which the receipt will be judged. */
export function readCheckoutState(checkout: Checkout, judged: PolicyPaths = {}): CheckoutState {
  const { root } = checkout;
  const everything = listFiles(checkout);
  const findWrites = watchWrites(checkout, everything);
  const paths = readPolicyPaths(root);
  const [protectsHere, protectsThere] = [compileGlobs(paths.protect), compileGlobs(judged.protect)];
  const atStart = omitIgnored(everything, paths, () => false);
  const isProtected = (file: string): boolean => protectsHere(file) || protectsThere(file);
  const entries = readBasis(root, omitIgnored(everything, paths, protectsThere), isProtected);
  const lockfiles = readLockfiles(root, atStart);

  return {
    describeStart(reports) {
      return {
        environment: describeEnvironment(reports, []),
        tree: describeTree(atStart, checkout, []),
        basis: completeBasis(root, new Map(), new Map(), atStart, false).basis,
        code: {},
      };
    },
    describeEnd(reports, runs, { sources, written, earlierOutputs }) {
      const collected = new Set(runs.flatMap((run) => run.files));
      // The tree follows the checkout's policy alone, since no other is at hand when freshness is asked.
      const listing = omitIgnored(everything, paths, (file) => collected.has(file));
      const forBasis = omitIgnored(everything, paths, (file) => collected.has(file) || protectsThere(file));
      const known = written.map((file) => toRepoPath(root, file)).filter((file) => listing.untracked.has(file));
      const writes = findWrites(earlierOutputs);
      const outputs = new Set([...writes.outputs, ...known]);
      const named = collectNamedFiles(root, reports, runs);
      const sourceEntries = new Map([...entries].filter(([file]) => !outputs.has(file)));
      const { basis, standIns } = completeBasis(root, sourceEntries, named, forBasis, sources);
      // A stand-in stays listed as code too, since the receipt that this one is compared with may know it only so.
      const inBasis = new Set(basis.files.map((file) => file.path).filter((file) => !standIns.has(file)));
      const code = [...listing.files].filter(([file]) => isCode(file) && !inBasis.has(file) && !outputs.has(file));

      const belongs = matchTreePaths(paths, (file) => collected.has(file) || protectsThere(file));
      // The paths in JUnit XML need not be those of files.
      const fromXml = new Set(runs.flatMap((run) => (run.runner === 'junit' ? run.files : [])));
      const changes = listTreeChanges({
        checkout,
        before: everything,
        writes,
        loaded: [...named.keys()].filter((file) => !fromXml.has(file)),
        testsStartedAt: reports.reduce((first, { startedAt = 0 }) => Math.min(first, startedAt), Infinity),
        findBasisKind: (file) =>
          named.get(file) ??
          entries.get(file)?.kind ??
          classifyBasisFile(file) ??
          (isProtected(file) ? 'protected' : undefined),
      }).filter((change) => belongs(change.path));

      return {
        environment: describeEnvironment(reports, lockfiles),
        tree: { ...describeTree(listing, checkout, [...outputs]), changes: changes.length > 0 ? changes : undefined },
        basis,
        code: Object.fromEntries(code.map(([file, id]) => [file, shortenDigest(id)])),
      };
    },
  };
}

/** The project's files that the runners said they used. A file in several roles counts as a test first. */
function collectNamedFiles(root: string, reports: RunReport[], runs: Run[]): Map<string, BasisKind> {
  const named = new Map<string, BasisKind>();
  for (const { directory, config, configFiles, setupFiles } of reports) {
    for (const file of config ? [config, ...configFiles] : configFiles)
      named.set(toRepoPath(root, file, directory), 'config');
    for (const file of setupFiles) named.set(toRepoPath(root, file, directory), 'setup');
  }
  for (const file of runs.flatMap((run) => run.files)) named.set(file, 'test');
  return new Map([...named].filter(([file]) => isInProject(file)));
}
