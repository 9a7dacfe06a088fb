// The steps that a script takes, through its wrappers and through the scripts of package.json that it calls.
import { posix } from 'node:path';
import escapeStringRegexp from 'escape-string-regexp';
import { OPERAND, readFlags } from './flags.ts';
import { type CommandStep, type Limit, type Place, REACH } from './model.ts';
import { classifyName, classifyProgram, isCheck, isCheckingProgram } from './programs.ts';
import { type ShellOptions, splitCommands } from './shell.ts';
import { createScalar, readScalar } from './value.ts';

/** The scripts of a folder's package.json. Undefined where its text is not known. */
export type FindScripts = (folder: string) => Map<string, Place> | undefined;

export interface StepContext extends Pick<CommandStep, 'route' | 'limits'> {
  findScripts: FindScripts;
  folder: string;
  /** What the name of the script says that it is for. */
  purpose?: CommandStep['kind'];
  /** What is left of `MAX_STEPS`, shared by all that one task calls. */
  budget: { steps: number };
}

/** Scripts that call each other twice let a short text stand for any number of steps. */
export const MAX_STEPS = 2000;

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
const OWN_COMMAND =
  /^(i|ci|install|add|remove|uninstall|update|up|upgrade|link|pack|publish|version|config|set|cache|store|ls|list|rebuild|dedupe|audit|info|view|init|prune|why)$/;
const FLAG_WITH_VALUE = /^(-[CFwp]|--(filter|prefix|dir|cwd|workspace|package|python|with|group|extra|only-group))$/;
const RUNS_SCRIPTS = /^(npm-run-all2?|run-[sp]|concurrently)$/;
const RUNS_TASKS = /^(make|just|task|turbo|nx|lerna|gulp|grunt|poe|invoke|tox|nox)$/;
const WRAPPER =
  /^(npx|pnpx|bunx|uvx|pipx|uv|poetry|pipenv|pdm|hatch|rye|pixi|cross-env|env|dotenv|time|timeout|sudo|exec|xvfb-run|node|tsx|ts-node|python[\d.]*|py|sh|bash|nyc|c8|coverage)$/;
/** These run another program only after the word `run`. */
const WRAPS_AFTER_RUN = /^(uv|poetry|pipenv|pdm|hatch|rye|pixi|pipx|coverage)$/;
const EXPANSION = /\$(\{\{.*?\}\}|\{[^}]*\}|\([^)]*\)|\w+)/g;
const JUDGING_COMMAND = /^(check|hook|diff|verify|probe|gitlab|github)$/;
/** Flags that choose which tests or files a program takes. */
const SELECTS = /^(\(operand\)|c|config|project|selectProjects|p|e|s|m)$/;

export function readSteps(script: string, context: StepContext, options?: ShellOptions): CommandStep[] {
  let { folder } = context;
  return splitCommands(script, options).flatMap(({ words, isMasked }) => {
    if (words[0] === 'cd' && words[1]) folder = posix.join(folder, words[1]);
    const isExcused = isMasked || words.includes('--exit-zero');
    const limit: Limit = { reach: REACH.none, reason: 'may-fail', place: context.route.at(-1)! };
    return readCommand(words, { ...context, folder, limits: isExcused ? [...context.limits, limit] : context.limits });
  });
}

/** The steps of a script of package.json, with those that npm runs before and after it. */
export function readPackageScript(name: string, context: Omit<StepContext, 'route'>, route: Place[]): CommandStep[] {
  const scripts = context.findScripts(context.folder);
  const kind = classifyName(name);
  return [`pre${name}`, name, `post${name}`].flatMap((each) => {
    const place = scripts?.get(each);
    if (!place || route.includes(place)) return [];
    const purpose = each !== name ? undefined : kind === 'unknown' ? context.purpose : kind;
    const inner = { ...context, purpose, route: [...route, place] as unknown as StepContext['route'] };
    return readSteps(readScalar(place.value) ?? '', inner);
  });
}

function readCommand([first, ...args]: string[], context: StepContext): CommandStep[] {
  if (first === undefined || (context.budget.steps -= 1) < 0) return [];
  const [, variable, assigned = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(first) ?? [];
  if (variable) {
    const step = createStep('setup', 'env', [], context);
    const place = context.route.at(-1)!;
    const settings = [{ tool: 'env', name: variable, value: createScalar(assigned, place.value.line), place }];
    return [{ ...step, settings }, ...readCommand(args, context)];
  }

  const program = nameProgram(first);
  if (program === 'test-receipt') return readOwnCommand(args, context);
  if (PACKAGE_MANAGER.test(program)) return readPackageManager(program, args, context);
  if (RUNS_SCRIPTS.test(program)) return args.flatMap((word) => readScriptList(program, word, context));
  if (RUNS_TASKS.test(program)) return readTasks(program, args, context);
  if (WRAPPER.test(program)) return readWrapper(program, args, context);

  const known = classifyProgram(program);
  const named = known ?? classifyName([first, ...args.slice(0, 1).filter((word) => /^\w+$/.test(word))].join(' '));
  const isIdle = args.some((word) => /^(install|--version|--help|--write|--listTests|--collect-only)$/.test(word));
  // A compiler that builds is no check of its own, and a formatter that writes cannot fail.
  const isSetup = isIdle || (context.purpose === 'setup' && named !== 'test');
  const kind = isSetup ? 'setup' : named === 'unknown' ? (context.purpose ?? named) : named;
  return [createStep(kind, known ? program : first.replace(/^\.\//, ''), args, context)];
}

function readOwnCommand(args: string[], context: StepContext): CommandStep[] {
  const split = args.includes('--') ? args.indexOf('--') : args[0] === 'run' ? 0 : args.length;
  const kind = JUDGING_COMMAND.test(args[0] ?? '') ? 'receipt' : 'setup';
  const own = createStep(kind, 'test-receipt', args.slice(0, split), context);
  return [own, ...readCommand(args.slice(split + 1), context)];
}

function readPackageManager(manager: string, args: string[], context: StepContext): CommandStep[] {
  const start = findOperand(args);
  const [command, ...rest] = args.slice(start);
  if (command === undefined || OWN_COMMAND.test(command)) return [createStep('setup', manager, args, context)];
  if (/^(exec|dlx|x)$/.test(command)) return readWrapper('npx', rest, context);
  if (command === 'workspace') return readPackageManager(manager, ['--filter', ...rest], context);

  const isRun = /^run(-script)?$/.test(command);
  const [given = '', ...forwarded] = isRun ? rest.slice(findOperand(rest)) : [command, ...rest];
  const name = given === 't' ? 'test' : given;
  const scripts = context.findScripts(context.folder);
  const isProgram = isCheckingProgram(name) || WRAPPER.test(name) || (scripts && start === 0 && !isRun);
  if (manager !== 'npm' && !scripts?.has(name) && isProgram) return readCommand([name, ...forwarded], context);

  const own = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const elsewhere = own.findIndex((word) =>
    /^(-[CFwr]|-ws|--(filter|prefix|dir|cwd|workspaces?|recursive))\b/.test(word),
  );
  if (elsewhere === -1) return callScripts(name, forwarded, context);
  const target = own[elsewhere]!.split('=')[1] ?? (FLAG_WITH_VALUE.test(own[elsewhere]!) ? own[elsewhere + 1] : '*');
  return callScripts(name, forwarded, { ...context, folder: posix.join(context.folder, target ?? '*') });
}

/** One argument of a program that runs several scripts, or under `concurrently` several commands. */
function readScriptList(program: string, word: string, context: StepContext): CommandStep[] {
  if (word.startsWith('-')) return [];
  const script = program === 'concurrently' ? /^(?:npm|pnpm|yarn|bun):(.+)/.exec(word)?.[1] : word;
  const [name = '', ...forwarded] = script?.split(' ') ?? [];
  return script ? callScripts(name, forwarded, context) : readSteps(word, context);
}

/** `name` may be a glob, or under pnpm a regular expression. Of that, only `^`, `$`, `.*` and `|` are understood. */
function callScripts(name: string, forwarded: string[], context: StepContext): CommandStep[] {
  const expression = /^\/(.+)\/$/.exec(name)?.[1];
  const globs = expression?.split('|').map((each) => `*${each.replace(/\.[*+]/g, '*')}*`.replace(/^\*\^|\$\*$/g, ''));
  const patterns = (globs ?? [name]).map((glob) => glob.split(/\*+/, 4).map(escapeStringRegexp).join('.*'));
  const pattern = new RegExp(`^(${patterns.join('|')})$`);
  const scripts = context.findScripts(context.folder);
  if (scripts) {
    const names = [...scripts.keys()].filter((each) => pattern.test(each));
    const call = createStep('setup', 'script', forwarded, context);
    return [call, ...names.flatMap((each) => readPackageScript(each, context, context.route))];
  }
  const step = createStep(classifyName(name), 'script', forwarded, context);
  return [{ ...step, identity: `${context.folder} script ${name}` }];
}

/** The tasks of a Makefile and its like are known by their names alone. */
function readTasks(program: string, args: string[], context: StepContext): CommandStep[] {
  const step = createStep('any', program, args, context);
  const selected = step.settings.filter(({ name }) => /^(\(operand\)|[efmst]|targets?)$/.test(name));
  const names = selected.flatMap(({ value }) => readScalar(value)?.replace(EXPANSION, '').split(',') ?? []);
  const tasks = names.filter((name) => !/^(run|run-many|affected|)$|=/.test(name));
  if (tasks.length === 0) return [{ ...step, identity: `${context.folder} ${program}` }];
  return tasks.map((name) => {
    // An environment of tox that is named after a version of Python runs the tests.
    const isVersion = name.startsWith('py') && classifyName(name) === 'unknown';
    const identity = `${context.folder} ${program}${isVersion ? '' : ` ${name}`}`;
    return { ...step, kind: isVersion ? 'any' : classifyName(name), identity };
  });
}

function readWrapper(program: string, args: string[], context: StepContext): CommandStep[] {
  const alone = (kind: CommandStep['kind']): CommandStep[] => [createStep(kind, program, args, context)];
  if (WRAPS_AFTER_RUN.test(program) && !args.includes('run')) return alone(args[0] === 'test' ? 'test' : 'setup');
  if (/^(ba)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '')) return readSteps(args[1] ?? '', context);
  if (/^(node|tsx)$/.test(program) && args.includes('--test')) return [createStep('test', 'node-test', args, context)];
  if (program === 'node' && args[0] === '--run') return callScripts(args[1] ?? '', args.slice(2), context);
  if (program === 'node' && args[0] === '--check') return alone('lint');
  if (/^(nyc|c8)$/.test(program) && /^(report|check-coverage|merge)$/.test(args[0] ?? '')) return alone('setup');

  const rest = WRAPS_AFTER_RUN.test(program) ? args.slice(args.indexOf('run') + 1) : args;
  const operand = findOperand(rest);
  // Which of a wrapper's flags take a value is not known, so a program that we know is looked for first.
  const known = rest.findIndex((word, n) => isKnownProgram(word) && !FLAG_WITH_VALUE.test(rest[n - 1] ?? ''));
  const isPlain = operand === 0 && !/^\d/.test(rest[0] ?? '');
  const start = known === -1 || isPlain ? operand : known;
  const implied = /^(nyc|c8|coverage)$/.test(program) ? ['--coverage'] : [];
  const own = createStep('setup', program, [...implied, ...rest.slice(0, start)], context);
  return [own, ...readCommand(rest.slice(start), context)];
}

function isKnownProgram(word: string): boolean {
  const program = nameProgram(word);
  const patterns = [PACKAGE_MANAGER, RUNS_TASKS, WRAPPER];
  return !word.startsWith('-') && (isCheckingProgram(program) || patterns.some((pattern) => pattern.test(program)));
}

function findOperand(words: string[]): number {
  const index = words.findIndex((word, n) => !word.startsWith('-') && !FLAG_WITH_VALUE.test(words[n - 1] ?? ''));
  return index === -1 ? words.length : index;
}

function nameProgram(word: string): string {
  if (/(^|\/)test-receipt\/dist\//.test(word)) return 'test-receipt';
  const name = posix.basename(word).replace(/(?<=.)@.*$/, '');
  return word.includes('node_modules/') ? name.replace(/\.[cm]?js$/, '') : name;
}

export function createStep(kind: CommandStep['kind'], tool: string, args: string[], context: StepContext): CommandStep {
  const { folder, route, limits } = context;
  const settings = readFlags(tool, args, route.at(-1)!);
  // What a linter is pointed at changes with the layout of the project. Its subcommand says what it does.
  const isSubcommand = (name: string, value = ''): boolean => name === OPERAND && /^(format|lint)$/.test(value);
  const selection = settings
    .filter(({ name, value }) => (kind === 'test' ? SELECTS.test(name) : isSubcommand(name, readScalar(value))))
    .map(({ value }) => readScalar(value))
    .filter((word) => word !== 'run');
  const identity = kind === 'receipt' ? tool : [folder, tool, ...(isCheck({ kind }) ? selection : [])].join(' ');
  return { kind, tool, identity, settings, route, limits };
}
