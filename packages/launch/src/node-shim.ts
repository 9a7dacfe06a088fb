import fs from 'node:fs';
import path from 'node:path';

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * Writes a `node` that puts back what a script took away, as `NODE_OPTIONS=--experimental-vm-modules jest` does, and
 * then becomes the `node` that would have been found without it.
 */
export function writeNodeShim(folder: string, options: string[], variables: Record<string, string>): void {
  const lines = [
    '#!/bin/sh',
    ...Object.entries(variables).map(([name, value]) => `[ -n "\${${name}+set}" ] || export ${name}=${quote(value)}`),
    ...options
      .map(quote)
      .toReversed()
      .map(
        (option) => `case $NODE_OPTIONS in *${option}*) ;; *) export NODE_OPTIONS=${option}" $NODE_OPTIONS" ;; esac`,
      ),
    'test_receipt_path=$PATH:',
    `test_receipt_path=\${test_receipt_path##*${quote(folder)}:}`,
    `exec "$(PATH=\${test_receipt_path%:} command -v node || printf %s ${quote(process.execPath)})" "$@"`,
  ];
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'node'), `${lines.join('\n')}\n`, { mode: 0o755 });
}
