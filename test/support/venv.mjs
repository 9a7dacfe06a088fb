import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const isWindows = process.platform === 'win32';

export const binOf = (venv) => path.join(venv, isWindows ? 'Scripts' : 'bin');

/** Prints the folder of a Python's packages. The first of `site.getsitepackages()` is another one on Windows. */
export const PRINT_SITE = 'import sysconfig; print(sysconfig.get_path("purelib"))';

/** Makes a Python environment with these requirements, unless it has them already. Returns its folder of programs. */
export function ensureVenv(venv, requirements) {
  const stamp = path.join(venv, 'requirements.txt');
  if (!fs.existsSync(stamp) || !fs.readFileSync(stamp).equals(fs.readFileSync(requirements))) {
    execFileSync(isWindows ? 'python' : 'python3', ['-m', 'venv', '--clear', venv], { stdio: 'inherit' });
    const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '-r', requirements];
    execFileSync(path.join(binOf(venv), 'python'), pip, { stdio: 'inherit' });
    fs.copyFileSync(requirements, stamp);
  }
  return binOf(venv);
}
