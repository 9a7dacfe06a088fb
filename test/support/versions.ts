// `npm test` runs one version of each runner, and `npm run test:versions` the others. That script runs the test files
// that import this one, so all their tests are declared through it.

export const IS_VERSION_MATRIX = process.env.TESTS_VERSION_MATRIX === '1';

/** The rows of a table that this run tests. */
export function pickVersions<Row>(rows: { usual: Row[]; matrix: Row[] }): Row[] {
  return IS_VERSION_MATRIX ? rows.matrix : rows.usual;
}
