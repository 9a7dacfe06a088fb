import { pathToFileURL } from 'node:url';

let last = { file: '', url: '' };

/**
 * The line of `file` from which `callee` was called, looking at most `frames` calls back. Only that one frame is
 * formatted, which is what takes time, and by the formatter in force, which is what knows source maps.
 */
export function findCallerLine(
  file: string,
  callee: (...args: never[]) => unknown,
  frames: number,
): number | undefined {
  if (file !== last.file) last = { file, url: pathToFileURL(file).href };
  const { stackTraceLimit } = Error;
  const format = Reflect.get(Error, 'prepareStackTrace');
  // Node's own formatter knows no source maps unless they are switched on.
  const mayMap = format && (format.name !== 'ErrorPrepareStackTrace' || process.sourceMapsEnabled);
  const isInFile = (site: NodeJS.CallSite): boolean => {
    const name = site.getFileName();
    return name === file || name?.split('?', 1)[0] === last.url;
  };
  const formatOne = (error: Error, sites: NodeJS.CallSite[]): unknown => {
    const site = sites.find(isInFile);
    return site && (mayMap ? format(error, [site]) : `:${site.getLineNumber()}:0`);
  };
  try {
    Error.stackTraceLimit = frames;
    Error.prepareStackTrace = formatOne;
    const holder: { stack?: unknown } = {};
    Error.captureStackTrace(holder, callee);
    return Number(/:(\d+):\d+\)?$/.exec(String(holder.stack))?.[1]) || undefined;
  } catch {
    return undefined;
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    Reflect.set(Error, 'prepareStackTrace', format);
  }
}
