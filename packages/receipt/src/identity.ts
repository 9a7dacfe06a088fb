import type { Run, Test } from './model.ts';

/** What the tests of one project, file and title share. */
export function nameOf({ project = '', file = '', title }: Pick<Test, 'title' | 'file' | 'project'>): string {
  return `${project}\0${file}\0${title.join('\0')}`;
}

/** The tests of one run by identity: the name, and for each repeat of a name its occurrence. */
export function byIdentity(tests: Test[]): Map<string, Test> {
  const identified = new Map<string, Test>();
  const repeats = new Map<string, number>();
  for (const test of tests) {
    let identity = nameOf(test);
    if (identified.has(identity)) {
      const occurrence = (repeats.get(identity) ?? 1) + 1;
      repeats.set(identity, occurrence);
      identity += `\x01${occurrence}`;
    }
    identified.set(identity, test);
  }
  return identified;
}

/** A run's slot within its receipt, shard aside. The receipt adds its name and its OS. */
export function slotOf({ runner, directory, config = '', runtime }: Run): string {
  return [runner, directory, config, runtime && releaseOf(runtime)].join('\0');
}

/** `node 24`, `python 3.12`: the part of a version that a test matrix varies. */
export function releaseOf({ name, version }: NonNullable<Run['runtime']>): string {
  return `${name} ${version.split('.', name === 'python' ? 2 : 1).join('.')}`;
}
