export { createRunReport, type RunReport } from '@test-receipt/receipt';
