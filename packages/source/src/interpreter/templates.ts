// Python's older ways to format a text, as the pieces of the f-string that says the same.
import { createLiteral, findNamed, listPositional, type Term } from '../term.ts';

const BRACES = /\{(\w*)(![rsa])?(:[^{}]*)?\}/;
const PERCENT = /%(?:\((\w+)\))?([srd])/;

/** The pieces of `'{} of {total!r}'.format(a, total=b)`. */
export function splitFormatCall(template: string, args: Term[]): Term[] | undefined {
  const positional = listPositional(args);
  let next = 0;
  return fillTemplate(template, BRACES, /[{}]/, ([name = '', conversion = '', format = '']) => {
    const value = /^\d*$/.test(name) ? positional[name ? Number(name) : next++] : findNamed(args, name);
    return value && [value, createLiteral(conversion + format)];
  });
}

/** The pieces of `'%s of %r' % (a, b)`. */
export function splitPercentFormat(template: string, operand: Term): Term[] | undefined {
  const positional = operand.kind === 'array' ? operand.parts : [operand];
  let next = 0;
  return fillTemplate(template, PERCENT, /%/, ([name, conversion]) => {
    const value = name ? findNamed(operand.parts, name) : positional[next++];
    return value && [value, createLiteral(conversion === 'r' ? '!r' : '')];
  });
}

/** Gives undefined if a placeholder has no value, or if `unread` finds one of another form. */
function fillTemplate(
  template: string,
  placeholder: RegExp,
  unread: RegExp,
  fill: (groups: (string | undefined)[]) => Term[] | undefined,
): Term[] | undefined {
  const pieces: Term[] = [];
  let end = 0;
  for (const match of template.matchAll(new RegExp(placeholder, 'g'))) {
    const filled = fill(match.slice(1));
    const before = template.slice(end, match.index);
    if (!filled || unread.test(before)) return undefined;
    pieces.push(createLiteral(before), ...filled);
    end = match.index + match[0].length;
  }
  const rest = template.slice(end);
  return end === 0 || unread.test(rest) ? undefined : [...pieces, createLiteral(rest)];
}
