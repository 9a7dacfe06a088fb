// Vitest has no variable or flag that adds a reporter, and does not export the class that holds them. So it is taken
// from a private file, before the command line gets to start it.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Refusal } from '@test-receipt/receipt';
import { describeUnknownBuild, findProbe, type Host } from '@test-receipt/record';
import { handFilesToProbe, type ProbedVitest } from './probe-main.ts';

const OTHER_COMMANDS = ['bench', 'init', 'doctor', 'complete'];
const NO_RUN = /^(-h|-v|--help|--version|--clear-?cache|--list-?tags|--merge-?reports)(=|$)/i;

const NOT_ITS_OWN_COMMAND: Refusal = {
  cause: 'Vitest was started by another program than its own command',
  nextStep: "Name the recorder in its config: reporters: ['default', 'test-receipt/vitest']",
};

interface Vitest extends ProbedVitest {
  reporters: unknown[];
  start?: (this: Vitest, ...args: unknown[]) => Promise<unknown>;
}

export function attachVitest(host: Host): void {
  const [, script = '', ...args] = process.argv;
  const home = findHome(script);
  if (!home) return refuseAtFirstWorker(host);
  if (OTHER_COMMANDS.includes(args[0] ?? '') || args.some((each) => NO_RUN.test(each))) return;

  const { version } = require(path.join(home, 'package.json')) as { version: string };
  const onlyLists = args[0] === 'list';
  const canRecord = host.started({
    runner: 'vitest',
    version,
    filters: onlyLists ? ['list'] : [],
    completed: onlyLists,
  });
  if (canRecord && !onlyLists) addReporter(home, host).catch(host.fail);
}

/** Vitest's folder, if the script is its command. */
function findHome(script: string): string | undefined {
  if (!/[/\\]vitest(\.mjs)?$/.test(script)) return undefined;
  const bin = fs.realpathSync(require.resolve(script));
  const home = path.dirname(bin);
  return path.basename(bin) === 'vitest.mjs' && fs.existsSync(path.join(home, 'dist/cli.js')) ? home : undefined;
}

/** A Vitest inside another program shows itself only by a variable that it gives to its workers. */
function refuseAtFirstWorker(host: Host): void {
  host.onSpawn(({ envPairs }) => {
    if (process.env.VITEST_MODE || !envPairs.includes('VITEST_MODE=RUN')) return;
    host.refuse(NOT_ITS_OWN_COMMAND);
    host.started({ runner: 'vitest' });
  });
}

async function addReporter(home: string, host: Host): Promise<void> {
  const chunks = path.join(home, 'dist/chunks');
  const names = (fs.existsSync(chunks) ? fs.readdirSync(chunks) : []).filter((name) => /^cli-api\..*js$/.test(name));
  const modules = await Promise.all(names.map((name) => import(pathToFileURL(path.join(chunks, name)).href)));
  const exported = modules.flatMap((each: object) => Object.values(each) as { name?: string; prototype: Vitest }[]);
  const prototype = exported.find((each) => each?.name === 'Vitest')?.prototype;
  if (!prototype?.start) return host.refuse(describeUnknownBuild('Vitest'));

  const { start } = prototype;
  prototype.start = async function (...args) {
    await import(pathToFileURL(host.shipped('vitest.js')).href)
      .then(({ default: Reporter }: { default: new () => unknown }) => this.reporters.push(new Reporter()))
      .catch(host.fail);
    const probe = findProbe();
    if (probe) handFilesToProbe(this, probe, host.shipped('vitest-probe.cjs'));
    return start.apply(this, args);
  };
}
