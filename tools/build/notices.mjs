import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** These come with their dependencies inside their own bundle. */
const PREBUNDLED = ['junit-report-builder'];

/** Writes the licence of every package that one of `sources` belongs to. */
export function writeNotices(sources) {
  const bundled = new Set(sources.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const folders = [...bundled].flatMap((folder) =>
    PREBUNDLED.includes(readManifest(folder).name) ? listWithDependencies(folder) : folder,
  );
  const notices = folders.map(formatNotice).sort((a, b) => a.localeCompare(b));
  const all = ['This package bundles the following.\n', ...new Set(notices)];
  fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', all.join(`\n${'-'.repeat(80)}\n`));
}

function formatNotice(folder) {
  const { name, version, license } = readManifest(folder);
  const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence text to ship. List it in "dependencies", which are not bundled.`);
  return `${name} ${version} (${license})\n\n${fs.readFileSync(path.join(folder, file), 'utf8').trim()}\n`;
}

function listWithDependencies(folder) {
  const { resolve } = createRequire(path.join(fs.realpathSync(folder), 'package.json'));
  const names = Object.keys(readManifest(folder).dependencies ?? {});
  return [folder, ...names.flatMap((name) => listWithDependencies(path.dirname(resolve(`${name}/package.json`))))];
}

function readManifest(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
}
