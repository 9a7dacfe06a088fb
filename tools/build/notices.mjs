import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** These come with their dependencies inside their own bundle. */
const PREBUNDLED = ['junit-report-builder'];

/** Writes the licence of every package that one of `sources` belongs to. */
export function writeNotices(sources) {
  const bundled = new Set(sources.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const folders = [...bundled].flatMap((folder) =>
    PREBUNDLED.includes(manifestOf(folder).name) ? withDependencies(folder) : folder,
  );
  const notices = folders.map(noticeOf).sort((a, b) => a.localeCompare(b));
  const all = ['This package bundles the following.\n', ...new Set(notices)];
  fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', all.join(`\n${'-'.repeat(80)}\n`));
}

function noticeOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence text to ship. List it in "dependencies", which are not bundled.`);
  return `${name} ${version} (${license})\n\n${fs.readFileSync(path.join(folder, file), 'utf8').trim()}\n`;
}

function withDependencies(folder) {
  const { resolve } = createRequire(path.join(fs.realpathSync(folder), 'package.json'));
  const names = Object.keys(manifestOf(folder).dependencies ?? {});
  return [folder, ...names.flatMap((name) => withDependencies(path.dirname(resolve(`${name}/package.json`))))];
}

function manifestOf(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
}
