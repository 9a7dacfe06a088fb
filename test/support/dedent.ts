/** The text of a template literal, without its first line break and the indentation that all its lines share. */
export function dedent(template: string): string {
  const lines = template.replace(/^\n/, '').trimEnd().split('\n');
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => `${line.slice(margin)}\n`).join('');
}
