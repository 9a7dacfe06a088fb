/** Test code without the spaces, semicolons, commas and quotes that a formatter may add or respell. */
export function squeeze(text: string): string {
  return text.replaceAll(/[\s;,'"]+/g, '');
}
