// The rules of the receipts folder: which file a receipt gets, and which receipts it takes the place of.
import fs from 'node:fs';
import { isOneTree, type Receipt, type Run, type Shard, slotOf } from '@test-receipt/receipt';
import { writeAtomically } from './atomic-write.ts';
import { earlierReceipt, prepareFolder, receiptPath, receiptsInScope, type Scope } from './folder.ts';

export interface Wanted {
  dir: string;
  scope: Scope;
  label: string;
  variant: unknown[];
  /** Takes the place of every receipt of its scope, and not only of the one with its own file name. */
  wholeScope: boolean;
}

/** Other receipts, by file. */
export type Neighbours = Map<string, Receipt>;

export class Place {
  readonly #wanted: Wanted;
  readonly #supersededFiles: string[];
  readonly #superseded: (() => Receipt | undefined)[];
  #file: string;

  constructor(wanted: Wanted) {
    prepareFolder(wanted.dir);
    this.#wanted = wanted;
    this.#file = this.#fileFor([]);
    this.#supersededFiles = wanted.wholeScope ? receiptsInScope(wanted.dir, wanted.scope) : [this.#file];
    this.#superseded = this.#supersededFiles.map(earlierReceipt);
  }

  /** The receipts that gave way as the command began. */
  superseded(): Receipt[] {
    return this.#superseded.flatMap((opened) => opened() ?? []);
  }

  /** Puts an unfinished receipt in the place of the superseded ones, which go even if none can be made. */
  take(unfinished: () => string): void {
    try {
      writeAtomically(this.#file, unfinished());
    } catch (error) {
      remove(this.#supersededFiles);
      throw error;
    }
    remove(this.#supersededFiles.filter((file) => file !== this.#file));
  }

  /** The other receipts of the directories in which the command and its runs ran. */
  neighbours(runs: Run[]): Neighbours {
    const { dir, scope } = this.#wanted;
    // The command may have removed the folder, as `git clean` does.
    prepareFolder(dir);
    const directories = new Set([scope.directory, ...runs.map((run) => run.directory)]);
    const shard = this.#shardOf(runs);
    const files = [...directories].flatMap((directory) => receiptsInScope(dir, { ...scope, directory, shard }));
    const neighbours: Neighbours = new Map();
    for (const file of files.filter((each) => each !== this.#file)) {
      const receipt = earlierReceipt(file)();
      if (receipt) neighbours.set(file, receipt);
    }
    return neighbours;
  }

  /** Writes the finished receipt, removes those that it outdates, and gives its file. */
  settle(sealed: string, runs: Run[], outdated: Neighbours): string {
    const file = this.#fileFor(runs);
    writeAtomically(file, sealed);
    remove([this.#file, ...outdated.keys()].filter((other) => other !== file));
    return (this.#file = file);
  }

  vacate(): void {
    remove([this.#file]);
  }

  /** A whole command's name comes to hold its slots, so that the legs of a matrix can be put into one folder. */
  #fileFor(runs: Run[]): string {
    const { dir, scope, label, variant, wholeScope } = this.#wanted;
    const slots = wholeScope ? [...new Set(runs.map(slotOf))].sort() : [];
    return receiptPath(dir, label, { ...scope, shard: this.#shardOf(runs) }, [label, ...variant, ...slots]);
  }

  /** A config file or a script may name a shard that the command line did not. */
  #shardOf(runs: Run[]): Shard | undefined {
    return this.#wanted.scope.shard ?? (runs.length === 1 ? runs[0]!.shard : undefined);
  }
}

/** A receipt of the same tree stays beside the new one, and so does one of another slot. */
export function outdatedBy(receipt: Receipt, neighbours: Neighbours): Neighbours {
  // A run that was cut short may not have learnt its config file.
  const isSameSlot = (old: Run): boolean =>
    receipt.runs.some((run) => slotOf(run) === slotOf(old.completed ? old : { ...old, config: run.config }));
  const isOutdated = ({ tree, environment, runs }: Receipt): boolean =>
    !isOneTree([receipt.tree, tree]) &&
    environment.parts.os === receipt.environment.parts.os &&
    (runs.length === 0 || runs.some(isSameSlot));
  return new Map([...neighbours].filter(([, other]) => isOutdated(other)));
}

function remove(files: string[]): void {
  for (const file of files) fs.rmSync(file, { force: true });
}
