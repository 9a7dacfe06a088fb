export type { ReportContext } from './checkout-files.ts';
export { findReports, globReports } from './find-reports.ts';
export { readReports } from './read-reports.ts';
export { type Suite, writeReport } from './write-report.ts';
