import { isOperator, literal, member, numberIn, objectOf, operator, stringIn, term, type Term } from '../term.ts';
import { folded } from './folding.ts';
import type { Call, Frame } from './frame.ts';
import { summed } from './functions.ts';
import { entriesOf, itemsOf, propertyOf } from './values.ts';

/** Calls that are another spelling of something simpler, as linters rewrite them. */
export function readBuiltin({ callee, args, site }: Call, frame: Frame): Term | undefined {
  const [first] = args;
  if (callee.key === 'dict' && args.every(({ kind }) => kind === 'named')) return term('object', '', args, site);
  if ((callee.key === 'list' || callee.key === 'tuple') && !first) return term('array', '', [], site);
  if (callee.name === 'format' && stringIn(callee.parts[0]) !== undefined)
    return formatted(stringIn(callee.parts[0])!, args, site);
  if (callee.key === 'Object.assign' && args.every(entriesOf) && isWrittenAt(first, site))
    return objectOf(
      args.flatMap(({ parts }) => parts),
      site,
    );
  if (!first || args.length > 1) return undefined;

  if (callee.kind === 'member' && callee.name === 'at' && numberIn(first) !== undefined)
    return propertyOf(callee.parts[0]!, first.key, frame, site);
  if (callee.key === 'Promise.all' && first.kind === 'array') return first;
  if (callee.key === 'len') return member(summed(first, frame), 'length', site);
  if (callee.key === 'set' && itemsOf(first)) return operator('set', first.parts, site);
  if ((callee.key === 'str' || callee.key === 'String') && isOperator(first, 'error'))
    return member(first, 'message', site);
  const runsCoroutine =
    callee.name === 'run_until_complete' || (callee.name === 'run' && callee.parts[0]?.key === 'asyncio');
  return runsCoroutine ? first : undefined;
}

/** It is written in the call itself, so no variable sees what the call does to it. */
function isWrittenAt(value: Term | undefined, { file, start, end }: Call['site']): boolean {
  return value?.site?.file === file && start <= value.site.start && value.site.end <= end;
}

/** `'{} of {!r}'.format(a, b)` as the f-string that says the same. */
function formatted(text: string, args: Term[], site: Call['site']): Term | undefined {
  const [start = '', ...rest] = text.split(/\{(![rs])?\}/);
  if (rest.length !== 2 * args.length || args.some(({ kind }) => kind === 'named')) return undefined;
  const pieces = args.flatMap((arg, n) => [arg, literal(`${rest[2 * n] ?? ''}${rest[2 * n + 1]}`)]);
  return folded('concat', [literal(start), ...pieces], site);
}
