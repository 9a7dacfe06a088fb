// Short ways to write the text of a test.

const indented = (text: string) => text.replace(/^(?=.)/gm, '    ');

export const t = (title: string, body: string, parameters = '') =>
  `test('${title}', async (${parameters}) => {\n  ${body}\n});\n`;
export const it = (title: string, body: string) => `it('${title}', async function () {\n  ${body}\n});\n`;
export const def = (head: string, ...lines: string[]) => `def ${head}:\n${indented(lines.join('\n'))}\n\n`;
export const cls = (head: string, body: string) => `class ${head}:\n${indented(body)}`;
