import { TestReceiptError } from '@test-receipt/receipt';

/** A variable that the service always sets. None has a default, so outside CI nothing is asked of any host. */
export function requireVariable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  const nextStep = 'This command is a step of a CI job: see docs/ci.md. Elsewhere, use "test-receipt check".';
  throw new TestReceiptError('usage', `${name} is not set.`, nextStep);
}

/** A variable that is then gone from our environment, so that the tests of a rebuilt base do not get it. */
export function takeVariable(name: string): string {
  const value = requireVariable(name);
  delete process.env[name];
  return value;
}
