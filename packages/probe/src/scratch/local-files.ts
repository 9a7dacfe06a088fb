import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, git } from '@test-receipt/record';
import type { Place } from './place.ts';
import { exclude } from './repository.ts';

/** What an install needs, or leaves in the source tree. None of it is code of head's. */
const OF_DEPENDENCIES = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|[^/]+\.egg-info\/)$/;
/** What describes the machine, and the file in which setuptools-scm names the version. */
const LOCAL = /(^|\/)(\.env(\.[\w.-]+)?|_version\.py)$/;

/** The few ignored files that a scratch checkout gets. Any other might be head's build, which would run unseen. */
export function copyLocalFiles(place: Place, clean: boolean): void {
  const flags = ['--others', '--ignored', '--exclude-standard', '--directory'];
  const files = entriesOf(git(['ls-files', '-z', ...flags], { cwd: place.origin }))
    .filter((file) => OF_DEPENDENCIES.test(file) || (!clean && LOCAL.test(file)))
    .filter((file) => fs.existsSync(path.join(place.origin, file)))
    .filter((file) => fs.existsSync(path.join(place.root, path.dirname(file))))
    .filter((file) => !fs.lstatSync(path.join(place.root, file), { throwIfNoEntry: false }));
  for (const file of files) {
    fs.cpSync(path.join(place.origin, file), path.join(place.root, file), { recursive: true, dereference: true });
  }
  exclude(place, files);
}
