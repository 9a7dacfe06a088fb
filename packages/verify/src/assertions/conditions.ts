// Compares the conditions under which two assertions or steps run.
import { groupBy } from '@test-receipt/receipt';
import { createOperator, type Guard, isOperator, type Term } from '@test-receipt/source';

const POSITIVE_FORMS = { '!==': '===', '!=': '==', 'is not': 'is', 'not in': 'in' } as const;

/** The guards of head that base's do not imply. `if (a && b)` is `if (a) if (b)`, and `if (!a) return` is `if (a)`. */
export function findGainedGuards(base: Guard[], head: Guard[]): Guard[] {
  const known = new Set(base.flatMap(listRequirements));
  return head.filter((guard) => !listRequirements(guard).every((each) => known.has(each)));
}

/** Whether one of these lists of guards is sure to be passed, as those of both branches of an `if` are. */
export function coverAllBranches(lists: Guard[][]): boolean {
  if (lists.some(({ length }) => length === 0)) return true;
  const forks = groupBy(lists, ([first]) => first?.branch?.condition.key);
  forks.delete(undefined);
  const isCovered = (fork: Guard[][], holds: boolean): boolean =>
    coverAllBranches(fork.filter(([first]) => first?.branch?.holds === holds).map((guards) => guards.slice(1)));
  return [...forks.values()].some((fork) => isCovered(fork, true) && isCovered(fork, false));
}

function listRequirements({ kind, key, branch }: Guard): string[] {
  if (branch) return splitCondition(branch.condition, branch.holds);
  return [kind === 'conditional' ? `true ${key}` : `${kind} ${key}`];
}

function splitCondition(condition: Term, holds: boolean): string[] {
  const { kind, name, parts, key } = condition;
  if (isOperator(condition, '!')) return parts.flatMap((part) => splitCondition(part, !holds));
  if (isOperator(condition, 'boolean', holds ? '&&' : '||'))
    return parts.flatMap((part) => splitCondition(part, holds));
  if (kind === 'operator' && name in POSITIVE_FORMS) {
    return splitCondition(createOperator(POSITIVE_FORMS[name as keyof typeof POSITIVE_FORMS], parts), !holds);
  }
  return [`${holds} ${key}`];
}
