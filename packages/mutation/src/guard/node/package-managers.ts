import path from 'node:path';
import type { GuardSettings } from '../protocol.ts';
import { resolveLinks } from './real-path.ts';

const NAME = /^(npm|npx|pnpm|pnpx|yarn|corepack)(-cli|-\d[\w.-]*)?(\.[cm]?js)?$/;
/** Where a project keeps a package manager among its own files. */
const INSTALLED = /[/\\](node_modules|\.yarn)[/\\]/;

/** A package manager runs no project code in its own process, and rotates its logs. So the guard stays out of it. */
export function isPackageManager(script: string, { home }: GuardSettings): boolean {
  if (!NAME.test(path.basename(script))) return false;
  const file = resolveLinks(script, true);
  return !file.startsWith(home + path.sep) || INSTALLED.test(file.slice(home.length));
}
