/** Variables that change how tests run. None is set by a runner or by `run`, so how one attaches makes no difference. */
export const RECORDED_VARIABLES: string[] = [
  'CI',
  'TZ',
  'LANG',
  'LC_ALL',
  'UPDATE_SNAPSHOT',
  'PYTHONOPTIMIZE',
  'PYTHONHASHSEED',
  'PYTHONWARNINGS',
];

export function readRecordedVariables(): Record<string, string> {
  return Object.fromEntries(
    RECORDED_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
}
