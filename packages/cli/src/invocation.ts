// How the user's shell starts this program, so that a command which we print works as pasted.
import fs from 'node:fs';
import path from 'node:path';

/** The program's name where a command begins: at the start of a line, of a quotation, or after a colon. */
const COMMAND_START =
  /(?<=^ *|"|: )test-receipt(?= (accept|audit|check|diff|import|init|keygen|probe|run|show|sign|verify)\b)/gm;

/** `npx` would download a package that the project has not installed. */
export function formatProgram(root: string = '.'): string {
  const isInstalled = [root, '.'].some((folder) => isInstalledAbove(path.resolve(folder)));
  // A CI job sets that variable to get a node_modules, which the reader's own checkout may not have.
  if (process.versions.pnp || (isInstalled && process.env.YARN_NODE_LINKER)) return 'yarn test-receipt';
  return isInstalled ? 'npx test-receipt' : 'test-receipt';
}

function isInstalledAbove(folder: string): boolean {
  if (fs.existsSync(path.join(folder, 'node_modules/.bin/test-receipt'))) return true;
  return path.dirname(folder) !== folder && isInstalledAbove(path.dirname(folder));
}

/** For advice of our own, and never for a user's text. */
export function spellCommands(advice: string, root?: string): string {
  return advice.replace(COMMAND_START, () => formatProgram(root));
}
