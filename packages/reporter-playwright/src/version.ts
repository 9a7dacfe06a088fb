/** The first version whose suites tell their type and their entries. */
export const OLDEST_VERSION = '1.44';
