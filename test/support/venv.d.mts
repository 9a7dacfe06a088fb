export function binOf(venv: string): string;
export function ensureVenv(venv: string, requirements: string): string;
export const PRINT_SITE: string;
