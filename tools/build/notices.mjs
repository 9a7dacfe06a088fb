import fs from 'node:fs';
import path from 'node:path';

/** Writes the licence of every package that one of `sources` belongs to. */
export function writeNotices(sources) {
  const folders = new Set(sources.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license, author } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? fs.readFileSync(path.join(folder, file), 'utf8').trim() : `By ${author?.name ?? author}.`;
    return `${name} ${version} (${license})\n\n${text}\n`;
  });
  const all = ['This package bundles the following.\n', ...new Set(notices.sort((a, b) => a.localeCompare(b)))];
  fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', all.join(`\n${'-'.repeat(80)}\n`));
}
