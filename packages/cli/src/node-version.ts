/** The releases of Node that `engines` in package.json names. */
export const NEEDED_NODE = 'Node 22.12 or later, or Node 20 from 20.19 on';

/** `version` is as in `process.versions.node`. */
export function isSupportedNode(version: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}
