/** The first version that calls `onTestRunStart` and `onTestRunEnd`. */
export const OLDEST_VERSION = '3';
