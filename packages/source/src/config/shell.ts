// Splits a shell script into its commands, and tells whose failure would go unnoticed. It expands nothing.

export interface ShellCommand {
  words: string[];
  /** The script may exit 0 although this command fails, or without reaching it. */
  isMasked: boolean;
}

export interface ShellOptions {
  /** `set -e`, with which CI services run a step. */
  errexit?: boolean;
  pipefail?: boolean;
}

interface Part {
  words: string[];
  /** The operator that follows it. */
  end: string;
  /** How many groups and conditions it stands in. */
  depth: number;
}

const TOKEN =
  /#.*|\d?>&[\d-]|&?\d?>>?[ \t]*[^\s;&|)]*|&&|\|\||[;|&\n()]|(?:\$\{\{.*?\}\}|\$\([^()]*\)|"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s;|&()>])+/g;
const OPENS = /^(if|for|while|until|case|[({])$/;
const CLOSES = /^(fi|done|esac|[)}])$/;
/** These exit 0 whatever they read. A formatter of TAP, say, passes a failure on. */
const PLAIN_FILTER = /^(tee|cat|head|tail|sed|sort)$/;

export function splitWords(text: string): string[] {
  return splitParts(text).flatMap(({ words }) => words);
}

export function splitCommands(script: string, options: ShellOptions = {}): ShellCommand[] {
  const parts = splitParts(script);
  const keepsStatus = /\$\?|PIPESTATUS|\bwait\b|LASTEXITCODE/.test(script);
  const pipefail = options.pipefail || script.includes('pipefail');
  let { errexit = false } = options;
  let hasExited = false;

  return parts.map(({ words, end, depth }, n) => {
    const line = words.join(' ');
    if (/^set [-+]\w*e/.test(line)) errexit = line.startsWith('set -');
    const isSkipped = hasExited;
    const isUnconditional = depth === 0 && !['&&', '||'].includes(parts[n - 1]?.end ?? '');
    if (isUnconditional && /^exit( 0)?$/.test(line)) hasExited = true;

    const last = parts.findIndex((part, m) => m >= n && part.end !== '&&' && part.end !== '|');
    const [ending, rest] = [parts[last]?.end, parts.slice(last + 1)];
    const isLost =
      (end === '|' && !pipefail && PLAIN_FILTER.test(parts[n + 1]?.words[0] ?? '')) ||
      ending === '&' ||
      (rest.length > 0 && (ending === '||' ? !failsAgain(rest, depth) : !errexit && depth === 0));
    const isShortCut = parts[n - 1]?.end === '||';
    return { words, isMasked: isSkipped || isShortCut || (isLost && !keepsStatus) };
  });
}

/** Whether what follows a `||` ends in a failure, or notes it in a variable. */
function failsAgain(rest: Part[], depth: number): boolean {
  const end = rest.findIndex((part) => part.depth <= depth && part.end === ';');
  const fallback = rest.slice(0, end === -1 ? undefined : end + 1).map(({ words }) => words.join(' '));
  return fallback.some((line) => /^(exit [^0]|false$|\w+=\S*$)/.test(line));
}

function splitParts(script: string): Part[] {
  const parts: Part[] = [];
  let [words, depth]: [string[], number] = [[], 0];
  const finish = (end: string): void => {
    const last = parts.at(-1);
    if (words.length > 0) parts.push({ words, end, depth });
    // An operator after a closing bracket belongs to the group's last command.
    else if (last?.end === ';' && end !== ';') last.end = end;
    words = [];
  };
  for (const [token] of script.replaceAll('\\\n', ' ').matchAll(TOKEN)) {
    const isFirst = words.length === 0;
    if (/^(#|&?\d?>)/.test(token) || (isFirst && /^(then|else|elif|do|!)$/.test(token))) continue;
    if (/^(&&|\|\||[;|&\n])$/.test(token)) finish(token === '\n' ? ';' : token);
    else if (OPENS.test(token) && (isFirst || token === '(')) depth += 1;
    else if (CLOSES.test(token) && (isFirst || token === ')')) {
      finish(';');
      depth = Math.max(depth - 1, 0);
    } else
      words.push(
        token.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'/g, (_, a: string, b?: string) => b ?? a.replaceAll('\\"', '"')),
      );
  }
  finish(';');
  const last = parts.at(-1);
  if (last && last.end !== '&') last.end = ';';
  return parts;
}
