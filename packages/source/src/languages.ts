export function isPython(path: string): boolean {
  return path.endsWith('.py');
}

/** JavaScript or TypeScript, with or without JSX. */
export function isJs(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}
