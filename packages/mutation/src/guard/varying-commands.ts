// A command line may hold a commit's id, a random folder or a coverage tool's id of the process. Two dry runs show
// which words those are.
import fs from 'node:fs';
import path from 'node:path';
import { listUpwards } from '@test-receipt/sandbox';
import escapeStringRegexp from 'escape-string-regexp';
import type { VaryingCommands } from './protocol.ts';

const LETTER = '[A-Za-z0-9_]';
/** Split by this, a text has its words at the odd places. A shorter word would be alike in two runs by chance. */
const WORD = new RegExp(`(${LETTER}{4,})`);

const listWords = (text: string): string[] => text.split(WORD).filter((_, at) => at % 2 === 1);

/** `runs` has the commands of each dry run, as in `Effect.target`. */
export function findVaryingCommands(runs: string[][]): VaryingCommands {
  const patterns = new Set<string>();
  const folders = new Set<string>();
  for (const [n, run] of runs.entries()) {
    for (const earlier of runs.slice(0, n)) {
      const forms = collectForms(earlier, run);
      for (const [key, form] of collectForms(run, earlier)) {
        const twin = forms.get(key);
        if (!twin) continue;
        patterns.add(writePattern(form, twin));
        for (const folder of listFolders(form.command)) folders.add(folder);
      }
    }
  }
  return { patterns: [...patterns], existing: [...new Set([...folders].flatMap(listEntries).flatMap(listWords))] };
}

/** A command, cut at the words that the other run does not have. */
interface Form {
  command: string;
  fixed: string[];
  varying: string[];
}

/** By their fixed parts. */
function collectForms(commands: string[], ofOtherRun: string[]): Map<string, Form> {
  const known = new Set(ofOtherRun.flatMap(listWords));
  const forms = new Map<string, Form>();
  for (const command of commands) {
    const form: Form = { command, fixed: [], varying: [] };
    let text = '';
    for (const [at, part] of command.split(WORD).entries()) {
      if (at % 2 === 0 || known.has(part)) text += part;
      else {
        form.fixed.push(text);
        form.varying.push(part);
        text = '';
      }
    }
    form.fixed.push(text);
    if (form.varying.length > 0) forms.set(JSON.stringify(form.fixed), form);
  }
  return forms;
}

/** A number or a random text may well be a character longer or shorter the next time. */
function writePattern({ fixed, varying }: Form, twin: Form): string {
  const slots = varying.map((word, at) => {
    const lengths = [word.length, twin.varying[at]?.length ?? word.length];
    return `(${LETTER}{${Math.min(...lengths) - 1},${Math.max(...lengths) + 1}})`;
  });
  return `^${fixed.map((text, at) => escapeStringRegexp(text) + (slots[at] ?? '')).join('')}$`;
}

/** The folders in which the command may name an entry. An absolute path may hold a space, so it runs to the end. */
function listFolders(command: string): string[] {
  const [program = '', args = '', cwd = '', ...variables] = command.split('\0');
  const absolute = [program, args, cwd, ...variables].flatMap((field) =>
    [...field.matchAll(/(?<![^\s='"])(?:\/|[A-Z]:\\)/g)].map(({ index }) => field.slice(index)),
  );
  const relative = path.isAbsolute(cwd)
    ? `${program} ${args}`.split(/[\s='"]+/).map((word) => path.join(cwd, word))
    : [];
  return [...absolute, ...relative].flatMap(listUpwards);
}

function listEntries(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
