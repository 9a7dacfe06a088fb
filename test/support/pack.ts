import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { copyFolder, ROOT, temporaryFolder } from './project.ts';

/** Packs the built package into a folder of its own, and returns the tarball's path. */
export function packTarball(): string {
  const folder = temporaryFolder('pack');
  // A release names the tarball that it is about to attach.
  const given = process.env.TESTS_TARBALL;
  if (given) fs.copyFileSync(given, path.join(folder, path.basename(given)));
  else packInto(folder);
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

function packInto(folder: string): void {
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  // Packing the checkout itself would build dist/ again, while other tests are using it.
  const copy = temporaryFolder('built');
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    copyFolder(path.join(ROOT, name), path.join(copy, name));
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));

  execSync(`npm pack "${copy}"`, { cwd: folder, stdio: 'pipe' });
}
