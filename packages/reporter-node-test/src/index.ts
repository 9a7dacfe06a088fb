export { nodeTestAdapter } from './adapter.ts';
