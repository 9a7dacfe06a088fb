import { CI_COMMAND, escapeControls } from '../terminal.ts';

/** HTML of our own making, as opposed to a string, which is always text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\t': '&#9;' };

function toHtml(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toHtml).join('');
  if (content === false || content === undefined) return '';
  // A page may be printed into a CI log. A character reference stops a command there, and a browser shows it as typed.
  return escapeControls(String(content))
    .replace(/[&<>"\t]/g, (character) => ENTITIES[character] ?? character)
    .replace(CI_COMMAND, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string is escaped. Its own line breaks and indents are dropped. */
export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(template.map((part, n) => part.replace(/\n\s*/g, '') + toHtml(contents[n])).join(''));
}

export function joinLines(lines: string[]): Content {
  return lines.map((line, n) => [n > 0 && new Markup('<br>'), line]);
}
