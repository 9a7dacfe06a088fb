// Vitest has no variable or flag that adds a reporter, and does not export the class that holds them. So it is taken
// from a private file, before the command line gets to start it.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Host } from '@test-receipt/record';

const OLDEST_MAJOR = 3;
const OTHER_COMMANDS = ['bench', 'init', 'doctor', 'complete'];
const NO_RUN = /^(-h|-v|--help|--version|--clear-?cache|--list-?tags|--merge-?reports)(=|$)/i;

interface Vitest {
  reporters: unknown[];
  start: (this: Vitest, ...args: unknown[]) => Promise<unknown>;
}

export function attachVitest(host: Host): void {
  const [, script = '', ...args] = process.argv;
  if (!/[/\\]vitest(\.mjs)?$/.test(script)) return;
  const bin = fs.realpathSync(require.resolve(script));
  const home = path.dirname(bin);
  if (path.basename(bin) !== 'vitest.mjs' || !fs.existsSync(path.join(home, 'dist/cli.js'))) return;
  if (OTHER_COMMANDS.includes(args[0] ?? '') || args.some((each) => NO_RUN.test(each))) return;

  const { version } = require(path.join(home, 'package.json')) as { version: string };
  if (parseInt(version) < OLDEST_MAJOR) {
    return host.warn(`Vitest ${version} is too old. Use Vitest ${OLDEST_MAJOR} or later, or JUnit XML and --junit`);
  }
  const onlyLists = args[0] === 'list';
  host.started({ runner: 'vitest', version, filters: onlyLists ? ['list'] : [], completed: onlyLists });
  if (!onlyLists) addReporter(home, host).catch(host.warn);
}

async function addReporter(home: string, host: Host): Promise<void> {
  const chunks = path.join(home, 'dist/chunks');
  const names = fs.readdirSync(chunks).filter((name) => /^cli-api\..*js$/.test(name));
  const modules = await Promise.all(names.map((name) => import(pathToFileURL(path.join(chunks, name)).href)));
  const exported = modules.flatMap((each: object) => Object.values(each) as { name?: string; prototype: Vitest }[]);
  const prototype = exported.find((each) => each?.name === 'Vitest')?.prototype;
  if (!prototype) throw new Error("this Vitest is built in a new way. Name 'test-receipt/vitest' among its reporters");

  const { start } = prototype;
  prototype.start = async function (...args) {
    await import(pathToFileURL(host.shipped('vitest.js')).href)
      .then(({ default: Reporter }: { default: new () => unknown }) => this.reporters.push(new Reporter()))
      .catch(host.warn);
    return start.apply(this, args);
  };
}
