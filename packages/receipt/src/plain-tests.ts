import { STATUSES, type Test } from './model.ts';

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

/**
 * Whether the schema would accept these tests and drop no field of them. It copies each one, which for a large run
 * costs more than all the rest of opening, so it is asked only about lists that fail here.
 */
export function arePlainTests(tests: unknown): tests is Test[] {
  return Array.isArray(tests) && tests.every(isPlainTest);
}

function isPlainTest(test: Record<string, unknown> | null): boolean {
  if (!test?.title || !test.status) return false;
  for (const field in test) if (!isPlainField(field as keyof Test, test[field])) return false;
  return true;
}

function isPlainField(field: keyof Test, value: unknown): boolean {
  switch (field) {
    case 'title':
      return Array.isArray(value) && value.every((part) => typeof part === 'string');
    case 'status':
      return (STATUSES as readonly unknown[]).includes(value);
    case 'file':
    case 'project':
    case 'reason':
    case 'failure':
      return typeof value === 'string';
    case 'line':
    case 'durationMs':
    case 'attempts':
    case 'assertions':
      return isCount(value);
    case 'unexpectedPass':
    case 'rewritten':
      return typeof value === 'boolean';
    default:
      return false;
  }
}
