export function isPython(path: string): boolean {
  return path.endsWith('.py');
}

export function isScript(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}
