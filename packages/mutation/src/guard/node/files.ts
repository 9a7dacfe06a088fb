// Puts the gate before each function of `fs` that changes the disk, in its three styles. Streams open their file
// through `fs.open`.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Gate } from './gate.ts';
import { findEntry, resolveLinks } from './real-path.ts';

/** What a call does to one path. */
interface Access {
  file: unknown;
  /** `write` goes through a link, and the others act on the link itself. Only `remove-tree` takes a folder's content. */
  action: 'write' | 'replace' | 'make-folder' | 'remove' | 'remove-tree';
}

type ListAccesses = (...args: unknown[]) => Access[];

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants;
const { readdirSync } = fs;

const write: ListAccesses = (file) => [{ file, action: 'write' }];
const replace: ListAccesses = (file) => [{ file, action: 'replace' }];
const remove: ListAccesses = (file, options) => [
  { file, action: (options as fs.RmOptions | undefined)?.recursive ? 'remove-tree' : 'remove' },
];
/** The zeros stand for the six random characters of the name. */
const makeTemporary: ListAccesses = (prefix) => [{ file: `${readPath(prefix)}000000`, action: 'replace' }];
const open: ListAccesses = (file, flags) => {
  const isWriting =
    typeof flags === 'number'
      ? flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)
      : typeof flags === 'string' && /[wa+]/.test(flags);
  return isWriting ? write(file) : [];
};

const FUNCTIONS: Record<string, ListAccesses> = {
  writeFile: write,
  appendFile: write,
  truncate: write,
  chmod: write,
  chown: write,
  utimes: write,
  open,
  readFile: (file, options) => open(file, (options as { flag?: unknown } | undefined)?.flag),
  lchmod: replace,
  lchown: replace,
  lutimes: replace,
  mkdir: (file) => [{ file, action: 'make-folder' }],
  mkdtemp: makeTemporary,
  mkdtempDisposable: makeTemporary,
  unlink: remove,
  rmdir: remove,
  rm: remove,
  rename: (from, to) => [{ file: from, action: 'remove-tree' }, ...replace(to)],
  symlink: (_target, file) => replace(file),
  // A write to a hard link changes the file under its other name too.
  link: (existing, file) => [...write(existing), ...replace(file)],
  copyFile: (_from, to) => write(to),
  cp: listCopies,
};

export function guardFiles(gate: Gate): void {
  const device = new RegExp(gate.settings.patterns.device);
  for (const [name, listAccesses] of Object.entries(FUNCTIONS)) {
    const check = (args: unknown[]): void => {
      for (const { file, action } of listAccesses(...args)) {
        const given = readPath(file);
        if (given && !device.test(given)) admit(given, action, gate);
      }
    };
    wrap(fs, `${name}Sync`, check, (error) => {
      throw error;
    });
    wrap(fs, name, check, (error, args) => process.nextTick(args.at(-1) as (error: unknown) => void, error));
    wrap(fs.promises, name, check, (error) => Promise.reject(error as Error));
  }
}

function admit(file: string, action: Access['action'], gate: Gate): void {
  const target = resolveLinks(file, action === 'write');
  const entry = findEntry(target);
  if (entry) {
    // Making a folder that is there changes nothing, so it allows a mutant nothing either.
    if (action === 'make-folder') return;
    gate.admit({ kind: action === 'remove-tree' && entry.isDirectory() ? 'remove-tree' : 'write', target });
  } else if (gate.isDryRun || !action.startsWith('remove')) {
    // Removing what is not there harms nothing. In a dry run it still shows that the path is the tests' own.
    gate.admit({ kind: 'create', target });
  }
}

/** Each file of a copied folder counts, since newer versions of Node copy without a call that could be seen. */
function listCopies(from: unknown, to: unknown): Access[] {
  const [source, target] = [readPath(from), readPath(to)];
  if (!source || !target || !findEntry(source)?.isDirectory() || !findEntry(target)) return write(to);
  return readdirSync(source).flatMap((name) => listCopies(path.join(source, name), path.join(target, name)));
}

/** Undefined for a descriptor, whose opening was checked, and for what `fs` will refuse by itself. */
function readPath(file: unknown): string | undefined {
  if (typeof file === 'string') return file;
  if (ArrayBuffer.isView(file)) return Buffer.from(file as Uint8Array).toString();
  return (file as URL | undefined)?.protocol === 'file:' ? fileURLToPath(file as URL) : undefined;
}

function wrap(
  holder: object,
  name: string,
  check: (args: unknown[]) => void,
  fail: (error: unknown, args: unknown[]) => unknown,
): void {
  const original: unknown = Reflect.get(holder, name);
  if (typeof original !== 'function') return;
  const guarded = new Proxy(original, {
    apply(target, self, args: unknown[]): unknown {
      try {
        check(args);
      } catch (error) {
        return fail(error, args);
      }
      return Reflect.apply(target, self, args);
    },
  });
  Reflect.set(holder, name, guarded);
}
