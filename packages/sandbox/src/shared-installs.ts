// Sandboxes of many commits install each lockfile once. The install is made in a donor: a checkout in which no test
// ever runs, and from which each sandbox gets a copy, as it would from the user's.
import fs from 'node:fs';
import path from 'node:path';
import { sha256, TestReceiptError } from '@test-receipt/receipt';
import { discardFolder } from '@test-receipt/record';
import { copyInstalled, listPackageFolders } from './dependencies.ts';
import { LOCKFILES, readManifest } from './package-manager.ts';
import { createSandboxPaths, type SandboxPaths } from './paths.ts';

/** A history seldom returns to a lockfile, and then mostly to the one before. */
const MAX_DONORS = 3;
/** Besides lockfiles, what an install writes into node_modules from: patches of packages, and Prisma's schema. */
const SHAPES_AN_INSTALL = /(^|\/)patches\/.*\.patch$|\.prisma$/;
/** It follows the name at the top of npm's lockfile, and again in the entry of the root package. */
const OWN_VERSION = /((?:^|"": )\{\s*"name": "[^"]*",)\s*"version": "[^"]*",/g;
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'prepare'];

interface Need {
  /** All of the sandbox's. */
  files: string[];
  /** Those whose packages the sandbox lacks. */
  lockfiles: string[];
  /** Gives a place the same files, and installs there. */
  furnish(donor: SandboxPaths): Promise<void>;
}

export interface SharedInstalls {
  /** Gives a sandbox the packages that it lacks. Throws if they cannot be installed. */
  provide(paths: SandboxPaths, need: Need): Promise<void>;
}

/** The donors lie in `home`, and so do the copies that are kept of them. */
export function shareInstalls(home: string): SharedInstalls {
  /** The one that was used last comes last. */
  const donors = new Map<string, SandboxPaths>();
  const failures = new Map<string, TestReceiptError>();

  const createDonor = async (paths: SandboxPaths, need: Need, key: string): Promise<SandboxPaths> => {
    const folders = listPackageFolders(paths, need.files);
    const manifests = folders.map((folder) => readManifest(path.join(paths.root, folder)));
    // An install also fails for a manifest that does not fit its lockfile.
    const attempt = sha256(JSON.stringify([key, manifests]));
    const earlier = failures.get(attempt);
    if (earlier) throw earlier;

    const donor = createSandboxPaths(paths.sourceRoot, fs.mkdtempSync(path.join(home, 'install-')));
    try {
      await need.furnish(donor);
      return donor;
    } catch (error) {
      removeDonor(donor);
      // A script of the project's own may fail for this commit's source, and pass on the next.
      const runsOwnCode = manifests.some((manifest) => INSTALL_SCRIPTS.some((name) => manifest?.scripts?.[name]));
      if (error instanceof TestReceiptError && !runsOwnCode) failures.set(attempt, error);
      throw error;
    }
  };

  return {
    async provide(paths, need) {
      if (need.lockfiles.length === 0) return;
      const key = computeInstallKey(paths, need);
      const donor = donors.get(key) ?? (await createDonor(paths, need, key));
      donors.delete(key);
      donors.set(key, donor);
      for (const [oldKey, old] of [...donors].slice(0, -MAX_DONORS)) {
        donors.delete(oldKey);
        removeDonor(old);
      }
      const fromDonor = { ...paths, sourceRoot: donor.root, keptIn: donor.tempDir };
      await copyInstalled(fromDonor, listPackageFolders(paths, need.files));
    },
  };
}

function computeInstallKey({ root }: SandboxPaths, { files, lockfiles }: Need): string {
  const inputs = [...lockfiles, ...files.filter((file) => SHAPES_AN_INSTALL.test(file))]
    .filter((file) => fs.existsSync(path.join(root, file)))
    .map((file) => [file, sha256(omitOwnVersion(file, fs.readFileSync(path.join(root, file), 'latin1')))]);
  return sha256(JSON.stringify(inputs));
}

/** npm's lockfile names the project's own version, so each release changes it, and installs nothing else. */
function omitOwnVersion(file: string, text: string): string {
  if (LOCKFILES[path.posix.basename(file)] !== 'npm') return text;
  return text.replace(OWN_VERSION, '$1');
}

function removeDonor({ tempDir }: SandboxPaths): void {
  discardFolder(tempDir);
}
