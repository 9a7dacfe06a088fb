// Code that a good test suite leaves free, told by its names. A mutant of it would survive and show no gap.

const LOGGER = /(^|\.)_*(console|log|logger|logging|warnings)\.\w+$/i;
const LOGGING_FUNCTION = /^((this|self)\.)?_*(log|debug|trace|warn|deprecate)$|\.emitWarning$/i;
const ERROR_CLASS = /(Error|Exception|Warning)$/;
const TUNING =
  /(^|_)(timeout|delay|interval|ttl|backoff|concurrency|encoding|(buffer|chunk|batch|pool|cache)_?size)(_|$)/;
const WORDING = /(^|_)(msg|message|description|hint|help|version|author|all|slots)_*$/;
const CACHE_WRITE = /^[\w.#]*(cache|memo)\w*(\.set\(|\[[^\]]*\]\s*=[^=])/i;
const TIDYING =
  /^(del(ete)? .*|[\w.#]+ = (null|undefined|None|false|False|0|\[\]|\{\}|''|"")|[\w.#?]*\b(clear|reset|close|seek|flush|dispose|destroy|release|unref|cancel|remove(Event)?Listener)\w*\([^()]*\));?$/;
const PLATFORM_TEST =
  /TYPE_CHECKING|__name__\s*==|sys\.(version_info|platform)|os\.name|process\.platform|NODE_ENV|__DEV__|require\.main/;
const SELDOM_MET =
  /^((\w+\.)?TYPE_CHECKING|(sys\.platform|os\.name|process\.platform)( ===? |\.startswith\()['"](win(32)?|nt)['"]\)?)$/;
const EMPTINESS =
  /^(?:!|not )([\w.#]+?)(?:\.length|\.size)?$|^([\w.#]+?)\.(?:length|size) ===? 0$|^len\(([\w.]+)\) == 0$/;

export function isLogging(callee: string): boolean {
  return LOGGER.test(callee) || LOGGING_FUNCTION.test(callee);
}

/** Whether the text that is passed to it is for people to read. */
export function takesMessage(callee: string): boolean {
  return ERROR_CLASS.test(callee) || /^(assert|invariant)$/.test(callee);
}

/** Whether a variable, key or argument of this name holds a message or a tuning value. */
export function holdsAridValue(name: string): boolean {
  const words = name.replace(/([a-z])([A-Z])|\./g, '$1_$2').toLowerCase();
  return TUNING.test(words) || WORDING.test(words);
}

/** Without it the result is the same, only later. */
export function fillsCache(statement: string): boolean {
  return CACHE_WRITE.test(statement);
}

/** A reset or clean-up, which other code often repeats, or whose lack shows only in the long run. */
export function isTidying(statement: string): boolean {
  return TIDYING.test(statement);
}

/** An early way out for an empty value, which the code after it would as a rule handle the same, only later. */
export function isFastPath(condition: string, branch: string): boolean {
  const subjects = condition.split(/ (?:&&|and) /).map((part) => EMPTINESS.exec(part)?.slice(1).find(Boolean));
  const exit = branch.replace(/^\{\s+|;?\s+\}$|;$/g, '');
  const values = [...subjects, '[]', '{}', "''", '""', 'true', 'True'];
  return (
    subjects.every(Boolean) &&
    ['break', 'continue', 'return', ...values.map((value) => `return ${value}`)].includes(exit)
  );
}

/** One run takes one side of such a condition, whatever the tests do. */
export function testsPlatform(condition: string): boolean {
  return PLATFORM_TEST.test(condition);
}

/** Such a condition that is met on few machines, or on none. Its `else` is the code that usually runs. */
export function isSeldomMet(condition: string): boolean {
  return SELDOM_MET.test(condition);
}

/** Only these are values of which no test is expected. A computed one is logic, whatever it is called. */
export function isPlainValue(text: string): boolean {
  return /^[([\s]*([a-z]{0,2}["'`]|[\d_.\s*]+$)/i.test(text);
}
