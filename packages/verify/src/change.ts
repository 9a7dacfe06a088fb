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

export interface Change {
  /** Every file that differs: source, config and tests alike. */
  files: ChangedFile[];
  /** Unchanged files that the changed test code imports, directly or not. Only the nearest, and only if source changed. */
  imported?: FileVersion[] | undefined;
}
