export function binOf(venv: string): string;
export function ensureVenv(venv: string, requirements: string): string;
