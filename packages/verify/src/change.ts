// The `change` evidence: the old and new text of what differs between the trees of base's and head's receipts.

/** One version of a changed file. */
export interface FileVersion {
  path: string;
  /** With LF line ends. Absent for a file that is binary or too large to be read, which then explains nothing. */
  text?: string | undefined;
}

/** An added file has no `base`, and a removed one no `head`. The two paths differ where the file was moved. */
export interface ChangedFile {
  base?: FileVersion | undefined;
  head?: FileVersion | undefined;
}

/** A file that an import may find in the place of changed source. */
export interface Twin extends FileVersion {
  /** The path of the source. */
  of: string;
  /** A `script` lies beside its source, and a `build` in a folder such as dist. The others are Python's. */
  kind: 'script' | 'build' | 'package' | 'binary';
  isIgnored: boolean;
  /** It was last written before its source was. For a committed twin: the change left it as it was. */
  isOlder: boolean;
}

export interface Change {
  /** Every file that differs: source, config and tests alike. */
  files: ChangedFile[];
  /** Unchanged files that the changed test code imports, directly or not. Only the nearest, and only if source changed. */
  imported?: FileVersion[] | undefined;
  /** The twins of the changed source, stale or not. */
  twins?: Twin[] | undefined;
}

/** The paths that a file has in base and in head. They are the same, unless it was moved. */
export function listPaths({ base, head }: ChangedFile): string[] {
  return [base, head].flatMap((file) => file?.path ?? []);
}
