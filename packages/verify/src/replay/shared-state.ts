// Where test files share a process, one can repair broken source for the others. This tells from text alone whether an edit
// may do so. A wrong yes costs only the time of a wider replay.

/** A hook outside any group, which runs for the tests of all files. */
const ROOT_HOOK = /^(before|after)(Each)?\(.*(\n([ \t}].*)?)*/gm;
const IMPORT =
  /^[ \t]*(?:import\s[^;'"]*?(?:['"]|$)|from\s.*(?:\([^)]*)?)|^import\s*\{[^}]*|(?:\{[^{}]*\}|(?<![\w$])[\w$]+)\s*=\s*(?:require|await import)\(/gm;
const INLINE_IMPORT = /(?:\brequire|\(await import|\bimport_module|\b__import__)\([^()\n]*\)\)?(?=[.[,])/g;
/** `const { rates } = cart.settings`. It captures the new names, and the one that they come from. */
const ALIAS = /(\{[^{}\n]*\}|(?<![.\w$])[\w$]+)\s*=\s*([\w$]+)(?:\.[\w$]+|\[[^\]\n]*\])*;?[ \t]*$/gm;
const GLOBALS = ['process', 'global', 'globalThis'];

/** Each captures the name that is written through. */
const WRITES = [
  /\b([A-Za-z_$][\w$]*)(?:\.[\w$]+|\[[^\]\n]*\])+\s*(?:[-+*/|&?]*=(?![=>])|\+\+|--)/g,
  /(?:\b(?:Object|Reflect)\.(?:assign|set|defineProperty)\(|(?<!\.)\bsetattr\(|\bdel(?:ete)?\s)\s*([\w$]+)/g,
  /\b([\w$]+)(?:\.[\w$]+)*\.(?:update|configure|register\w*|set\w*|push|unshift|splice|append|clear)\(/g,
  /(?<!\.)\b(configure|register\w*|set[A-Z_]\w*)\(/g,
];
const STUB = /\.(?:stub|replace)\(\s*[\w$]+[\w$.]*,\s*['"]|\bpatch\b.*\.start\(\)/;
const END_OF_STUBS = /\.(?:restore|stop)\w*/;

/** A write that went counts as one that came, since it may have put a value back. */
export function mayChangeSharedState(before: string, after: string): boolean {
  const [oldHooks, newHooks] = [before, after].map((text) => text.match(ROOT_HOOK)?.join().trim());
  return oldHooks !== newHooks || listWrites(before).join('\n') !== listWrites(after).join('\n');
}

/** The lines that write through an import or a global, or that leave a stub in place. */
function listWrites(text: string): string[] {
  const shared = new Set([...GLOBALS, ...splitNames(text.match(IMPORT)?.join(' ') ?? '')]);
  const code = text.replace(INLINE_IMPORT, 'global');
  for (const [, aliases = '', origin = ''] of code.matchAll(ALIAS)) {
    if (shared.has(origin)) for (const name of splitNames(aliases)) shared.add(name);
  }
  const keepsStubs = !END_OF_STUBS.test(code);
  const isWrite = (line: string): boolean =>
    (keepsStubs && STUB.test(line)) ||
    WRITES.some((pattern) => [...line.matchAll(pattern)].some(([, name = '']) => shared.has(name)));
  return code.split('\n').flatMap((line) => (isWrite(line) ? line.trim() : []));
}

function splitNames(text: string): string[] {
  return text.match(/[\w$]+/g) ?? [];
}
