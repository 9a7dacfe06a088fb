// Tests often load these files in a worker or a child process, whose variables no recorder sees.
import fs from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { decodeText, type Variable } from '@test-receipt/receipt';
import { findPathBelow } from '../system/paths.ts';

const ENV_FILE = /^\.env(?:rc)?(?:[._-]|$)|\.env$/;
/** A template is made to be shared, and its values stand in for secrets. */
const TEMPLATE = /(?:^|[._-])(?:example|sample|template|dist|tpl)(?:[._-]|$)/i;
const ENV_FILE_OPTION = /^--(?:env-?file|env-file-if-exists)$/;
const MAX_BYTES = 2 ** 20;

/** The files in these folders and in those above them, up to the root. All paths are absolute. */
export function findEnvFiles(root: string, folders: string[]): string[] {
  const searched = new Set([root]);
  for (const start of folders) {
    for (let folder = start; !searched.has(folder) && findPathBelow(root, folder); folder = path.dirname(folder)) {
      searched.add(folder);
    }
  }
  return [...searched].flatMap((folder) =>
    readOrSkip(() => fs.readdirSync(folder))
      .filter((name) => ENV_FILE.test(name) && !TEMPLATE.test(name))
      .map((name) => path.join(folder, name)),
  );
}

/** The files that a command names, as in `--env-file=ci/vars` or `dotenv -e ci/test.env`. */
export function findNamedEnvFiles(argv: string[], directory: string): string[] {
  const words = argv.flatMap((word) => word.split(/[\s;&|="']+/));
  return words
    .filter((word, n) => ENV_FILE.test(path.basename(word)) || ENV_FILE_OPTION.test(words[n - 1] ?? ''))
    .filter((word) => !TEMPLATE.test(path.basename(word)))
    .map((word) => path.resolve(directory, word));
}

export function readEnvFile(file: string): Variable[] {
  return readOrSkip(() => {
    // `.env` is also a usual name for a Python environment, and a password manager may serve it as a pipe.
    const stat = fs.statSync(file);
    if (!stat.isFile() || stat.size > MAX_BYTES) return [];
    const variables = Object.entries(parseEnv(decodeText(fs.readFileSync(file))));
    // Node 20 makes a line that sets nothing the start of the next name.
    return variables.map(([name, value]): Variable => [name.split(/\s/).at(-1) ?? name, value]);
  });
}

/** What we cannot read, the tests could not read either. */
function readOrSkip<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}
