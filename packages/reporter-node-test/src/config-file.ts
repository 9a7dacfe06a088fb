// Node's config file, whose settings show neither in `process.execArgv` nor in NODE_OPTIONS.
import fs from 'node:fs';
import { parseArgs } from 'node:util';

/** `testRunner` is the earlier name of `test`. */
const SECTIONS = ['nodeOptions', 'test', 'testRunner'] as const;

type Config = Partial<Record<(typeof SECTIONS)[number], Record<string, unknown>>>;

interface ConfigFile extends Config {
  /** In place of the sections, one config for each major version of Node. */
  configs?: { nodeVersion: number; config: Config }[];
}

/** Node 24 turns the two experimental flags into `--config-file`. Node 22 leaves them as they were written. */
export function findConfigFile(execArgv: string[]): string | undefined {
  const options = { 'config-file': { type: 'string' }, 'experimental-config-file': { type: 'string' } } as const;
  const { values } = parseArgs({ args: execArgv, options, strict: false });
  const named = values['config-file'] ?? values['experimental-config-file'];
  if (typeof named === 'string') return named;
  return 'experimental-default-config-file' in values ? 'node.config.json' : undefined;
}

/** The file's settings, as the flags that they stand for. */
export function readConfigFlags(file: string): string[] {
  const whole = JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as ConfigFile;
  const config = whole.configs?.find((each) => each.nodeVersion === parseInt(process.versions.node))?.config ?? whole;
  const settings = SECTIONS.flatMap((section) => Object.entries(config[section] ?? {}));

  return settings.flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value ? [`--${name}`] : [];
    return [value].flat().map((each) => `--${name}=${String(each)}`);
  });
}
