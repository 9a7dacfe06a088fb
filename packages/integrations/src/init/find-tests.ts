// How a project's tests are run, and by which runner.
import fs from 'node:fs';
import path from 'node:path';
import { findProjectCommand, findPythonRecipe, listUnignored } from '@test-receipt/core';
import { ADAPTERS } from '@test-receipt/launch';
import { TestReceiptError } from '@test-receipt/receipt';
import { readManifest, type Step } from '@test-receipt/sandbox';
import { buildRecipeCommand, findRecipe, type Policy, type Recipe } from '@test-receipt/verify';

export interface Tests extends Step {
  /** `check` finds this command by itself. */
  isUsual: boolean;
  junit?: string[] | undefined;
  /** For a runner that has no recorder. */
  recipe?: Recipe | undefined;
  /** The titles of the runners that the command or the dependencies name. */
  runners: string[];
}

const MAX_NAMED_FOLDERS = 5;

/** The given command goes first, then the policy's, then that of the nearest project at or above `here`. */
export function findTests(root: string, here: string, policy: Policy, given: string[]): Tests {
  const usual = findProjectCommand(root, here);
  let step = usual;
  if (policy.command) step = { argv: policy.command, directory: '.' };
  if (given.length > 0) step = { argv: given, directory: here };
  const directory = step?.directory ?? here;
  const description = step ? describeCommand(root, step) : '';
  const runners = listRunners(description);

  const recipe = step ? (runners.length > 0 ? undefined : findRecipe(description)) : findPythonRecipe(root, here);
  // For a project in a folder, init writes the recipe's glob into the policy, and no command.
  const isRecipesGlob = directory !== '.' && policy.junit?.join() === recipe?.junit;
  if (recipe && !policy.command && (!policy.junit || isRecipesGlob)) {
    const argv = buildRecipeCommand(recipe, step?.argv);
    return { argv, directory, isUsual: false, junit: [recipe.junit], recipe, runners: [recipe.runner] };
  }
  if (!step) throw explainNoTests(root, here);
  const named = recipe ? [recipe.runner] : runners.length > 0 ? runners : listRunners(describeWorkspace(root, step));
  return { ...step, isUsual: step === usual, junit: policy.junit, recipe, runners: named };
}

/** The command line, and the text of the scripts that it names. */
export function describeCommand(root: string, { argv, directory }: Step): string {
  const { scripts = {} } = readManifest(path.join(root, directory)) ?? {};
  return [argv.join(' '), ...argv.filter((word) => Object.hasOwn(scripts, word)).map((name) => scripts[name])].join(
    '\n',
  );
}

/** A script such as `turbo run test` names no runner, and those of the packages below it do. */
function describeWorkspace(root: string, { directory }: Step): string {
  const cwd = path.join(root, directory);
  const manifests = listUnignored(cwd, ['**/package.json']).map((file) =>
    readManifest(path.join(cwd, path.dirname(file))),
  );
  const scripts = manifests.flatMap((manifest) => Object.entries(manifest?.scripts ?? {}));
  return scripts.flatMap(([name, script]) => (/^test(:unit)?$/.test(name) ? script : [])).join('\n');
}

function listRunners(text: string): string[] {
  const words = new Set(text.split(/[^\w-]+/));
  return ADAPTERS.filter(({ name, selection }) => words.has(selection?.builtInto?.flag ?? name)).map(
    ({ title }) => title,
  );
}

function explainNoTests(root: string, here: string): TestReceiptError {
  const below = fs
    .readdirSync(path.join(root, here), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name))
    .filter(({ name }) => findProjectCommand(root, path.posix.join(here, name)))
    .map(({ name }) => name);
  const elsewhere =
    below.length > 0
      ? `Run init in a folder that has one: ${below.slice(0, MAX_NAMED_FOLDERS).join(', ')}. Or give`
      : 'Give';
  return new TestReceiptError(
    'usage',
    'There is no "test" script in package.json and no Python project, so the test command is unknown.',
    `${elsewhere} it after --, as in "test-receipt init -- make test".`,
  );
}
