// A command's arguments as settings, so that `--retries 2` and `retries: 2` are read alike.
import type { Place, Setting } from './model.ts';
import { createScalar, type Scalar } from './value.ts';

/** The name of the settings that hold arguments without a flag. */
export const OPERAND = '(operand)';

/** After any other flag, a word with no dash is taken for its value. */
const TAKES_NO_VALUE =
  /^(no-.*|coverage|collect-?coverage|check-coverage|100|all|strict.*|probe|clean|partial|fresh|verbose|silent|quiet|colors?|ci|run|run-?in-?band|test|recursive|exit|bail|check|fix|watch|forbid-only|[vqsx]+|r[afesxpwn]+)$/i;

export function readFlags(tool: string, words: string[], place: Place): Setting[] {
  const settings: Setting[] = [];
  const add = (name: string, value: Scalar): number =>
    settings.push({ tool, name, value: createScalar(value, place.value.line), place });
  for (let n = 0; n < words.length; n += 1) {
    const [word, next] = [words[n]!, words[n + 1]];
    const [, name, attached] = /^-(W)(.+)$/.exec(word) ?? /^--?(\w[^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (word === '--') continue;
    if (name === undefined) add(OPERAND, word);
    else if (attached !== undefined) add(name, attached);
    else if (name.startsWith('no-')) add(name.slice(3), false);
    else if (next === undefined || /^-\D/.test(next) || (TAKES_NO_VALUE.test(name) && !/^(true|false)$/.test(next)))
      add(name, true);
    else add(name, words[++n]!);
  }
  return settings;
}
