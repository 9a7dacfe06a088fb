export { newReport, type RunReport } from '@test-receipt/receipt';
