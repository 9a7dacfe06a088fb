import { makePrintable } from '../terminal.ts';

/** HTML of our own making, as opposed to a string, which is always text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function toHtml(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toHtml).join('');
  if (content === false || content === undefined) return '';
  return makePrintable(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** A template in which every string is escaped. Its own line breaks and indents are dropped. */
export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(template.map((part, n) => part.replace(/\n\s*/g, '') + toHtml(contents[n])).join(''));
}
