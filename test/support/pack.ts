import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, temporaryFolder } from './project.ts';

/** Packs the built package into a folder of its own, and returns the tarball's path. */
export function packTarball(): string {
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  // Packing the checkout itself would build dist/ again, while other tests are using it.
  const copy = temporaryFolder('built');
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));

  const folder = temporaryFolder('pack');
  execSync(`npm pack "${copy}"`, { cwd: folder, stdio: 'pipe' });
  return path.join(folder, fs.readdirSync(folder)[0]!);
}
