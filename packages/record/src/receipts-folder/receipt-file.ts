// The rules of the receipts folder: which file a receipt gets, and which receipts it takes the place of.
import {
  buildRunGroupKey,
  getErrorMessage,
  isOneTree,
  type Receipt,
  type Run,
  type Shard,
  TestReceiptError,
} from '@test-receipt/receipt';
import { writeAtomically } from './atomic-write.ts';
import {
  buildReceiptPath,
  listReceiptsInScope,
  prepareFolder,
  readEarlierReceipt,
  type ReceiptScope,
} from './folder.ts';
import { isLockError, removeFile } from '../system/files.ts';

export interface ReceiptFileRequest {
  dir: string;
  scope: ReceiptScope;
  label: string;
  variant: unknown[];
  /** Takes the place of every receipt of its scope, and not only of the one with its own file name. */
  wholeScope: boolean;
}

/** Other receipts, by file. */
export type Neighbours = Map<string, Receipt>;

export class ReceiptFile {
  readonly #request: ReceiptFileRequest;
  readonly #supersededFiles: string[];
  readonly #superseded: (() => Receipt | undefined)[];
  #file: string;

  constructor(request: ReceiptFileRequest) {
    prepareFolder(request.dir);
    this.#request = request;
    // Under a name of its own, the unfinished receipt can be written even while another program holds the last one.
    this.#file = this.#buildPath([], 'unfinished');
    this.#supersededFiles = request.wholeScope
      ? listReceiptsInScope(request.dir, request.scope)
      : [this.#buildPath([]), this.#file];
    this.#superseded = this.#supersededFiles.map(readEarlierReceipt);
  }

  /** The receipts that gave way as the command began. */
  listSuperseded(): Receipt[] {
    return this.#superseded.flatMap((opened) => opened() ?? []);
  }

  /**
   * Puts an unfinished receipt in the place of the superseded ones, which go even if none can be made. If one of
   * them cannot be removed this throws, and the unfinished one stays beside it, so that the folder is not green.
   */
  writeUnfinished(sealUnfinished: () => string): void {
    try {
      writeAtomically(this.#file, sealUnfinished());
    } catch (error) {
      removeFiles(this.#supersededFiles);
      throw error;
    }
    removeFiles(this.#supersededFiles.filter((file) => file !== this.#file));
  }

  /** The other receipts of the directories in which the command and its runs ran. */
  readNeighbours(runs: Run[]): Neighbours {
    const { dir, scope } = this.#request;
    // The command may have removed the folder, as `git clean` does.
    prepareFolder(dir);
    const directories = new Set([scope.directory, ...runs.map((run) => run.directory)]);
    const shard = this.#findShard(runs);
    const files = [...directories].flatMap((directory) => listReceiptsInScope(dir, { ...scope, directory, shard }));
    const neighbours: Neighbours = new Map();
    for (const file of files.filter((each) => each !== this.#file)) {
      const receipt = readEarlierReceipt(file)();
      if (receipt) neighbours.set(file, receipt);
    }
    return neighbours;
  }

  /** Writes the finished receipt, removes those that it outdates, and gives its file. */
  writeFinished(sealed: string, runs: Run[], outdated: Neighbours): string {
    const file = this.#buildPath(runs);
    writeAtomically(file, sealed);
    removeFiles([this.#file, ...outdated.keys()].filter((other) => other !== file));
    return (this.#file = file);
  }

  remove(): void {
    removeFiles([this.#file]);
  }

  /** The file name of a whole command covers its run groups, so that the entries of a matrix can share a folder. */
  #buildPath(runs: Run[], ...marks: string[]): string {
    const { dir, scope, label, variant, wholeScope } = this.#request;
    const groups = wholeScope ? [...new Set(runs.map(buildRunGroupKey))].sort() : [];
    return buildReceiptPath(dir, label, { ...scope, shard: this.#findShard(runs) }, [
      label,
      ...variant,
      ...groups,
      ...marks,
    ]);
  }

  /** A config file or a script may name a shard that the command line did not. */
  #findShard(runs: Run[]): Shard | undefined {
    return this.#request.scope.shard ?? (runs.length === 1 ? runs[0]?.shard : undefined);
  }
}

/** A receipt of the same tree stays beside the new one, and so does one of another run group. */
export function selectOutdated(receipt: Receipt, neighbours: Neighbours): Neighbours {
  // A run that was cut short may not have learnt its config file.
  const isSameGroup = (old: Run): boolean =>
    receipt.runs.some(
      (run) => buildRunGroupKey(run) === buildRunGroupKey(old.completed ? old : { ...old, config: run.config }),
    );
  const isOutdated = ({ tree, environment, runs }: Receipt): boolean =>
    !isOneTree([receipt.tree, tree]) &&
    environment.parts.os === receipt.environment.parts.os &&
    (runs.length === 0 || runs.some(isSameGroup));
  return new Map([...neighbours].filter(([, other]) => isOutdated(other)));
}

function removeFiles(files: string[]): void {
  for (const file of files) {
    try {
      removeFile(file);
    } catch (cause) {
      if (!isLockError(cause)) throw cause;
      const message = `The earlier receipt ${file} cannot be removed: ${getErrorMessage(cause).split(',')[0]}.`;
      const nextStep = 'Close the program that has it open, and run the tests again.';
      throw new TestReceiptError('unreadable-file', message, nextStep, { cause });
    }
  }
}
