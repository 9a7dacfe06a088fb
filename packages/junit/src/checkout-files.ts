import fs from 'node:fs';
import path from 'node:path';
import { memoize } from '@test-receipt/receipt';

export interface ReportContext {
  /** The top of the checkout, absolute. */
  root: string;
  /** Where the command ran, absolute. */
  directory: string;
  /** The command, if it is known. */
  argv?: string[];
  /** The command's exit code, if it is known. */
  exitCode?: number | null;
}

type FolderReader = (folder: string) => Map<string, fs.Dirent>;

/** Gives a folder's entries by name. The reports of a run share one reader, so that each folder is read once. */
export function createFolderReader(): FolderReader {
  return memoize((folder: string) => new Map(tryReadFolder(folder).map((entry) => [entry.name, entry])));
}

/** Finds what a report names among the checkout's files. All paths that it gives are absolute. */
export class CheckoutFiles {
  readonly root: string;
  /** What a report's paths may start from: its own folder, the command's, and those above them, the deepest first. */
  readonly bases: string[];
  readonly listEntries: FolderReader;
  readonly #locate = memoize((written: string) => this.#search(written));

  constructor({ root, directory }: ReportContext, report: string, listEntries: FolderReader) {
    this.root = root;
    this.listEntries = listEntries;
    const bases = [directory, path.dirname(path.resolve(report))].flatMap((folder) => this.#listAncestors(folder));
    this.bases = [...new Set(bases)].sort((a, b) => b.split(path.sep).length - a.split(path.sep).length);
  }

  /** The file that a path names, whose start may be that of another machine, a container or a build folder. */
  locate(written: string | undefined): string | undefined {
    return written ? this.#locate(written) : undefined;
  }

  #search(written: string): string | undefined {
    const own = written.startsWith(this.root + path.sep) ? written.slice(this.root.length + 1) : undefined;
    if (own) return this.#findFile(this.root, own.split(path.sep));
    const steps = written.split(/[/\\]+/).filter((step) => step && step !== '.');
    const isForeign = path.win32.isAbsolute(written) || steps[0] === '..';
    for (let start = 0; start < (isForeign ? steps.length : 1); start += 1) {
      for (const base of this.bases) {
        const file = this.#findFile(base, steps.slice(start));
        if (file) return file;
      }
    }
    return undefined;
  }

  #findFile(folder: string, [step = '', ...rest]: string[]): string | undefined {
    const entry = this.listEntries(folder).get(step);
    if (!entry) return undefined;
    if (rest.length > 0) return this.#findFile(path.join(folder, step), rest);
    return entry.isDirectory() ? undefined : path.join(folder, step);
  }

  #listAncestors(folder: string): string[] {
    const relative = path.relative(this.root, folder);
    if (relative.split(path.sep)[0] === '..' || path.isAbsolute(relative)) return [];
    return relative ? [folder, ...this.#listAncestors(path.dirname(folder))] : [folder];
  }
}

function tryReadFolder(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
