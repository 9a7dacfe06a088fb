import { groupBy } from './group-by.ts';
import type { Run, Test } from './model.ts';

/** What the tests of one project, file and title share. */
export function buildNameKey({ project = '', file = '', title }: Pick<Test, 'title' | 'file' | 'project'>): string {
  return `${project}\0${file}\0${title.join('\0')}`;
}

/** The tests of one run by identity: which occurrence of its name each is, and that name. */
export function indexByIdentity(tests: Test[]): Map<string, Test> {
  const identified = new Map<string, Test>();
  for (const [name, repeats] of groupBy(tests, buildNameKey)) {
    for (const [occurrence, test] of repeats.entries()) identified.set(`${occurrence}\0${name}`, test);
  }
  return identified;
}

/** What the shards and repeats of one run share within a receipt. Across receipts, their name and OS count too. */
export function buildRunGroupKey({ runner, directory, config = '', runtime }: Run): string {
  return [runner, directory, config, runtime && formatRelease(runtime)].join('\0');
}

/** `node 24`, `python 3.12`: the part of a version that a test matrix varies. */
export function formatRelease({ name, version }: NonNullable<Run['runtime']>): string {
  return `${name} ${version.split('.', name === 'python' ? 2 : 1).join('.')}`;
}
